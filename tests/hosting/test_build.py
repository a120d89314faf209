"""What the built site is made of."""

import base64
import gzip
import hashlib
import html
import json
import re
import subprocess
import sys

from spider.tools.assets import ROOT
from spider.tools.site.archives import unpack, unpack_solid
from spider.tools.site.folder import write_site
from spider.tools.site.packages import game_sources
from spider.tools.site.pins import pins
from tests.hosting.sites import (
    address,
    asset,
    build_data,
    built_site,
    link_picture,
    next_release,
)

ENTRY_POINTS = {"index.html", "sw.js", "manifest.json", "licences.txt"}


def gzipped_size(contents):
    return sum(len(gzip.compress(content, 6)) for content in contents)


def test_the_browser_gets_the_very_sources_that_pytest_runs_and_no_tools():
    wheel = unpack(asset(built_site(), "spider_solitaire.whl"))
    sources = {name: content for name, content in wheel.items() if name.endswith(".py")}
    assert {"spider/rules.py", "ui/browser/main.py"} <= sources.keys()
    assert all((ROOT / name).read_bytes() == content for name, content in sources.items())
    assert not any(name.startswith("spider/tools/") for name in wheel)


def test_pyscript_is_told_of_the_sites_own_interpreter():
    site = built_site()
    config = json.loads(html.unescape(re.search('config="(.*?)"', site["index.html"].decode())[1]))
    assert config["interpreter"] == f"./{address(site, 'site/interpreter.js')}"


def test_the_runtime_keeps_ios_off_the_webassembly_path_that_crashes_safari():
    script = asset(built_site(), "pyodide/pyodide.asm.js").decode()
    guard = r"function getPyEMTrampolinePtr\(\)\{let isIOS=[^;]*iPhone[^;]*;if\(isIOS\)\{return 0\}"
    assert re.search(guard, script)


def test_every_file_but_the_entry_points_has_a_hash_in_its_address():
    unhashed = {name for name in built_site() if not re.search("[0-9a-f]{16}", name)}
    assert {re.sub("^manifest-[^.]+", "manifest", name) for name in unhashed} == ENTRY_POINTS


def test_a_change_to_the_game_renames_only_the_parts_that_hold_it():
    old, new = built_site(), next_release()
    assert new.keys() - old.keys() == {
        address(new, "spider_solitaire.whl"),
        address(new, "features.pack"),
    }
    assert {name for name in old.keys() & new.keys() if old[name] != new[name]} == {
        "index.html",
        "sw.js",
    }


def test_the_page_and_the_manifest_refer_only_to_files_of_the_site():
    site = built_site()
    page = site["index.html"].decode()
    links = re.findall(r'<(?:link|script)\b[^>]*\b(?:href|src)="([^"]*)"', page)
    icons = json.loads(site["manifest.json"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert address(site, "site/boot.js") in links
    assert {*links, *(icon["src"] for icon in icons)} <= site.keys()


def test_the_policy_allows_no_inline_code_and_no_other_origin():
    policy = re.search(r'Security-Policy" content="(.*?)"', built_site()["index.html"].decode())[1]
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "'self'", "'wasm-unsafe-eval'"}


def test_the_service_worker_knows_every_file_of_the_game_by_its_hash():
    site = built_site()
    worker = site["sw.js"].decode()
    assert build_data(site)["version"] in worker
    for name in site.keys() - {"index.html", "sw.js", link_picture(site)}:
        digest = base64.b64encode(hashlib.sha256(site[name]).digest()).decode()
        assert f'"{name}": "sha256-{digest}"' in worker


def test_the_licences_of_everything_shipped_are_given():
    notices = built_site()["licences.txt"].decode()
    for pin in pins().values():
        assert re.search(rf"(?m)^\w+ {re.escape(pin.version)}: .*Licen", notices)
    # The list at the top names each licence too, so look for the terms themselves.
    for terms in (
        "Permission is hereby granted, free of charge",
        "3.2. Distribution of Executable Form",
        "4. Redistribution. You may reproduce",
        "2. Subject to the terms and conditions of this License Agreement, PSF",
    ):
        assert terms in notices


def test_the_download_stays_within_its_budget():
    site = built_site()
    first = re.findall(rb'(?:"stylesheet" href|<script src)="(.*?)"', site["index.html"])
    assert len(first) >= 4
    assert gzipped_size([site["index.html"], *(site[name.decode()] for name in first)]) <= 100_000
    later = ("deals/", "site/icons/", "licences.txt", "features", "worker_", "spider_", "micropip")
    later += ("locales/", "manifest-")
    names = [name for name in build_data(site)["files"] if not name.startswith(later)]
    assert gzipped_size([site["index.html"], *(asset(site, name) for name in names)]) <= 5_200_000


def imported_from(folder, parts, modules):
    """The game's modules that are loaded with these, from the sources of those parts alone."""
    paths = [path for part in parts for path in unpack_solid(asset(built_site(), part))]
    sources = game_sources()
    write_site({path[:-1]: sources[path[:-1]] for path in paths if path[:-1] in sources}, folder)
    script = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-S", "-c", script], cwd=folder, text=True)


def test_the_board_starts_from_its_own_part_which_holds_no_search_and_no_screen(tmp_path):
    assert "ui.features.input.hand" in imported_from(tmp_path, ["board.pack"], ["ui.page"])
    late = ("spider/solver/", "spider/formats/", "spider/review/", "ui/features/coach/", "ui/late")
    board = unpack_solid(asset(built_site(), "board.pack"))
    assert [path for path in board if path.startswith(late)] == []


def test_the_board_comes_with_the_code_that_its_classes_would_compile():
    sources = unpack_solid(asset(built_site(), "board.pack"))
    assert any("def __init__(self,tag," in source for source in sources)  # of `Node`
    assert any(source.startswith("lambda _cls, x, y") for source in sources)  # of `Point`


def test_the_page_imports_nothing_that_is_kept_for_the_worker(tmp_path):
    paths = unpack_solid(asset(built_site(), "features.pack"))
    modules = [
        path.removesuffix(".pyc").replace("/", ".")
        for path in paths
        if path.startswith(("spider/", "ui/")) and not path.startswith("ui/browser/")
    ]
    loaded = imported_from(tmp_path, ["board.pack", "features.pack"], modules).split()
    assert "ui.late" in loaded
    assert "spider/fair/plan.pyc" not in paths
