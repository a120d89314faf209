"""Importing from the game's wheel without unpacking it, as later visits and the worker do."""

import importlib.util
import inspect
import io
import py_compile
import sys
from pathlib import Path
from unittest.mock import patch
from zipfile import ZipFile

import pytest

from spider.tools.site.archives import pack
from ui.browser.wheel import mount

FILES = {
    "parlour/__init__.py": b"",
    "parlour/rules.py": b"RUN = 13\n",
    "parlour/weights/1s.txt": b"0.5",
}


@pytest.fixture
def mounted(tmp_path):
    with patch.object(sys, "meta_path", list(sys.meta_path)), patch.dict(sys.modules):
        yield lambda files: mount(ZipFile(io.BytesIO(pack(files))), str(tmp_path))


def test_modules_import_and_find_their_source_and_their_data(mounted):
    mounted(FILES)
    rules = importlib.import_module("parlour.rules")
    assert rules.RUN == 13
    assert inspect.getsource(rules) == "RUN = 13\n"
    assert (Path(rules.__file__).parent / "weights/1s.txt").read_text() == "0.5"
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("parlour.absent")


def test_bytecode_is_used_where_the_wheel_has_it(mounted, tmp_path):
    source = tmp_path / "other.py"
    source.write_text("RUN = 'from bytecode'")
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    bytecode = Path(py_compile.compile(str(source), invalidation_mode=unchecked)).read_bytes()
    mounted(FILES | {importlib.util.cache_from_source("parlour/rules.py"): bytecode})
    assert importlib.import_module("parlour.rules").RUN == "from bytecode"
