"""The engine's own tests, run by the Pyodide, the trimmed library and the wheel that ship."""

import importlib
import os
import re
import shutil
import zoneinfo
from pathlib import Path

import playwright

from spider.tools.assets import ROOT
from spider.tools.site.archives import pack, unpack, unpack_solid
from spider.tools.site.compiler import Compiler
from spider.tools.site.folder import write_site
from spider.tools.site.packages import make_packages
from spider.tools.site.pins import Pin
from spider.tools.site.runtime import load_pin
from tests.hosting.sites import boot_library, runtime

TESTS = (
    "__init__.py",
    "conftest.py",
    "positions.py",
    "odd_positions.py",
    "fixtures",
    "engine",
    "formats",
    "play",
)
TOOLS = (
    "pytest",
    "_pytest",
    "py",
    "pluggy",
    "iniconfig",
    "packaging",
    "pygments",
    "sortedcontainers",
)
# Later releases have a compiled core, which Pyodide cannot load.
PURE_HYPOTHESIS = Pin(
    registry="pypi",
    name="hypothesis",
    version="6.155.7",
    archive="hypothesis-6.155.7-py3-none-any.whl",
    integrity="sha256-n2NL2x+em4q2uglDHPLe7bdQyWl4Elpvs8Wg9sbbQTE=",
    files=[],
    url="https://files.pythonhosted.org/packages/01/f8/"
    "c151e196d4f397ed9436a071e52666c70a2f021138dea828b0a461e245db/"
    "hypothesis-6.155.7-py3-none-any.whl",
)
# Playwright brings a node of its own, so this test needs none installed.
NODE_FOLDER = Path(playwright.__file__).with_name("driver")


def copy(source, folder):
    folder.mkdir(exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, folder / source.name, ignore=shutil.ignore_patterns("*.pyc"))
    else:
        shutil.copy(source, folder)


def test_the_games_imports_survive_trimming_and_its_tests_pass_in_pyodide(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(NODE_FOLDER), prepend=os.pathsep)
    shipped = make_packages(runtime())
    library = unpack(runtime().pyodide["python_stdlib.zip"])
    kept = boot_library() | unpack_solid(shipped.library) | unpack_solid(shipped.worker_library)
    spare = {name: source for name, source in library.items() if f"{name}c" not in kept}

    (tmp_path / "spare.zip").write_bytes(pack(spare))
    write_site(unpack(shipped.wheel), tmp_path / "game")
    write_site(load_pin(PURE_HYPOTHESIS), tmp_path / "tools")
    for name in TOOLS:
        path = Path(importlib.import_module(name).__file__)
        copy(path.parent if path.stem == "__init__" else path, tmp_path / "tools")
    copy(ROOT / "spider/tools", tmp_path / "host_only")
    zones = next(filter(Path.is_dir, map(Path, zoneinfo.TZPATH)))
    shutil.copytree(zones, tmp_path / "zones", ignore=shutil.ignore_patterns("posix", "right"))
    for name in TESTS:
        copy(ROOT / "tests" / name, tmp_path / "tests")

    pyodide = Compiler(runtime())
    pyodide.start_with(kept)
    report = pyodide.run(Path(__file__).with_name("in_pyodide.py"), tmp_path)
    assert re.search(r"\b\d{2,} passed", report)
