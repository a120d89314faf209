"""Fetching the pinned runtime, from a registry that these tests run themselves."""

import os
import sys
from dataclasses import replace

import pytest

from spider.errors import SpiderError
from spider.tools.bench.browser import SiteHost
from spider.tools.cli import main
from spider.tools.site import cache, registries
from spider.tools.site.pins import pins
from spider.tools.site.runtime import load_pin, load_runtime
from tests.hosting.sites import runtime

PYODIDE = pins()["pyodide"].archive
PYSCRIPT = pins()["pyscript"]
WHEELS = {part: pin for part, pin in pins().items() if pin.registry == "pypi"}


@pytest.fixture
def archives():
    runtime()
    return {pin.archive: cache.read(f"runtime/{pin.archive}") for pin in pins().values()}


@pytest.fixture
def registry(archives, tmp_path, monkeypatch):
    """Stands in for both npm and PyPI, to a machine with an empty cache and neither client."""
    files = {
        f"npm/pyodide/-/{PYODIDE}": archives[PYODIDE],
        f"npm/@pyscript/core/-/core-{PYSCRIPT.version}.tgz": archives[PYSCRIPT.archive],
    }
    for pin in WHEELS.values():
        files[pin.archive] = archives[pin.archive]
        files[f"simple/{pin.name}/index.html"] = f'<a href="../../{pin.archive}">x</a>'.encode()
    with SiteHost(files) as host:
        moved = {part: replace(pin, url=host.url + pin.archive) for part, pin in WHEELS.items()}
        monkeypatch.setattr("spider.tools.site.runtime.pins", lambda: pins() | moved)
        monkeypatch.setitem(registries._CLIENTS, "pypi", [])
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setenv("npm_config_registry", f"{host.url}npm/")
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setenv("SPIDER_CACHE", str(tmp_path / "cache"))
        yield host


@pytest.fixture
def put_npm(registry, tmp_path):
    """Puts a shell script on the PATH under that name."""

    def put(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return put


@pytest.fixture
def runtime_folder(archives, tmp_path):
    folder = tmp_path / "runtime"
    folder.mkdir()
    for name, content in archives.items():
        (folder / name).write_bytes(content)
    return folder


def test_the_runtime_is_downloaded_once_and_then_comes_from_the_cache(registry):
    downloaded = load_runtime()
    assert len(registry.requests) == len(pins())
    assert downloaded.pyodide["pyodide.asm.wasm"].startswith(b"\0asm")
    registry.stop()
    assert load_runtime() == downloaded


def test_pip_does_the_downloading_with_its_own_settings(registry, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    settings = f"index-url = {registry.url}simple\nextra-index-url =\nno-cache-dir = true"
    (tmp_path / "pip.conf").write_text(f"[download]\n{settings}\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setitem(registries._CLIENTS, "pypi", [["absent"], [sys.executable, "-m", "pip"]])
    assert load_pin(WHEELS["micropip"]) == runtime().micropip
    assert registry.requests[0].endswith("simple/micropip/index.html")


def test_npm_does_the_downloading_where_there_is_one(registry, put_npm, runtime_folder):
    order = f"pack @pyscript/core@{PYSCRIPT.version}"
    put_npm(f'[ "$1 $2" != "{order}" ] || /bin/cp "{runtime_folder / PYSCRIPT.archive}" .')
    assert load_pin(PYSCRIPT) == runtime().pyscript
    assert registry.requests == []


def test_what_npm_says_is_passed_on_and_its_settings_are_not_gone_round(registry, put_npm):
    put_npm('[ "$1" = --version ] || { echo "npm error code E401" >&2; exit 1; }')
    with pytest.raises(SpiderError, match="npm error code E401"):
        load_pin(PYSCRIPT)
    assert registry.requests == []


def test_an_npm_that_does_not_run_counts_as_none(put_npm):
    put_npm("exit 127")
    assert load_pin(PYSCRIPT) == runtime().pyscript


def test_a_damaged_file_in_the_cache_is_downloaded_again(registry):
    cache.write(f"runtime/{PYODIDE}", b"half a fi")
    assert load_runtime() == runtime()
    assert pins()["pyodide"].accepts(cache.read(f"runtime/{PYODIDE}"))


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
    (runtime_folder / PYSCRIPT.archive).rename(runtime_folder / "core.tgz")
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
