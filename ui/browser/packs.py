"""Imports from packs: files that hold the bytecode of many modules, by path.

The site ships this as `sitecustomize`, so that it serves Pyodide's own start too, and it may import
only what is frozen into Python. zipimport takes far longer, as it reads each module twice.
"""

import marshal
import os
import sys
from _collections_abc import Callable
from _frozen_importlib import ModuleSpec

_HEADER = 16  # bytes of a .pyc before its code
# These write code for each class, and compiling it is most of what a class costs. A pack may hold
# that bytecode too, by its source.
_GENERATORS: "dict[str, Callable[..., object]]" = {"dataclasses": exec, "collections": eval}


class Packs:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._opened: set[str] = set()
        self._bytecode: dict[str, bytes] = {}

    def find_spec(self, module: str, *_: object) -> ModuleSpec | None:
        return self._find(module) or (self._find(module) if self._open_new() else None)

    def create_module(self, _spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: object) -> None:
        names = vars(module)
        if run := _GENERATORS.get(names["__name__"]):
            names[run.__name__] = lambda source, *scopes: run(self._compiled(source), *scopes)
        exec(marshal.loads(self._bytecode[names["__file__"]][_HEADER:]), names)

    def _compiled(self, source: str) -> object:
        return marshal.loads(self._bytecode[source]) if source in self._bytecode else source

    def _find(self, module: str) -> ModuleSpec | None:
        stem = module.replace(".", "/")
        for path, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if path in self._bytecode:
                spec = ModuleSpec(module, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def _open_new(self) -> bool:
        new = set(os.listdir(self._folder)) - self._opened  # noqa: PTH208
        for name in new:
            with open(f"{self._folder}/{name}", "rb") as pack:  # noqa: PTH123
                self._bytecode |= marshal.loads(pack.read())
        self._opened |= new
        return bool(new)


if __name__ == "sitecustomize":
    import gc

    gc.disable()  # a start makes no garbage, and the entry points turn it on again
    sys.meta_path.insert(-1, Packs("/packs"))  # ahead of the search of `sys.path`
