"""Sets of files held in memory: hashing them, and packing them the same way every time."""

import base64
import hashlib
import io
import marshal
import zipfile
import zlib
from collections.abc import Mapping
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]  # by path, with forward slashes

_UNIX = 3
_PLAIN_MARSHAL = 2  # the last version whose bytes depend on the value alone
_GZIP = 31  # as zlib's `wbits`


def integrity(content: bytes, algorithm: str = "sha256") -> str:
    """A hash as npm and browsers write it."""
    return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, content).digest()).decode()}"


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A short name that changes whenever a path or its content does."""
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(f"{path}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:16]


def pack(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A zip with no trace of when or where it was made."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            entry = zipfile.ZipInfo(path)
            entry.create_system = _UNIX
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, method)
    return buffer.getvalue()


def pack_solid(files: Mapping[str, bytes]) -> bytes:
    """A pack for ui/browser/packs.py, gzipped whole, which the browser is quick to undo."""
    return zlib.compress(marshal.dumps(dict(sorted(files.items())), _PLAIN_MARSHAL), 9, _GZIP)


def unpack_solid(content: bytes) -> Files:
    return dict(marshal.loads(zlib.decompress(content, _GZIP)))


def unpack(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {e.filename: archive.read(e) for e in archive.infolist() if not e.is_dir()}
