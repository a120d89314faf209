"""The browser's Back and Forward. `Tab.go` fails if it would leave the site."""

from random import Random

import pytest

from spider.deal_ids import DealId
from tests.ui.tab import Tab

REPLAY = "#deal=1s-1&moves=2&line=D_D"


@pytest.fixture
def tab():
    return Tab(DealId(1, 1))


def reload(tab):
    return Tab(device=tab.device, reloaded=tab)


def test_back_closes_a_dialog_and_the_next_back_is_the_browsers(tab):
    tab.press("Deal", "More", "Settings")
    tab.go(-1)
    assert (tab.screen, tab.line, tab.host.entry) == (None, "D", 0)


def test_back_closes_one_thing_at_a_time(tab):
    tab.keys("p", "?")
    tab.go(-1)
    assert (tab.screen, tab.session.paused) == (None, True)
    tab.go(-1)
    assert not tab.session.paused


def test_what_is_closed_in_another_way_leaves_nothing_to_go_back_over(tab):
    for _ in range(5):
        tab.press("More", "Close")
    assert (tab.host.entry, len(tab.host.entries)) == (0, 2)
    tab.go(+1)
    assert (tab.screen, tab.host.entry) == (None, 0)


def test_a_game_that_was_started_from_a_dialog_stays_and_has_the_address(tab):
    tab.keys("?")
    tab.app.cover.close()
    tab.keys("n")
    assert tab.game.deal_id != DealId(1, 1)
    assert (tab.host.entry, tab.host.fragment) == (0, f"#deal={tab.game.deal_id}")


def test_back_closes_a_replay_and_forward_and_a_reload_open_it_again(tab):
    tab.follow(REPLAY)
    tab.go(-1)
    assert (tab.panel, tab.host.fragment) == (None, "#deal=1s-1")
    tab.go(+1)
    assert tab.panel.fragment == REPLAY
    entries = len(tab.host.entries)
    tab = reload(tab)
    assert (tab.panel.fragment, len(tab.host.entries)) == (REPLAY, entries)


def test_a_reload_with_a_dialog_open_leaves_nothing_to_go_back_over(tab):
    tab.press("More")
    assert reload(tab).host.entry == 0


@pytest.mark.parametrize("covers", ["", "?", "p?"])
def test_back_and_forward_go_between_links_whatever_was_open_when_one_was_followed(tab, covers):
    for key in covers:
        tab.keys(key)
    tab.follow("#deal=2s-5")
    for _ in range(2):
        tab.go(-1)
        assert (tab.game.deal_id, tab.host.entry, tab.screen) == (DealId(1, 1), 0, None)
        tab.go(+1)
        assert (tab.game.deal_id, tab.screen) == (DealId(2, 5), None)


def test_a_browser_that_does_not_go_back_is_not_asked_twice(tab):
    asked = []
    tab.host.go = asked.append
    tab.press("More", "Close")
    tab.wait(10)
    tab.press("More")
    tab.go(-1)
    assert (asked, tab.screen) == ([-1], None)


def test_a_link_that_overtakes_our_own_step_back_still_wins(tab):
    tab.host.go = lambda _steps: None
    tab.press("More", "Close")
    tab.follow("#deal=2s-5")
    tab.go(-2)
    assert (tab.game.deal_id, tab.host.fragment) == (DealId(2, 5), "#deal=2s-5")


@pytest.mark.parametrize("seed", range(4))
def test_in_any_order_back_has_something_to_close_exactly_while_the_table_is_covered(tab, seed):
    random = Random(seed)
    for _ in range(80):
        deed = random.choice(["?", "p", "Escape", -1, +1, "#deal=2s-5", REPLAY, "#no", "reload"])
        if deed == "reload":
            tab = reload(tab)
        elif deed in (-1, +1):
            if 0 <= tab.host.entry + deed < len(tab.host.entries):
                tab.go(deed)
        else:
            tab.follow(deed) if deed.startswith("#") else tab.keys(deed)
        covers = sum(map(bool, (tab.session.paused, tab.panel, tab.screen)))
        assert tab.host.entry_note.endswith(f".{covers}")
