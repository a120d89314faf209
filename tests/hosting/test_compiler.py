"""Compiling and its cache, with the Python that runs the tests standing in for a 3.14."""

import marshal
import sys
from unittest.mock import patch

import pytest

from spider.errors import SpiderError
from spider.tools.site.compiler import Native, compile_library

SOURCES = {"spider/rules.py": b"RUN = 13\n", "json/tool.py": b"X = 1\n", "json/notes.txt": b"n"}


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("SPIDER_CACHE", str(tmp_path))
    return Native(sys.executable, "for tests")


def test_the_game_keeps_its_source_beside_its_bytecode_and_a_library_does_not(compiler):
    assert compiler.compile(SOURCES).keys() == {
        "spider/rules.py",
        f"spider/__pycache__/rules.{sys.implementation.cache_tag}.pyc",
        "json/tool.pyc",
        "json/notes.txt",
    }


def test_only_a_changed_file_is_compiled_again(compiler):
    first, change = compiler.compile(SOURCES), {"spider/rules.py": b"RUN = 14\n"}
    with patch.object(compiler, "_run", wraps=compiler._run) as run:
        assert compiler.compile(SOURCES) == first
        second = compiler.compile(SOURCES | change)
    run.assert_called_once_with(change)
    bytecode = second[f"spider/__pycache__/rules.{sys.implementation.cache_tag}.pyc"]
    assert 14 in marshal.loads(bytecode[16:]).co_consts
    assert second["json/tool.pyc"] == first["json/tool.pyc"]


def test_damaged_bytecode_in_the_cache_is_made_again(compiler, tmp_path):
    first = compiler.compile(SOURCES)
    cached = list(tmp_path.rglob("*.zip"))
    assert len(cached) == 2
    for path in cached:
        path.write_bytes(path.read_bytes()[:50])
    assert compiler.compile(SOURCES) == first


def test_a_syntax_error_is_reported_with_its_file(compiler):
    with pytest.raises(SpiderError, match=r"ui/app\.py"):
        compiler.compile({"ui/app.py": b"def ("})


@pytest.fixture
def bare_machine(compiler, monkeypatch, tmp_path):
    """Has only Python 3.11. Gives the one folder on its PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("sys.version_info", (3, 11, 0))
    monkeypatch.delenv("SPIDER_COMPILER", raising=False)
    return tmp_path


def test_a_machine_with_no_compiler_leaves_the_compiling_to_the_browser(bare_machine, monkeypatch):
    assert compile_library(SOURCES, {}) is None
    monkeypatch.setenv("SPIDER_COMPILER", "node")
    with pytest.raises(SpiderError, match="no suitable node"):
        compile_library(SOURCES, {})


def test_a_node_that_cannot_run_pyodide_is_passed_over(bare_machine):
    node = bare_machine / "node"
    node.write_text('#!/bin/sh\necho v12.0.0\necho >> "$0.calls"\nexit 1\n')
    node.chmod(0o755)
    assert compile_library(SOURCES, {}) is None
    assert (bare_machine / "node.calls").read_text() == "\n\n"  # its version, and the attempt
