"""The board plays before the other features have arrived, and nothing asked of them is lost."""

import sys

import pytest

from spider.deal_ids import DealId
from tests.ui.tab import PretendHost, Tab, text_of
from ui.state.intents import NotHereYet

DEAL = DealId(2, 42)


@pytest.fixture(autouse=True)
def slow_line(monkeypatch):
    monkeypatch.setattr(PretendHost, "features_withheld", True)


def answer(tab, arrived=True):
    [done] = tab.host.features_asked
    tab.host.features_asked.clear()
    done(arrived)
    tab.draw()


def test_the_board_plays_and_saves_without_them():
    tab = Tab(DEAL)
    tab.press("Deal", "Deal", "Undo")
    assert (tab.line, tab.device.tab().game.undos) == ("D", 1)
    assert not tab.app.intents.held


def test_a_button_that_is_pressed_early_and_often_acts_once_when_its_feature_comes():
    tab = Tab(DEAL)
    tab.press("More", "More")
    assert (tab.screen, tab.status) == (None, "One moment…")
    answer(tab)
    assert (tab.screen.title(), tab.screen.back, tab.status) == ("More", None, "")


def test_an_early_key_is_acted_on():
    tab = Tab(DEAL)
    tab.keys("h")
    answer(tab)
    assert tab.game.hints == 1


def test_a_link_to_a_replay_opens_when_its_feature_comes():
    tab = Tab(fragment="#deal=2s-42&line=D_D")
    answer(tab)
    assert tab.panel.fragment == tab.host.fragment == "#deal=2s-42&moves=2&line=D_D"


def test_a_screen_whose_module_is_on_its_way_opens_when_it_comes(monkeypatch):
    class OnItsWay:
        def find_spec(self, module, *_):
            raise NotHereYet(module)

    tab = Tab(DEAL)
    with monkeypatch.context() as early:
        early.delitem(sys.modules, "ui.features.input.key_list", raising=False)
        early.setattr(sys, "meta_path", [OnItsWay()])
        tab.keys("?")
    assert tab.screen is None
    answer(tab)
    assert type(tab.screen).__name__ == "KeyList"


def test_features_hear_of_the_game_as_it_is_when_they_come():
    tab = Tab(DEAL)
    tab.press("Deal")
    tab.app.play.give_up(tab.game)
    answer(tab)
    assert (tab.page.state, tab.status) == ("lost", "Game ended.")
    assert tab.screen


@pytest.mark.parametrize("again", ["Try again", "More"])
def test_features_that_do_not_come_say_so_and_can_be_tried_again(again):
    tab = Tab(DEAL)
    tab.press("More")
    answer(tab, arrived=False)
    assert "could not be loaded" in text_of(tab.page.bottom)
    tab.press("Deal", again)
    answer(tab)
    assert "could not be loaded" not in text_of(tab.page.bottom)
    assert (tab.line, tab.screen.title()) == ("D", "More")
