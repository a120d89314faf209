"""Fetching the pinned runtime, from a registry that these tests run themselves."""

import pytest

from spider.errors import SpiderError
from spider.tools.bench.browser import Host
from spider.tools.cli import main
from spider.tools.site import cache
from spider.tools.site.runtime import load_runtime, pins
from tests.hosting.sites import runtime

PYODIDE = "pyodide-314.0.8.tgz"


@pytest.fixture
def archives():
    runtime()
    return {pin.archive: cache.read(f"runtime/{pin.archive}") for pin in pins().values()}


@pytest.fixture
def registry(archives, tmp_path, monkeypatch):
    """Stands in for both npm and PyPI, with an empty cache."""
    wheel = pins()["micropip"].archive
    files = {
        f"npm/pyodide/-/{PYODIDE}": archives[PYODIDE],
        "npm/@pyscript/core/-/core-0.7.31.tgz": archives["pyscript-core-0.7.31.tgz"],
        "simple/micropip/index.html": f'<a href="../../{wheel}#sha256=0">x</a>'.encode(),
        wheel: archives[wheel],
    }
    with Host(files) as host:
        monkeypatch.delenv("NPM_CONFIG_REGISTRY", raising=False)
        monkeypatch.setenv("npm_config_registry", f"{host.url}npm/")
        monkeypatch.setenv("PIP_INDEX_URL", f"{host.url}simple")
        monkeypatch.setenv("SPIDER_CACHE", str(tmp_path / "cache"))
        yield host


@pytest.fixture
def runtime_folder(archives, tmp_path):
    folder = tmp_path / "runtime"
    folder.mkdir()
    for name, content in archives.items():
        (folder / name).write_bytes(content)
    return folder


def test_the_runtime_is_downloaded_once_and_then_comes_from_the_cache(registry):
    assert load_runtime() == runtime()
    registry.stop()
    assert load_runtime() == runtime()


def test_the_registry_can_be_named_in_npmrc(registry, tmp_path, monkeypatch):
    monkeypatch.delenv("npm_config_registry")
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".npmrc").write_text(f"; a mirror\nregistry = {registry.url}npm\n")
    load_runtime()
    assert f"games/spider/npm/pyodide/-/{PYODIDE}" in registry.requests


def test_a_damaged_file_in_the_cache_is_downloaded_again(registry):
    cache.write(f"runtime/{PYODIDE}", b"half a fi")
    assert load_runtime() == runtime()


def test_a_cache_that_cannot_be_written_does_not_stop_a_build(registry, tmp_path):
    (tmp_path / "cache").write_text("a file, where the folder should be")
    assert load_runtime() == runtime()


def damage(path, headers, content):
    return content[:-1] + b"!" if path.endswith(PYODIDE) else content


def cut_off(path, headers, content):
    headers["Content-Length"] = str(len(content))
    return content[:1000] if path.endswith(PYODIDE) else content


@pytest.mark.parametrize(
    ("fault", "cause"), [(damage, "arrived damaged"), (cut_off, "cut off"), (None, "refused")]
)
def test_a_bad_download_is_explained_and_leaves_nothing(registry, tmp_path, capsys, fault, cause):
    if fault:
        registry.alter = fault
    else:
        registry.stop()
    assert main(["build", str(tmp_path / "site")]) == 2
    [message] = capsys.readouterr().err.splitlines()
    assert PYODIDE in message and cause in message and "--runtime" in message
    assert not (tmp_path / "site").exists()
    assert cache.read(f"runtime/{PYODIDE}") is None


def test_a_runtime_folder_needs_no_network_and_any_file_names_will_do(registry, runtime_folder):
    (runtime_folder / "pyscript-core-0.7.31.tgz").rename(runtime_folder / "core-0.7.31.tgz")
    assert load_runtime(runtime_folder) == runtime()
    assert registry.requests == []


def test_a_runtime_folder_that_is_absent_incomplete_or_damaged_is_refused(runtime_folder):
    with pytest.raises(SpiderError, match="does not exist"):
        load_runtime(runtime_folder / "elsewhere")
    (runtime_folder / PYODIDE).write_bytes(b"not it")
    with pytest.raises(SpiderError, match=f"{PYODIDE} in .* is damaged"):
        load_runtime(runtime_folder)
    (runtime_folder / PYODIDE).unlink()
    with pytest.raises(SpiderError, match=f"{PYODIDE} is not in"):
        load_runtime(runtime_folder)
