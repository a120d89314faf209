"""Finds the game's modules that the board's own zip lacks, in the zip that comes later."""

import os
from functools import cache
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

from ui.state.intents import NotHereYet


class LateModules:
    """For the end of `sys.meta_path`. `sys.path` would not do: the two zips share packages."""

    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(self, module: str, *_: object) -> ModuleSpec | None:
        *folders, _name = module.split(".")
        if os.path.exists(self._archive):  # noqa: PTH110
            return _importer("/".join([self._archive, *folders])).find_spec(module)
        if module.startswith(("spider.", "ui.")):
            raise NotHereYet(module)
        return None


_importer = cache(zipimporter)
