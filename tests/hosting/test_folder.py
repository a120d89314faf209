"""Writing a site into a folder."""

import errno
import json
from pathlib import Path

import pytest

from spider.errors import SpiderError
from spider.tools.site.archives import integrity
from spider.tools.site.folder import RECORD, write_site
from tests.hosting.sites import files_in

OLD = {"index.html": b"old", "assets/old/a.js": b"a", "assets/kept.js": b"k"}
NEW = {"index.html": b"new", "assets/new/b.js": b"b", "assets/kept.js": b"k"}


def test_a_rebuild_removes_its_own_old_files_and_nobody_elses(tmp_path):
    write_site(OLD, tmp_path)
    theirs = {"CNAME": b"example.org", "assets/photo.png": b"png"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write_site(NEW, tmp_path)
    assert files_in(tmp_path) == NEW | theirs
    assert not (tmp_path / "assets/old").exists()


def test_an_old_file_that_someone_has_edited_is_kept(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "assets/old/a.js").write_bytes(b"edited")
    write_site(NEW, tmp_path)
    assert files_in(tmp_path) == NEW | {"assets/old/a.js": b"edited"}


def test_a_rebuild_mends_a_damaged_site(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "index.html").write_bytes(b"o")
    (tmp_path / "assets/kept.js").unlink()
    write_site(OLD, tmp_path)
    assert files_in(tmp_path) == OLD


def test_someone_elses_page_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(SpiderError, match=r"index\.html is in the way"):
        write_site(NEW, tmp_path)
    assert files_in(tmp_path) == {"index.html": b"my home page"}


def test_a_file_is_no_place_for_a_site(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(SpiderError, match="needs a folder"):
        write_site(NEW, tmp_path / "notes")


def test_a_wrong_record_cannot_make_a_build_delete_outside_its_folder(tmp_path):
    (tmp_path / "mine").write_bytes(b"mine")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / RECORD).write_text(json.dumps({"files": {"../mine": integrity(b"mine")}}))
    write_site(NEW, tmp_path / "site")
    assert (tmp_path / "mine").exists()


def test_a_full_disk_leaves_the_folder_as_it_was(tmp_path, monkeypatch):
    write_site(OLD, tmp_path / "old")
    write = Path.write_bytes

    def fill_up(path, content):
        if content == NEW["index.html"]:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    for folder in ("old", "fresh/site"):
        with pytest.raises(OSError, match="No space"):
            write_site(NEW, tmp_path / folder)
    assert files_in(tmp_path / "old") == OLD
    assert not (tmp_path / "fresh").exists()
