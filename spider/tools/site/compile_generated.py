"""Compiles the code that dataclasses and named tuples write for themselves as they are defined.

The build runs this in Pyodide, beside a zip of the board's modules. ui/browser/packs.py uses it.
"""

import collections
import dataclasses
import importlib
import json
import marshal
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

_LIBRARY = ("_colorize", "asyncio.graph")  # Pyodide's own start defines dataclasses in these


def compile_generated(modules_zip: str) -> dict[str, str]:
    """The bytecode in hexadecimal, by its source."""
    compiled = {}

    def recording(run: Callable[..., Any]) -> Callable[..., Any]:
        def record(source: str, *scopes: Any) -> Any:
            code = compile(source, "<string>", run.__name__)
            compiled[source] = marshal.dumps(code).hex()
            return run(code, *scopes)

        return record

    vars(dataclasses)["exec"], vars(collections)["eval"] = recording(exec), recording(eval)
    for name in _LIBRARY:
        importlib.reload(importlib.import_module(name))
    sys.path.append(modules_zip)
    for path in zipfile.ZipFile(modules_zip).namelist():
        if not path.startswith("ui/browser/"):
            name = path.removesuffix(".pyc").removesuffix("/__init__")
            importlib.import_module(name.replace("/", "."))
    return compiled


if __name__ == "__main__":
    Path("generated.json").write_text(json.dumps(compile_generated("modules.zip")))
