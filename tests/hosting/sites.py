"""The site, built once in memory for all the tests of a process, and ways to look into it."""

import json
import re
from functools import cache
from unittest.mock import patch

from spider.tools.site import packages
from spider.tools.site.archives import unpack
from spider.tools.site.build import assemble
from spider.tools.site.folder import RECORD
from spider.tools.site.runtime import load_runtime

runtime = cache(load_runtime)


@cache
def built_site():
    return assemble(runtime())


@cache
def next_release():
    """The site after a change to the game's code."""
    changed = packages.game_sources() | {"spider/novelty.py": b"NEW = True\n"}
    with patch.object(packages, "game_sources", return_value=changed):
        return assemble(runtime())


def build_data(site):
    """What the page tells boot.js."""
    return json.loads(re.search(rb'id="build">(.*?)</script>', site["index.html"])[1])


def address(site, name):
    return build_data(site)["files"][name]["url"]


def asset(site, name):
    return site[address(site, name)]


def boot_library():
    """Without the reader of packs, for a Pyodide that has its whole library in one zip."""
    files = unpack(asset(built_site(), "python_boot.zip"))
    del files["sitecustomize.pyc"]
    return files


def link_picture(site):
    return re.search(rb'"og:image" content="(.*?)"', site["index.html"])[1].decode()


def files_in(folder):
    """But for the Brotli copies."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.name != RECORD and path.suffix != ".br"
    }
