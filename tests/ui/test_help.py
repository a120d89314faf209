import pytest

from spider.deal_ids import DealId
from spider.fair.hints import ideas
from spider.moves import parse_line
from spider.play.settings import HintStyle
from spider.position import replay
from tests.play.devices import WINS
from tests.positions import DEAD_ENDS, build, run_of
from tests.ui.desk import Desk, nodes, text_of
from ui.searches import fair_jobs
from ui.sounds import Sound

DEAL = DealId(2, 1)
NEARLY_STUCK = build("KS | 7S", "8H", "8C", *["KH"] * 2, *["KD"] * 2, *["KC"] * 2, "AS")
ALL_FACE_UP = build(run_of("S", 13, 8), "4S 3S", run_of("S", 7, 5), "2S", "AS", *"-----")


def shown_move(desk):
    (arrow,) = desk.scene.stage.arrows
    return arrow.shift


def test_hints_step_through_the_ideas_wrap_round_and_cost_one_for_the_position():
    desk = Desk(DEAL)
    expected = ideas(desk.app.table)
    assert len(expected) > 1
    for idea in (*expected, expected[0]):
        desk.press("Hint")
        assert idea.reason in desk.status
    assert shown_move(desk) == expected[0].line[0]
    assert (desk.game.hints, desk.host.workers) == (1, [])
    desk.press("Deal", "Hint", "Undo", "Hint")
    assert desk.game.hints == 2


def test_a_hint_to_deal_marks_the_stock():
    desk = Desk(build(stock=1))
    desk.press("Hint")
    assert desk.scene.stage.stock_look == "hint"


def test_a_line_stays_on_show_while_the_player_follows_it():
    desk = Desk(build("9H 8S", "TS", "-", "4S", "5S"))
    desk.app.hints.show(parse_line("1-3 1-2 3-2"), "")
    desk.play("1-3")
    assert (str(shown_move(desk)), "9♥ on 10♠, 8♠ on 9♥" in desk.status) == ("1-2", True)
    desk.play("4-5")
    assert desk.scene.stage.arrows == ()


def test_plan_comes_from_the_worker_with_its_purpose():
    desk = Desk(DEAL, hint_style=HintStyle.PLAN)
    desk.press("Hint")
    assert "Looking ahead" in desk.status
    desk.work()
    assert " move" in desk.status
    assert desk.game.hints == 1


def test_a_plan_for_a_position_that_was_left_is_dropped_and_costs_nothing():
    desk = Desk(DEAL, hint_style=HintStyle.PLAN)
    desk.press("Hint", "Deal")
    desk.work()
    assert (desk.scene.stage.arrows, desk.game.hints) == ((), 0)


def test_without_a_worker_plan_falls_back_on_a_plain_hint():
    desk = Desk(DEAL, hint_style=HintStyle.PLAN)
    desk.press("Hint")
    while "Looking ahead" in desk.status:
        desk.host.workers[-1].fail()
        desk.draw()
    assert shown_move(desk) == ideas(desk.app.table)[0].line[0]


@pytest.mark.parametrize("case", DEAD_ENDS[::3])
def test_no_way_forward_shows_on_dead_ends_alone(case):
    desk = Desk(case["position"])
    desk.wait(1)
    desk.work()
    assert desk.page.state == ("stuck" if case["dead_end"] else "playing")
    assert desk.has("End game") == case["dead_end"]


def state_once_searched(desk):
    desk.wait(1)
    desk.work()
    return desk.page.state


def test_a_dead_end_that_the_player_comes_back_to_needs_no_new_search():
    desk = Desk(NEARLY_STUCK)
    desk.play("1-2")
    assert state_once_searched(desk) == "stuck"
    desk.keys("u")
    assert desk.page.state == "playing"
    desk.keys("y")
    assert desk.page.state == "stuck"
    assert desk.app.message.spoken.startswith("7 of spades")
    assert desk.app.message.spoken.endswith("No way forward")


def test_a_search_that_ran_out_of_time_is_tried_again(monkeypatch):
    desk = Desk(NEARLY_STUCK)
    with monkeypatch.context() as patch:
        patch.setattr(fair_jobs, "DEAD_END_SECONDS", 0)
        desk.play("1-2")
        assert state_once_searched(desk) == "playing"
    desk.keys("u", "y")
    assert state_once_searched(desk) == "stuck"


def test_the_notice_keeps_its_place_but_claims_nothing_until_the_next_answer():
    desk = Desk(NEARLY_STUCK)
    desk.play("1-2")
    assert state_once_searched(desk) == "stuck"
    desk.keys("u")
    assert "No way forward" not in text_of(desk.page.bottom)
    desk.press("End game")
    assert desk.game.outcome is None
    desk.press("Keep playing")
    assert state_once_searched(desk) == "playing"
    assert not desk.has("End game")


def test_finish_records_the_win_at_once_and_then_plays_a_move_every_60_ms():
    desk = Desk(ALL_FACE_UP)
    assert not desk.has("Finish")
    desk.work()
    desk.press("Finish")
    assert (desk.game.outcome, desk.game.moves, desk.game.hints) == ("won", 0, 0)
    for played in range(1, len(desk.game.line) + 1):
        assert desk.page.state == "playing"
        assert desk.scene.stage.table == replay(ALL_FACE_UP, desk.game.line[:played]).table
        desk.wait(0.0601)
    assert desk.page.state == "won"


def test_finish_pressed_just_after_a_move_waits_for_its_line_and_costs_no_hint():
    desk = Desk(ALL_FACE_UP)
    desk.work()
    desk.play("5-4")
    desk.press("Finish")
    desk.work()
    assert (desk.game.outcome, desk.game.hints) == ("won", 0)


def test_the_celebration_leads_to_the_result_and_can_be_skipped():
    for skip in (lambda desk: desk.wait(2), lambda desk: desk.tap(1), lambda desk: desk.keys(" ")):
        desk = Desk(build(run_of("S", 13, 2), "AS", *"--------"), sound=True)
        desk.tap(2)
        assert (desk.page.state, desk.app.screen, desk.host.sounds) == ("won", None, [Sound.WIN])
        skip(desk)
        assert desk.app.screen.name.startswith("result")


def test_the_card_counter_counts_what_is_unseen():
    desk = Desk(DealId(1, 1), card_counter=True)
    desk.play(WINS[DealId(1, 1)][:12])
    table = desk.app.table
    counts = [int(text_of(node)) for node in nodes(desk.page.top) if node.tag == "td"]
    assert (len(counts), sum(counts)) == (13, table.face_down + 10 * table.deals_left)
