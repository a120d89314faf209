"""Bytecode for the browser's Python, made by that very Python: the pinned Pyodide.

Each file's result is cached, so a rebuild compiles only what changed.
"""

import json
import tempfile
import zipfile
from pathlib import Path

from spider.tools.site import cache
from spider.tools.site.archives import Files, fingerprint, pack, unpack
from spider.tools.site.javascript import JavaScript
from spider.tools.site.pins import pins
from spider.tools.site.runtime import Runtime

_SCRIPT = Path(__file__).with_name("compile_archive.py")
_GENERATED = Path(__file__).with_name("compile_generated.py")
_LAUNCHER = Path(__file__).with_name("run_in_pyodide.mjs")


class Compiler:
    def __init__(self, runtime: Runtime) -> None:
        self._pyodide, self._javascript = dict(runtime.pyodide), JavaScript(runtime.folder)
        version = pins()["pyodide"].version
        self._recipe = fingerprint({version: _SCRIPT.read_bytes() + _LAUNCHER.read_bytes()})

    def start_with(self, library: Files) -> None:
        """Use a compiled standard library from now on, which starts several times faster."""
        self._pyodide["python_stdlib.zip"] = pack(library, zipfile.ZIP_STORED)

    def compile(self, files: Files) -> Files:
        """The files, with a `.pyc` in place of each `.py`."""
        keys = {
            path: f"bytecode/{self._recipe}/{fingerprint({path: content})}.zip"
            for path, content in files.items()
            if path.endswith(".py")
        }
        compiled = {path: content for path, content in files.items() if path not in keys}
        for key in keys.values():
            compiled |= _cached(key)
        if missing := {path: files[path] for path in keys if f"{path}c" not in compiled}:
            for name, code in self._compile(missing).items():
                compiled[name] = code
                cache.write(keys[name.removesuffix("c")], pack({name: code}, zipfile.ZIP_STORED))
        return compiled

    def generated_by(self, modules: Files) -> Files:
        """The bytecode of what these compiled modules would compile as they load, by its source."""
        key = f"bytecode/{self._recipe}/{fingerprint(modules | {'': _GENERATED.read_bytes()})}.json"
        if (found := cache.read(key)) is None:
            with tempfile.TemporaryDirectory(prefix="spider-compile-") as name:
                Path(name, "modules.zip").write_bytes(pack(modules, zipfile.ZIP_STORED))
                self.run(_GENERATED, Path(name))
                found = Path(name, "generated.json").read_bytes()
            cache.write(key, found)
        return {source: bytes.fromhex(code) for source, code in json.loads(found).items()}

    def run(self, script: Path, folder: Path) -> str:
        """Run a script in Pyodide, with `folder` as its current one, and give its output."""
        for name, content in self._pyodide.items():
            (folder / name).write_bytes(content)
        return self._javascript.run(_LAUNCHER, str(folder), str(script), folder=folder)

    def _compile(self, sources: Files) -> Files:
        with tempfile.TemporaryDirectory(prefix="spider-compile-") as name:
            scratch = Path(name)
            (scratch / "sources.zip").write_bytes(pack(sources, zipfile.ZIP_STORED))
            self.run(_SCRIPT, scratch)
            return unpack((scratch / "compiled.zip").read_bytes())


def _cached(key: str) -> Files:
    try:
        return unpack(cache.read(key) or b"")
    except zipfile.BadZipFile:
        return {}
