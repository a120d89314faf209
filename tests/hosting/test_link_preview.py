"""A link to the site unfolds in a chat, and the pictures are the sizes that they claim to be."""

import json
import re
import struct
from html import unescape

import pytest

from spider.tools.cli import main
from tests.hosting.sites import build_data, built_site, files_in, link_picture


def tags(site):
    found = re.findall(r'<meta \w+="(\w+:[\w:]+)" content="(.*?)">', site["index.html"].decode())
    return {name: unescape(content) for name, content in found}


def test_the_page_gives_a_title_a_description_and_a_large_picture():
    site = built_site()
    said = tags(site)
    assert said["og:title"] == said["twitter:title"] == "Spider Solitaire"
    assert "winnable" in said["og:description"]
    assert said["twitter:card"] == "summary_large_image"
    picture = site[said["og:image"]]
    height, width = struct.unpack_from(">HH", picture, picture.index(b"\xff\xc0") + 5)
    assert (width, height) == (int(said["og:image:width"]), int(said["og:image:height"]))
    assert (width, height) == (1200, 630)


def test_players_never_download_the_picture():
    site = built_site()
    assert link_picture(site) not in site["sw.js"].decode() + json.dumps(build_data(site))


@pytest.mark.parametrize(
    ("typed", "folder"),
    [
        ("https://example.org", "https://example.org/"),
        ("https://example.org/spider", "https://example.org/spider/"),
        ('http://example.org/my "games"/index.html#daily', "http://example.org/my%20%22games%22/"),
    ],
)
def test_with_the_sites_address_the_pictures_is_absolute(tmp_path, typed, folder):
    assert main(["build", str(tmp_path), "--url", typed]) == 0
    said = tags(files_in(tmp_path))
    assert said["og:url"] == folder
    assert said["og:image"] == said["twitter:image"] == folder + link_picture(built_site())


@pytest.mark.parametrize(
    "typed", ["example.org/spider", "/spider/", "ftp://example.org", "https://"]
)
def test_an_address_that_is_not_one_is_refused_before_anything_is_built(tmp_path, capsys, typed):
    assert main(["build", str(tmp_path / "site"), "--url", typed]) == 2
    assert "is not a web address" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_the_apps_icons_are_the_sizes_that_the_manifest_gives():
    site = built_site()
    icons = [icon for icon in json.loads(site["manifest.json"])["icons"] if "png" in icon["type"]]
    sizes = ["{}x{}".format(*struct.unpack_from(">II", site[icon["src"]], 16)) for icon in icons]
    assert sizes == [icon["sizes"] for icon in icons] == ["192x192", "512x512", "512x512"]
