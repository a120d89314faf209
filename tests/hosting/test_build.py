"""What the built site is made of."""

import base64
import gzip
import hashlib
import json
import re
import subprocess
import sys
import tomllib

import pytest

from spider.tools.assets import ROOT
from spider.tools.site.archives import unpack
from spider.tools.site.folder import write_site
from spider.tools.site.pins import pins
from tests.hosting.sites import (
    address,
    asset,
    build_data,
    built_site,
    link_picture,
    next_release,
    uncompiled_site,
)

ENTRY_POINTS = {"index.html", "sw.js", "manifest.json", "licences.txt"}


def gzipped_size(contents):
    return sum(len(gzip.compress(content, 6)) for content in contents)


@pytest.mark.parametrize("build", [built_site, uncompiled_site])
def test_the_browser_gets_the_very_sources_that_pytest_runs_and_no_tools(build):
    site = build()
    wheel = unpack(asset(site, "spider_solitaire.whl")) | unpack(asset(site, "searches.zip"))
    sources = {name: content for name, content in wheel.items() if name.endswith(".py")}
    assert {"spider/rules.py", "ui/browser/main.py"} <= sources.keys()
    assert all((ROOT / name).read_bytes() == content for name, content in sources.items())
    assert not any(name.startswith("spider/tools/") for name in wheel)


def test_pyscript_is_told_of_the_sites_own_interpreter_and_wheel():
    site = built_site()
    config = tomllib.loads(asset(site, "pyscript.toml").decode())
    assert config["interpreter"] == f"./{address(site, 'site/interpreter.js')}"
    assert config["packages"] == [f"./{address(site, 'spider_solitaire.whl')}"]


def test_the_runtime_keeps_ios_off_the_webassembly_path_that_crashes_safari():
    script = asset(built_site(), "pyodide/pyodide.asm.js").decode()
    guard = r"function getPyEMTrampolinePtr\(\)\{let isIOS=[^;]*iPhone[^;]*;if\(isIOS\)\{return 0\}"
    assert re.search(guard, script)


def test_every_file_but_the_entry_points_has_a_hash_in_its_address():
    assert {name for name in built_site() if not re.search("[0-9a-f]{16}", name)} == ENTRY_POINTS


def test_a_change_to_the_game_renames_its_wheel_and_leaves_the_runtime_alone():
    old, new = built_site(), next_release()
    assert new.keys() - old.keys() == {
        address(new, "spider_solitaire.whl"),
        address(new, "pyscript.toml"),
    }
    assert {name for name in old.keys() & new.keys() if old[name] != new[name]} == {
        "index.html",
        "sw.js",
    }


def test_the_page_and_the_manifest_refer_only_to_files_of_the_site():
    site = built_site()
    page = site["index.html"].decode()
    links = re.findall(r'<(?:link|script)\b[^>]*\b(?:href|src|config)="([^"]*)"', page)
    icons = json.loads(site["manifest.json"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert {address(site, "site/boot.js"), address(site, "pyscript.toml")} <= set(links)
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
    later = ("deals/", "site/icons/", "licences.txt", "searches.zip")
    names = [name for name in build_data(site)["files"] if not name.startswith(later)]
    assert gzipped_size([site["index.html"], *(asset(site, name) for name in names)]) <= 6_500_000


def test_the_page_imports_nothing_that_is_kept_for_the_worker(tmp_path):
    wheel = unpack(asset(built_site(), "spider_solitaire.whl"))
    write_site(wheel, tmp_path)
    paths = [path for path in wheel if path.endswith(".py") and not path.startswith("ui/browser/")]
    modules = [path.removesuffix(".py").replace("/", ".") for path in paths]
    subprocess.run(
        [sys.executable, "-S", "-c", f"import {', '.join(modules)}"], cwd=tmp_path, check=True
    )
    assert "spider/fair/plan.py" not in wheel
