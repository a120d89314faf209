"""Writing a built site into a folder that may also hold other people's files."""

import contextlib
import json
import secrets
from pathlib import Path

from spider.errors import SpiderError
from spider.tools.site.archives import Files, integrity

# Lists what the last build wrote, which is all that the next may replace or delete.
RECORD = ".spider-build.json"
# They name every other file, so a visitor must not meet them first.
_LAST = ("index.html", "sw.js")


def write_site(files: Files, folder: Path) -> None:
    """Either the folder ends up with the whole site, or it is left as it was."""
    if folder.exists() and not folder.is_dir():
        raise SpiderError(f"{folder} is a file. The site needs a folder.")
    before = _read_record(folder)
    hashes = {name: integrity(content) for name, content in sorted(files.items())}
    changed = [name for name in hashes if _hash_of(folder / name) != hashes[name]]
    for name in changed:
        path = folder / name
        if path.is_dir() or (path.exists() and name not in before):
            raise SpiderError(
                f"{path} is in the way, and spider did not write it. Move it, or build into"
                " another folder."
            )
    record = json.dumps({"version": 1, "files": hashes}, indent=1).encode()
    changed.sort(key=lambda name: name in _LAST)
    _put({name: files[name] for name in changed} | {RECORD: record}, folder)
    for name in before.keys() - hashes.keys():
        path = folder / name
        if path.resolve().is_relative_to(folder.resolve()) and _hash_of(path) == before[name]:
            path.unlink()
            _remove_if_empty([folder / parent for parent in Path(name).parents[:-1]])


def _put(files: Files, folder: Path) -> None:
    """Write every file under a draft name before giving any its own."""
    suffix = f".{secrets.token_hex(4)}.part"
    drafts = {name: folder / f"{name}{suffix}" for name in files}
    new_folders = {path for draft in drafts.values() for path in draft.parents if not path.exists()}
    try:
        for name, draft in drafts.items():
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(files[name])
    except BaseException:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()
        _remove_if_empty(sorted(new_folders, reverse=True))
        raise
    for name, draft in drafts.items():
        draft.replace(folder / name)


def _remove_if_empty(folders: list[Path]) -> None:
    for folder in folders:
        with contextlib.suppress(OSError):
            folder.rmdir()


def _read_record(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / RECORD).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _hash_of(path: Path) -> str | None:
    return integrity(path.read_bytes()) if path.is_file() else None
