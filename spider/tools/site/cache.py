"""This user's cache of downloads and compiled code. Everything in it can be made again."""

import contextlib
import os
import secrets
import sys
from pathlib import Path


def folder() -> Path:
    if chosen := os.environ.get("SPIDER_CACHE"):
        return Path(chosen)
    if base := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        return Path(base) / "spider-solitaire"
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    return Path.home() / usual / "spider-solitaire"


def read(name: str) -> bytes | None:
    try:
        return (folder() / name).read_bytes()
    except OSError:
        return None


def write(name: str, content: bytes) -> None:
    """Keep a file, whole or not at all. A cache that cannot be written only costs time."""
    path = folder() / name
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
