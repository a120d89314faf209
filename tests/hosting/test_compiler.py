"""Compiling, and its cache."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from spider.errors import SpiderError
from spider.tools.site.archives import unpack_solid
from spider.tools.site.compiler import Compiler
from tests.hosting.sites import asset, boot_library, built_site, runtime

SOURCES = {"spider/rules.py": b"RUN = 'one'\n", "json/tool.py": b"X = 1\n", "json/notes.txt": b"n"}


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    made = Compiler(runtime())
    site = built_site()
    made.start_with(unpack_solid(asset(site, "python_stdlib.pack")) | boot_library())
    monkeypatch.setenv("SPIDER_CACHE", str(tmp_path))
    return made


def test_only_a_changed_file_is_compiled_again(compiler):
    first, change = compiler.compile(SOURCES), {"spider/rules.py": b"RUN = 'another'\n"}
    assert first.keys() == {"spider/rules.pyc", "json/tool.pyc", "json/notes.txt"}
    with patch.object(compiler, "_compile", wraps=compiler._compile) as run:
        assert compiler.compile(SOURCES) == first
        second = compiler.compile(SOURCES | change)
    run.assert_called_once_with(change)
    assert b"another" in second["spider/rules.pyc"]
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


def test_with_a_node_that_is_too_old_and_no_network_the_build_says_what_it_needs(
    tmp_path, monkeypatch
):
    (tmp_path / "node").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "node").chmod(0o755)
    offline = replace(runtime(), folder=tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SpiderError, match=r"deno-.*\.tgz is not in .* Node\.js 20"):
        Compiler(offline).compile({"spider/novelty.py": b"NEVER_COMPILED = True"})
