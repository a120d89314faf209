"""The commands, installed the ways that people install them and run far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import venv

import pytest

from spider.tools.assets import ROOT
from spider.tools.site import cache
from spider.tools.site.javascript import JavaScript
from spider.tools.site.pins import deno_pin
from spider.tools.site.runtime import load_pin
from tests.hosting.sites import address, built_site, files_in, runtime

OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
INFLATE = """import fs from "node:fs";
import zlib from "node:zlib";
fs.writeFileSync("inflated", zlib.brotliDecompressSync(fs.readFileSync(process.argv[2])));"""


def run(*command, cwd, **settings):
    done = subprocess.run(command, cwd=cwd, env=OUTSIDE | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.tar.gz"))


def install(source, folder):
    """Gives the `spider` of a new environment. This one's hatchling builds it, with no network."""
    pip = (sys.executable, "-m", "pip", "--isolated", "--no-cache-dir")
    run(*pip, "wheel", "--no-deps", "--no-index", "--no-build-isolation", source, cwd=folder)
    venv.create(folder / "env", symlinks=True)
    wheel = next(folder.glob("*.whl"))
    runtime()  # which puts the wheel of its one dependency in the cache
    offline = ("--no-index", "--find-links", cache.folder() / "runtime")
    run(*pip, "--python", folder / "env/bin/python", "install", *offline, wheel, cwd=folder)
    return folder / "env/bin/spider"


def test_from_a_wheel_and_an_empty_cache_the_site_is_the_same_byte_for_byte(sdist, tmp_path):
    expected = built_site()
    spider = install(sdist, tmp_path)
    [packages] = tmp_path.glob("env/lib/*/site-packages")
    installed = {path.name for path in packages.iterdir() if path.suffix != ".dist-info"}
    assert installed == {"spider", "json5"}

    archives = shutil.copytree(cache.folder() / "runtime", tmp_path / "archives")
    elsewhere = {"SPIDER_CACHE": str(tmp_path / "cache"), "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    run(spider, "build", "my site", "--runtime", archives, cwd=tmp_path, **elsewhere)
    built = files_in(tmp_path / "my site")
    assert built.keys() == expected.keys()
    assert [name for name in built if built[name] != expected[name]] == []


def test_from_a_git_url_the_commands_work(sdist, tmp_path):
    with tarfile.open(sdist) as archive:
        archive.extractall(tmp_path / "unpacked", filter="data")
    [source] = (tmp_path / "unpacked").iterdir()
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "All")):
        run("git", *step, cwd=source)
    spider = install(f"git+{source.as_uri()}", tmp_path)
    shutil.rmtree(source)

    deal = run(spider, "deal", "2s-42", "--json", cwd=tmp_path)
    (tmp_path / "loose.json").write_text(deal.replace("]", ",]"))
    assert run(spider, "deal", "loose.json", "--json", cwd=tmp_path) == deal
    won = json.loads(run(spider, "bank", "list", "--json", cwd=tmp_path).splitlines()[0])
    verdict = run(spider, "verify", won["id"], "--line", won["line"], "--json", cwd=tmp_path)
    assert json.loads(verdict)["won"]
    run(spider, "build", "site", cwd=tmp_path)
    assert files_in(tmp_path / "site").keys() == built_site().keys()


def test_the_site_builds_with_nothing_but_python_and_is_the_same(tmp_path):
    expected = built_site()
    load_pin(deno_pin())
    shutil.copytree(cache.folder() / "runtime", tmp_path / "cache/runtime")
    bare = {"PATH": str(tmp_path), "SPIDER_CACHE": str(tmp_path / "cache")}
    run(sys.executable, "-S", "-m", "spider", "build", tmp_path / "site", cwd=ROOT, **bare)
    assert files_in(tmp_path / "site") == expected

    wasm = tmp_path / "site" / address(expected, "pyodide/pyodide.asm.wasm")
    (tmp_path / "inflate.mjs").write_text(INFLATE)
    JavaScript().run(tmp_path / "inflate.mjs", f"{wasm}.br", folder=tmp_path)
    assert (tmp_path / "inflated").read_bytes() == wasm.read_bytes()
