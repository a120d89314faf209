import pytest

from spider.deal_ids import DealId
from tests.positions import build
from tests.ui.tab import Tab, nodes, text_of
from ui.state.intents import Do


@pytest.fixture
def tab():
    tab = Tab(build("2S | 7S", "8S", "4H", "5H", stock=2))
    tab.play("3-4")
    tab.wait(10)
    tab.press("Hint")
    tab.keys("p")
    return tab


def cards_on_show(tab):
    return sum(len(column.cards) for column in tab.scene.columns)


def press_veil(tab):
    next(node for node in nodes(tab.page.veil) if node.on_click).on_click()
    tab.draw()


def test_pause_stops_the_clock_and_leaves_no_card_mark_or_hint_on_the_page(tab):
    tab.wait(100)
    assert int(tab.session.seconds) == 10
    assert (cards_on_show(tab), tab.overlay.children) == (0, ())
    assert "Paused" in text_of(tab.page.veil)
    assert "♠" not in tab.status


@pytest.mark.parametrize(
    "press",
    [
        press_veil,
        lambda tab: tab.send(Do.PAUSE),
        lambda tab: tab.go(-1),
        *(lambda tab, name=name: tab.press(name) for name in ("Deal", "Undo", "Restart", "Hint")),
        *(lambda tab, key=key: tab.keys(key) for key in ("P", " ", "Enter", "Escape", "d", "s")),
    ],
)
def test_any_press_that_is_meant_for_the_game_resumes_it_and_does_no_more(tab, press):
    press(tab)
    tab.wait(5)
    assert (tab.line, tab.scene.lift, int(tab.session.seconds)) == ("3-4", None, 15)
    assert (tab.page.veil.children, cards_on_show(tab)) == ((), tab.table.cards)


def test_the_menu_other_keys_and_a_hidden_tab_leave_the_game_paused(tab):
    tab.press("More", "Close")
    tab.keys("Tab", "Shift")
    tab.app.set_visible(False)
    tab.app.set_visible(True)
    tab.wait(5)
    assert (cards_on_show(tab), int(tab.session.seconds)) == (0, 10)


@pytest.mark.parametrize("link", ["#deal=1s-1", "#deal=1s-1&line=D"])
def test_another_game_or_a_replay_is_not_hidden(tab, link):
    tab.follow(link)
    assert (tab.page.veil.children, cards_on_show(tab)) == ((), 54)


def test_pause_puts_a_dragged_run_back():
    tab = Tab(build("7S", "8S"))
    tab.drag(tab.spot(1), tab.spot(2), release=False)
    tab.keys("p", "p")
    tab.up(tab.spot(2))
    assert (tab.line, tab.scene.lift) == ("", None)


def test_a_game_that_is_over_cannot_be_paused():
    tab = Tab(DealId(1, 1))
    tab.press("Deal", "More", "End game", "End game", "Close")
    tab.keys("p")
    assert (tab.page.veil.children, tab.status) == ((), "This game is over.")


@pytest.mark.parametrize("setting", [{"hint_style": "plan"}, {"live_coach": True}])
def test_help_that_arrives_during_a_pause_does_not_end_it(setting):
    tab = Tab(DealId(1, 1), **setting)
    tab.press("Deal", "Hint")
    tab.keys("p")
    tab.wait(1)
    tab.work()
    assert (tab.session.paused, cards_on_show(tab)) == (True, 0)
    assert "♠" not in tab.status


def test_a_hint_that_was_on_show_comes_back_after_the_pause(tab):
    tab.keys("p")
    assert tab.scene.stage.arrows
    assert "7♠ on 8♠" in tab.status
