import pytest

from tests.positions import build
from tests.ui.tab import Tab, text_of
from ui.state.intents import Do

TABLE = build("2S | 7S", "8S", "-", "9H 4H", "5H", stock=1)


@pytest.fixture
def tab():
    tab = Tab(TABLE)
    tab.play("1-2 4-5 2-3 D")
    return tab


@pytest.mark.parametrize(
    ("step", "line"),
    [
        ("The last move", "1-2 4-5 2-3"),
        ("To before the last deal 1 move back", "1-2 4-5 2-3"),
        ("To before the last empty column was filled 2 moves back", "1-2 4-5"),
        ("To before the last card turned over 4 moves back", ""),
    ],
)
def test_each_step_says_how_far_it_goes_and_counts_as_one_undo(tab, step, line):
    tab.keys("b")
    tab.press(step)
    assert (tab.line, tab.game.undos, tab.screen) == (line, 1, None)
    assert tab.game.history.can_redo


@pytest.mark.parametrize(("seconds", "offered"), [(0.5, False), (0.7, True)])
def test_only_a_long_press_offers_the_steps(tab, seconds, offered):
    tab.send(Do.HOLD_UNDO)
    tab.wait(seconds)
    tab.send(Do.RELEASE_UNDO)
    tab.wait(1)
    assert tab.has("To before") is offered


def test_the_menu_leads_to_them_too(tab):
    tab.press("More", "Undo further", "To before the last card")
    assert tab.line == ""


def test_with_no_longer_step_a_slow_press_stays_a_plain_undo_and_asking_says_why():
    tab = Tab(TABLE)
    tab.keys("b")
    assert (tab.screen, tab.status) == (None, "Nothing to undo.")
    tab.play("4-5")
    tab.send(Do.HOLD_UNDO)
    tab.wait(1)
    assert tab.screen is None
    tab.send(Do.SHOW_LONGER_UNDO)
    assert "Longer steps come once" in text_of(tab.page.dialog)
