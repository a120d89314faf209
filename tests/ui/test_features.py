"""Each feature stands alone."""

import ast
import subprocess
import sys
from itertools import islice
from types import ModuleType

import pytest

from spider.tools.assets import ROOT
from tests.ui.crawl import crawl

FEATURES = sorted(path.parent.name for path in ROOT.glob("ui/features/*/feature.py"))
FEATURES.remove("arrival")  # it brings the others


class Unwiring(ast.NodeTransformer):
    """Takes a feature's import out of the wiring, and the statement that makes it."""

    def __init__(self, feature):
        self.module, self.names, self.removed = f"ui.features.{feature}.feature", set(), 0

    def visit_ImportFrom(self, node):
        if node.module != self.module:
            return node
        self.names |= {alias.name for alias in node.names}
        return None

    def visit_Expr(self, node):
        if getattr(getattr(node.value, "func", None), "id", None) not in self.names:
            return node
        self.removed += 1
        return None


@pytest.mark.parametrize("feature", FEATURES)
def test_the_page_runs_without_a_feature_once_its_line_of_wiring_is_gone(feature, monkeypatch):
    for name in [name for name in sys.modules if name.startswith(f"ui.features.{feature}.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, f"ui.features.{feature}", None)
    unwiring, wiring = Unwiring(feature), {}
    for name in ("app", "late"):
        wiring[name] = ModuleType(f"ui.{name}")
        source = unwiring.visit(ast.parse((ROOT / f"ui/{name}.py").read_text("utf-8")))
        exec(compile(source, f"{name}.py", "exec"), vars(wiring[name]))
    monkeypatch.setitem(sys.modules, "ui.late", wiring["late"])
    monkeypatch.setattr("tests.ui.tab.App", wiring["app"].App)

    states = {tab.page.state for tab in islice(crawl(), 24)}
    assert unwiring.removed == 1
    assert states >= {"playing", "won"}


def test_a_first_visit_loads_no_search_no_reader_and_no_screen():
    script = "import sys; from tests.ui.tab import Tab; Tab(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    later = ("spider.solver", "spider.formats", "spider.review", "spider.fair.hints", "pickle")
    screens = ("ui.features.coach.player", "ui.features.endgame.result", "ui.features.learn.guide")
    assert [name for name in loaded if name.startswith((*later, *screens))] == []
