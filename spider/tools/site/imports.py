"""Which of the game's modules are loaded when one of them is imported."""

import ast
from collections.abc import Iterator

from spider.tools.site.archives import Files


def loaded_with(entry: str, sources: Files) -> set[str]:
    """Paths in `sources`. An import inside a function or an `if` does not count."""
    found, waiting = set(), [entry]
    while waiting:
        if (path := waiting.pop()) in sources and path not in found:
            found.add(path)
            for module in _imports(sources[path]):
                waiting += _paths(module.split("."))
    return found


def _imports(source: bytes) -> Iterator[str]:
    for statement in ast.parse(source).body:
        match statement:
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=module, names=names):
                yield from (f"{module}.{alias.name}" for alias in names)


def _paths(parts: list[str]) -> Iterator[str]:
    """Where a dotted name, and each name on the way to it, would be if it were a module."""
    for length in range(1, len(parts) + 1):
        stem = "/".join(parts[:length])
        yield from (f"{stem}.py", f"{stem}/__init__.py")
