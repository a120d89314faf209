"""Saving a run's progress so that it survives being stopped at any moment."""

import zlib
from pathlib import Path


def fingerprint(source: object) -> str:
    """A name for work that is only good for so long as its source is the same."""
    return f"{zlib.crc32(repr(source).encode()):08x}"


def replace_file(path: Path, content: bytes) -> None:
    draft = path.with_name(path.name + ".draft")
    draft.write_bytes(content)
    draft.replace(path)
