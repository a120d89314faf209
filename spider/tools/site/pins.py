"""The exact archives of other people's code that the site is built from."""

import platform
import sys
import tomllib
from dataclasses import dataclass

from spider.errors import SpiderError
from spider.tools.assets import ROOT
from spider.tools.site.archives import integrity


@dataclass(frozen=True)
class Pin:
    registry: str  # "npm" or "pypi"
    name: str
    version: str
    archive: str
    integrity: str
    files: list[str]  # those to take from it. With none, a wheel is taken whole
    url: str = ""  # of a wheel, for a machine that has no pip

    def accepts(self, content: bytes) -> bool:
        return integrity(content, self.integrity.partition("-")[0]) == self.integrity


def pins() -> dict[str, Pin]:
    text = (ROOT / "site/runtime.toml").read_text(encoding="utf-8")
    return {part: Pin(**fields) for part, fields in tomllib.loads(text).items()}


def deno_pin() -> Pin:
    """The build of Deno for this kind of machine."""
    deno = tomllib.loads((ROOT / "site/deno.toml").read_text(encoding="utf-8"))
    machine = platform.machine().lower()
    processor = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}.get(machine, machine)
    kind = "-".join(filter(None, (sys.platform, processor, platform.libc_ver()[0])))
    if kind not in deno["integrity"]:
        raise SpiderError(f"The build has no Deno for this kind of machine ({kind}).")
    version, program = deno["version"], "deno.exe" if sys.platform == "win32" else "deno"
    archive, hashed = f"deno-{kind}-{version}.tgz", deno["integrity"][kind]
    return Pin("npm", f"@deno/{kind}", version, archive, hashed, [f"package/{program}"])
