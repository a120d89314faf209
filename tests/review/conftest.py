import pytest

from spider.fair.planner.tactics import TACTICS


@pytest.fixture
def small_plan(monkeypatch):
    """Plan with a fifth of its search, which is enough for gross mistakes."""
    for suits, tactics in TACTICS.items():
        monkeypatch.setitem(TACTICS, suits, tactics.hurried(5))
