"""New game, Daily and Coach on the table, and the looks that the settings give it."""

from spider.deal_ids import DealId
from spider.play.session import Session
from tests.play.devices import DAY, Device, lose, win_daily
from tests.ui.tab import Tab, nodes, text_of
from ui.board.faces import still_cards
from ui.kit.markup import to_html


def door(tab, action):
    return next(n for n in nodes(tab.page.top) if n.attributes.get("data-action") == action)


def daily(tab):
    tab.draw()
    return door(tab, "daily").attributes["aria-label"], text_of(door(tab, "daily"))


def test_the_daily_button_follows_the_day_and_the_streak_also_from_another_tab():
    device = Device()
    tab = Tab(device=device)
    assert daily(tab) == ("Daily, still to play today", "Daily")
    win_daily(device.tab())
    tab.app.play.catch_up()
    assert daily(tab) == ("Daily, done for today, streak of 1 day", "Daily1")
    device.wait(DAY)
    assert daily(tab) == ("Daily, still to play today, streak of 1 day", "Daily1")
    device.wait(DAY)
    assert daily(tab) == ("Daily, still to play today", "Daily")


def test_a_move_does_not_work_the_streak_out_again(monkeypatch):
    tab = Tab(DealId(1, 1))
    tab.press("Deal")
    monkeypatch.delattr(Session, "records")
    tab.press("Deal", "Undo")
    assert tab.game.undos == 1


def test_after_a_game_the_coach_leads_to_the_review_and_the_doors_stand_aside():
    device = Device()
    lose(device.tab())
    tab = Tab(device=device)
    door(tab, "coach").on_click()
    tab.draw()
    assert tab.panel.title().startswith("Review")
    assert [door(tab, action).on_click for action in ("new", "daily", "coach")] == [None] * 3


def test_a_back_is_on_the_cards_and_the_stock_and_a_felt_on_the_page_as_soon_as_they_are_chosen():
    tab = Tab(DealId(1, 1))
    tab.press("More", "Settings", "Trellis", "Slate")
    assert to_html(still_cards(tab.scene)).count("#back-trellis") == 44
    assert to_html(tab.page.bottom).count("#back-trellis") == 5
    assert Tab(device=tab.device).page.looks["felt"] == "slate"
