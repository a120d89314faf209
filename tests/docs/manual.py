"""Pages of the manual, and the examples in them."""

import re

from spider.tools.assets import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page(name))
