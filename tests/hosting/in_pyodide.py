"""Runs inside the shipped Pyodide, for test_in_pyodide.py: first the imports, then pytest."""

import ast
import builtins
import importlib
import os
import sys
import zipfile
from pathlib import Path

GAME = Path("game").resolve()
LIBRARY = "/lib/python314.zip"
# The modules that were trimmed away. pytest needs many of them; the game may use none.
SPARE = str(Path("spare.zip").resolve())


def import_all_that_the_game_imports():
    """Imports inside functions too, which only some rare path may reach."""
    for path in sorted(GAME.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                statement = ast.unparse(node)
                if not statement.split()[1].startswith(("js", "pyscript", "ui.browser")):
                    exec(statement, {})
    assert Path(sys.modules["spider.rules"].__cached__).is_file(), "no bytecode beside the source"


def import_the_whole_trimmed_library():
    for name in zipfile.ZipFile(LIBRARY).namelist():
        module = name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        if name.endswith(".pyc"):
            importlib.import_module(module)


def lend_the_rest_to_the_tools():
    sys.path += [SPARE, str(Path("tools").resolve())]
    for module in list(sys.modules.values()):
        for folder in list(getattr(module, "__path__", ())):
            if folder.startswith(LIBRARY):
                module.__path__.append(folder.replace(LIBRARY, SPARE))
    sys.modules["spider"].__path__.append(str(Path("host_only").resolve()))
    real_import = builtins.__import__

    def guarded(name, *args, **options):
        module = real_import(name, *args, **options)
        if str(getattr(sys.modules.get(name), "__file__", "")).startswith(SPARE):
            frame = sys._getframe(1)
            while frame and frame.f_globals.get("__file__", "").startswith(LIBRARY):
                frame = frame.f_back
            if frame and frame.f_globals.get("__file__", "").startswith(str(GAME)):
                raise ImportError(f"the game needs {name}, which site/library.txt leaves out")
        return module

    builtins.__import__ = guarded


sys.path.insert(0, str(GAME))
import_all_that_the_game_imports()
import_the_whole_trimmed_library()
lend_the_rest_to_the_tools()
os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
os.environ["PYTHONTZPATH"] = str(Path("zones").resolve())
options = ["-qx", "--capture=sys", "-p", "no:faulthandler", "-p", "no:cacheprovider", "tests"]
assert importlib.import_module("pytest").main(options) == 0, "tests failed"
