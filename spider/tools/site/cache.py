"""This user's cache of downloads and compiled code. Everything in it can be made again."""

import contextlib
import os
import secrets
from pathlib import Path


def folder() -> Path:
    return Path(os.getenv("SPIDER_CACHE") or Path.home() / ".cache/spider-solitaire")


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
