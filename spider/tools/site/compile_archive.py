"""Compiles a zip of Python sources. The build runs it in Pyodide."""

import importlib.util
import marshal
import zipfile

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_GAME = ("spider/", "ui/")


def compile_archive(source_zip: str, target_zip: str) -> None:
    """Libraries lose their docstrings and assertions, and the game keeps its own."""
    with zipfile.ZipFile(source_zip) as sources, zipfile.ZipFile(target_zip, "w") as target:
        for path in sources.namelist():
            optimize = 0 if path.startswith(_GAME) else 2
            target.writestr(f"{path}c", _bytecode(path, sources.read(path), optimize))


def _bytecode(path: str, source: bytes, optimize: int) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


if __name__ == "__main__":
    compile_archive("sources.zip", "compiled.zip")
