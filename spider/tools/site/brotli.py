"""Brotli copies of the site's assets, for the hosts that serve them. Each is made only once."""

import tempfile
from pathlib import Path

from spider.tools.site import cache
from spider.tools.site.archives import Files, fingerprint
from spider.tools.site.javascript import JavaScript

_SCRIPT = Path(__file__).with_name("brotli.mjs")
_COMPRESSED = (".pack", ".png", ".whl")
_SMALLEST = 2000  # bytes


def brotli_copies(site: Files, javascript: JavaScript) -> Files:
    """Only of files with a hash in their address, of which a copy cannot fall out of date."""
    keys = {
        name: fingerprint({"": content, "script": _SCRIPT.read_bytes()})
        for name, content in site.items()
        if name.startswith("assets/")
        and not name.endswith(_COMPRESSED)
        and len(content) >= _SMALLEST
    }
    copies = {name: cache.read(f"brotli/{key}") or b"" for name, key in keys.items()}
    if missing := {name: keys[name] for name, copy in copies.items() if not copy}:
        with tempfile.TemporaryDirectory(prefix="spider-brotli-") as scratch:
            for name, key in missing.items():
                Path(scratch, key).write_bytes(site[name])
            javascript.run(_SCRIPT, *missing.values(), folder=Path(scratch))
            for name, key in missing.items():
                copies[name] = Path(scratch, f"{key}.br").read_bytes()
                cache.write(f"brotli/{key}", copies[name])
    return {f"{name}.br": copy for name, copy in copies.items()}
