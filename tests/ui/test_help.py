import pytest

from spider.deal_ids import DealId
from spider.fair import requests
from spider.fair.hints import ideas
from spider.fair.ideas import Goal, Idea, Purpose
from spider.moves import parse_line
from spider.position import replay
from tests.play.devices import WINS
from tests.positions import DEAD_ENDS, build, run_of
from tests.ui.tab import Tab, nodes, text_of
from ui.kit.sounds import Sound

DEAL = DealId(2, 1)
NEARLY_STUCK = build("KS | 7S", "8H", "8C", *["KH"] * 2, *["KD"] * 2, *["KC"] * 2, "AS")
ALL_FACE_UP = build(run_of("S", 13, 8), "4S 3S", run_of("S", 7, 5), "2S", "AS", *"-----")


def shown_move(tab):
    (arrow,) = tab.scene.stage.arrows
    return arrow.shift


def test_hints_step_through_the_ideas_wrap_round_and_cost_one_for_the_position():
    tab = Tab(DEAL)
    expected = ideas(tab.table)
    assert len(expected) > 1
    for idea in (*expected, expected[0]):
        tab.press("Hint")
        assert idea.reason in tab.status
    assert shown_move(tab) == expected[0].line[0]
    assert (tab.game.hints, tab.host.workers[-1].orders) == (1, [])
    tab.press("Deal", "Hint", "Undo", "Hint")
    assert tab.game.hints == 2


def test_a_hint_to_deal_marks_the_stock():
    tab = Tab(build(stock=1))
    tab.press("Hint")
    assert tab.scene.stage.stock_look == "hint"


def test_a_line_stays_on_show_while_the_player_follows_it(monkeypatch):
    idea = Idea(parse_line("1-3 1-2 3-2"), Purpose(Goal.TIDIES))
    monkeypatch.setattr("ui.features.hints.hinting.ideas", lambda table: (idea,))
    tab = Tab(build("9H 8S", "TS", "-", "4S", "5S"))
    tab.press("Hint")
    tab.play("1-3")
    assert (str(shown_move(tab)), "9♥ on 10♠, 8♠ on 9♥" in tab.status) == ("1-2", True)
    tab.play("4-5")
    assert tab.scene.stage.arrows == ()


@pytest.mark.parametrize("case", DEAD_ENDS[::3])
def test_no_way_forward_shows_on_dead_ends_alone(case):
    tab = Tab(case["position"])
    tab.wait(1)
    tab.work()
    assert tab.page.state == ("stuck" if case["dead_end"] else "playing")
    assert ("No way forward" in text_of(tab.page.bottom)) == case["dead_end"]


def state_once_searched(tab):
    tab.wait(1)
    tab.work()
    return tab.page.state


def test_a_dead_end_that_the_player_comes_back_to_needs_no_new_search():
    tab = Tab(NEARLY_STUCK)
    tab.play("1-2")
    assert state_once_searched(tab) == "stuck"
    tab.keys("u")
    assert tab.page.state == "playing"
    tab.keys("y")
    assert tab.page.state == "stuck"
    assert tab.app.status.message.spoken.startswith("7 of spades")
    assert tab.app.status.message.spoken.endswith("No way forward")


def test_a_search_that_ran_out_of_time_is_tried_again(monkeypatch):
    tab = Tab(NEARLY_STUCK)
    with monkeypatch.context() as patch:
        patch.setattr(requests, "DEAD_END_SECONDS", 0)
        tab.play("1-2")
        assert state_once_searched(tab) == "playing"
    tab.keys("u", "y")
    assert state_once_searched(tab) == "stuck"


def test_the_notice_keeps_its_place_but_claims_nothing_until_the_next_answer():
    tab = Tab(NEARLY_STUCK)
    tab.play("1-2")
    assert state_once_searched(tab) == "stuck"
    tab.keys("u")
    assert "No way forward" not in text_of(tab.page.bottom)
    tab.press("End game")
    assert tab.game.outcome is None
    tab.press("Keep playing")
    assert state_once_searched(tab) == "playing"
    assert not tab.has("End game")


def test_finish_records_the_win_at_once_and_then_plays_a_move_every_60_ms():
    tab = Tab(ALL_FACE_UP)
    assert not tab.has("Finish")
    tab.work()
    tab.press("Finish")
    assert (tab.game.outcome, tab.game.moves, tab.game.hints) == ("won", 0, 0)
    for played in range(1, len(tab.game.line) + 1):
        assert tab.page.state == "playing"
        assert tab.scene.stage.table == replay(ALL_FACE_UP, tab.game.line[:played]).table
        tab.wait(0.0601)
    assert tab.page.state == "won"


def test_finish_pressed_just_after_a_move_waits_for_its_line_and_costs_no_hint():
    tab = Tab(ALL_FACE_UP)
    tab.work()
    tab.play("5-4")
    tab.press("Finish")
    tab.work()
    assert (tab.game.outcome, tab.game.hints) == ("won", 0)


def test_the_celebration_leads_to_the_result_and_can_be_skipped():
    for skip in (lambda tab: tab.wait(2), lambda tab: tab.tap(1), lambda tab: tab.keys(" ")):
        tab = Tab(build(run_of("S", 13, 2), "AS", *"--------"), sound=True)
        tab.tap(2)
        assert (tab.page.state, tab.screen, tab.host.sounds) == ("won", None, [Sound.WIN])
        skip(tab)
        assert tab.screen.name.startswith("result")


def test_the_card_counter_counts_what_is_unseen():
    tab = Tab(DealId(1, 1), card_counter=True)
    tab.play(WINS[DealId(1, 1)][:12])
    table = tab.table
    counts = [int(text_of(node)) for node in nodes(tab.page.bottom) if node.tag == "td"]
    assert (len(counts), sum(counts)) == (13, table.face_down + 10 * table.deals_left)
