"""Imports the game straight from its wheel, which is far quicker than unpacking it first.

site/python.js runs this file. zipimport would not do: it does not look in `__pycache__`.
"""

import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from zipfile import ZipFile


def mount(wheel: ZipFile, folder: str) -> None:
    """Make it seem that the wheel was unpacked into `folder`. Its data files really are."""
    names = frozenset(wheel.namelist())
    wheel.extractall(folder, [name for name in names if not name.endswith((".py", ".pyc"))])

    class Loader(SourceFileLoader):
        def path_stats(self, path: str) -> dict[str, int]:
            return {"mtime": 0}  # the bytecode is of the kind that is not checked against it

        def get_data(self, path: str) -> bytes:
            name = path.removeprefix(f"{folder}/")
            if name not in names:
                raise FileNotFoundError(path)
            return wheel.read(name)

    class Finder:
        def find_spec(self, module: str, *_: object) -> ModuleSpec | None:
            stem = module.replace(".", "/")
            for name in (f"{stem}/__init__.py", f"{stem}.py"):
                if name in names:
                    path = f"{folder}/{name}"
                    return spec_from_file_location(module, path, loader=Loader(module, path))
            return None

    sys.meta_path.insert(0, Finder())
