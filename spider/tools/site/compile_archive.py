"""Compiles a zip of Python sources. Runs on Python 3.14: Pyodide's, or a CPython at build time."""

import importlib.util
import marshal
import sys
import zipfile

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_GAME = ("spider/", "ui/")


def compile_archive(source_zip: str, target_zip: str) -> None:
    """The game keeps its sources, with bytecode beside them. Libraries become bytecode alone."""
    with zipfile.ZipFile(source_zip) as sources, zipfile.ZipFile(target_zip, "w") as target:
        for path in sources.namelist():
            content = sources.read(path)
            if not path.endswith(".py"):
                target.writestr(path, content)
            elif path.startswith(_GAME):
                target.writestr(path, content)
                target.writestr(_beside(path), _bytecode(path, content, optimize=0))
            else:
                target.writestr(f"{path}c", _bytecode(path, content, optimize=2))


def _beside(path: str) -> str:
    folder, _, name = path.removesuffix(".py").rpartition("/")
    return f"{folder}/__pycache__/{name}.{sys.implementation.cache_tag}.pyc"


def _bytecode(path: str, source: bytes, optimize: int) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


if __name__ == "__main__":
    compile_archive("sources.zip", "compiled.zip")
