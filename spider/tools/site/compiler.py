"""Bytecode for the browser's Python, made by whichever Python 3.14 this machine can run.

Each file's result is cached, so a rebuild compiles only what changed.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from abc import ABC, abstractmethod
from pathlib import Path

from spider.errors import SpiderError
from spider.tools.site import cache
from spider.tools.site.archives import Files, fingerprint, pack, unpack
from spider.tools.site.pins import pins

SCRIPT = Path(__file__).with_name("compile_archive.py")
_LAUNCHER = Path(__file__).with_name("run_in_pyodide.mjs")
_MAGIC_NUMBER = "2b0e0d0a"  # of every Python 3.14 release


class Compiler(ABC):
    name: str

    @abstractmethod
    def command(self, scratch: Path) -> list[str]:
        """What runs SCRIPT in the folder `scratch`."""

    def compile(self, files: Files) -> Files:
        """The files as the browser should have them: see compile_archive."""
        recipe = fingerprint({self.name: SCRIPT.read_bytes() + _LAUNCHER.read_bytes()})
        keys = {
            path: f"bytecode/{recipe}/{fingerprint({path: content})}.zip"
            for path, content in files.items()
            if path.endswith(".py")
        }
        results = {path: _cached(key) for path, key in keys.items()}
        if missing := {path: files[path] for path, result in results.items() if not result}:
            for name, content in self._run(missing).items():
                results[_source_of(name)][name] = content
            for path in missing:
                cache.write(keys[path], pack(results[path], zipfile.ZIP_STORED))
        compiled = {path: content for path, content in files.items() if path not in keys}
        for result in results.values():
            compiled |= result
        return compiled

    def _run(self, sources: Files) -> Files:
        with tempfile.TemporaryDirectory(prefix="spider-compile-") as name:
            scratch = Path(name)
            (scratch / "sources.zip").write_bytes(pack(sources, zipfile.ZIP_STORED))
            done = subprocess.run(self.command(scratch), cwd=scratch, capture_output=True)
            if done.returncode:
                report = done.stderr.decode(errors="replace").strip()[-400:]
                raise SpiderError(
                    f"Compiling with {self.name} failed. To build without it, set"
                    f" SPIDER_COMPILER=browser.\n{report}"
                )
            return unpack((scratch / "compiled.zip").read_bytes())


class UnderNode(Compiler):
    def __init__(self, node: str, pyodide: Files) -> None:
        self.name = f"Pyodide {pins()['pyodide'].version} under node"
        self._node = node
        self._pyodide = dict(pyodide)

    def start_with(self, library: bytes) -> None:
        """Use a compiled standard library from now on, which starts several times faster."""
        self._pyodide["python_stdlib.zip"] = library

    def command(self, scratch: Path, script: Path = SCRIPT) -> list[str]:
        for name, content in self._pyodide.items():
            (scratch / name).write_bytes(content)
        return [self._node, str(_LAUNCHER), str(scratch), str(script)]


class Native(Compiler):
    def __init__(self, python: str, version: str) -> None:
        self.name = f"CPython {version}"
        self._python = python

    def command(self, scratch: Path) -> list[str]:
        return [self._python, "-I", "-X", "no_debug_ranges", str(SCRIPT)]


def compile_library(library: Files, pyodide: Files) -> tuple[Compiler, bytes] | None:
    """The first compiler here that manages the standard library, and the zip that it made.

    SPIDER_COMPILER insists on one kind. None leaves the compiling to the browser.
    """
    wanted = os.environ.get("SPIDER_COMPILER", "")
    if wanted not in ("", "node", "python", "browser"):
        raise SpiderError("SPIDER_COMPILER must be node, python or browser.")
    finders = {"node": lambda: _find_node(pyodide), "python": _find_python}
    for kind, find in finders.items():
        if wanted in ("", kind) and (compiler := find()):
            try:
                return compiler, pack(compiler.compile(library))
            except SpiderError:
                if wanted:
                    raise
    if wanted in finders:
        raise SpiderError(f"SPIDER_COMPILER is {wanted}, but no suitable {wanted} is on the PATH.")
    return None


def _find_node(pyodide: Files) -> Compiler | None:
    node = shutil.which("node")
    return UnderNode(node, pyodide) if node and _ask(node, "--version").startswith("v") else None


def _find_python() -> Compiler | None:
    python = sys.executable if sys.version_info[:2] == (3, 14) else "python3.14"
    question = "import importlib.util as u, sys; print(u.MAGIC_NUMBER.hex(), sys.version)"
    magic, _, version = _ask(python, "-I", "-c", question).partition(" ")
    return Native(python, version.partition(" ")[0]) if magic == _MAGIC_NUMBER else None


def _ask(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""


def _cached(key: str) -> Files:
    try:
        return unpack(cache.read(key) or b"")
    except zipfile.BadZipFile:
        return {}


def _source_of(compiled_path: str) -> str:
    folder, slash, name = compiled_path.replace("__pycache__/", "").rpartition("/")
    return f"{folder}{slash}{name.partition('.')[0]}.py"
