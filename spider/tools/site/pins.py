"""The exact archives of other people's code that the site is built from."""

import tomllib
from dataclasses import dataclass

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
