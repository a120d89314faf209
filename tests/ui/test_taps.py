import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.deal_ids import DealId
from spider.play.settings import TapMode
from tests.positions import SITUATIONS, build, run_of
from tests.ui.desk import Desk
from ui.board.layout import Point

THREE_PARENTS = build("2S | 7S", "8H", "8S", "-", stock=1)
MIXED_STACK = build("2S | 9H 8S", "TS", "-", stock=1)


def test_tapping_again_goes_round_the_columns_in_order_and_counts_once():
    desk = Desk(THREE_PARENTS)
    lines = []
    for column in (1, 3, 2, 4):
        desk.tap(column, after=2.4)
        lines.append(desk.line)
    assert lines == ["1-3", "1-2", "1-4", "1-3"]
    assert (desk.game.moves, desk.game.undos) == (1, 0)
    desk.press("Undo")
    assert desk.game.position == THREE_PARENTS


def test_after_two_and_a_half_seconds_a_tap_is_a_new_move():
    desk = Desk(THREE_PARENTS)
    desk.tap(1)
    desk.tap(3, after=2.6)
    assert (desk.line, desk.game.moves) == ("1-3 3-2", 2)


def test_another_action_ends_the_cycle():
    desk = Desk(THREE_PARENTS)
    desk.tap(1)
    desk.press("Undo", "Redo")
    desk.tap(3)
    assert desk.line == "1-3 3-2"


def test_a_card_with_one_place_to_go_stays_there_and_says_so():
    desk = Desk(build("2S | 7S", "8H"))
    desk.tap(1)
    desk.tap(2)
    assert desk.line == "1-2"
    assert "No other column" in desk.status


def test_a_finished_run_leaves_no_card_to_tap_again():
    desk = Desk(build("9H AS", "4H " + run_of("S", 13, 2), "2H", "5H"))
    desk.tap(1)
    desk.tap(2)
    assert desk.line == "1-2 2-4"


def test_a_tap_prefers_the_parent_that_finishes_the_run():
    case = next(case for case in SITUATIONS if case["name"].startswith("a tap"))
    desk = Desk(case["position"])
    desk.tap(5, 5)
    assert desk.line == case["line"]


@pytest.mark.parametrize(("gap", "line"), [(0.29, "1-2"), (0.31, "1-2 1-3")])
def test_a_double_click_does_not_move_the_card_just_uncovered(gap, line):
    desk = Desk(build("4H 7S", "8S", "5H"))
    spot = desk.spot(1)
    desk.tap_at(spot)
    desk.tap_at(spot, after=gap)
    assert desk.line == line


def test_quick_taps_on_different_cards_all_count():
    desk = Desk(build("7S", "8S", "4H", "5H"))
    desk.tap(1)
    desk.tap(3, after=0.05)
    assert desk.line == "1-2 3-4"


def test_a_tap_never_takes_a_whole_column_into_an_empty_one_but_a_drag_may():
    desk = Desk(build("7S", "-"))
    desk.tap(1)
    assert "No column takes" in desk.status
    desk.play("1-2")
    assert desk.line == "1-2"


def test_a_tap_on_bare_felt_moves_nothing():
    desk = Desk(THREE_PARENTS)
    desk.tap_at(Point(desk.spot(1).x, 400))
    assert desk.line == ""


@pytest.mark.parametrize(
    ("column", "count", "words"),
    [("9H 8S", 2, "Mixed suits"), ("4S 8S", 2, "one rank at a time"), ("4S | 8S", 2, "Face-down")],
)
def test_cards_that_cannot_move_together_are_marked_with_the_reason(column, count, words):
    desk = Desk(build(column))
    desk.tap(1, count)
    assert words in desk.status
    assert desk.marks("fault") == {(1, count)}


def test_select_then_place():
    desk = Desk(THREE_PARENTS, tap_mode=TapMode.SELECT)
    desk.tap(1)
    assert desk.marks("held") == {(1, 1)}
    assert {column for column, _ in desk.marks("target")} == {2, 3, 4}
    desk.tap(1)
    assert (desk.marks("held"), desk.line) == (set(), "")
    desk.tap(1)
    desk.tap_at(Point(desk.spot(2).x, 500))
    assert desk.line == "1-2"


def test_two_quick_taps_move_a_card_when_taps_select():
    desk = Desk(THREE_PARENTS, tap_mode=TapMode.SELECT)
    for column in (1, 3):
        desk.tap(column)
        desk.tap(column, after=0.2)
    assert (desk.line, desk.game.moves) == ("1-2", 1)


def test_placing_on_the_wrong_rank_marks_both_ends():
    desk = Desk(build("7S", "4H"), tap_mode=TapMode.SELECT)
    desk.tap(1)
    desk.tap(2)
    assert "Wrong rank" in desk.status
    assert desk.marks("fault") == {(1, 1), (2, 1)}


def test_moving_in_steps_counts_each_step_and_is_one_entry_after_a_reload_too():
    desk = Desk(MIXED_STACK, move_in_steps=True)
    desk.tap(1, 2)
    assert (desk.line, desk.game.moves) == ("1-3 1-2 3-2", 3)
    desk = Desk(device=desk.device)
    desk.press("Undo")
    assert desk.game.position == MIXED_STACK
    desk.press("Redo")
    assert desk.line == "1-3 1-2 3-2"


def test_with_the_setting_off_the_refusal_offers_the_steps_when_there_are_some():
    desk = Desk(MIXED_STACK)
    desk.tap(1, 2)
    assert (desk.line, "Mixed suits" in desk.status) == ("", True)
    desk.press("Do it in 3 steps")
    assert desk.line == "1-3 1-2 3-2"

    desk = Desk(build("9H 8S", "TS"))
    desk.tap(1, 2)
    assert not desk.has("Do it")


def test_with_the_setting_off_no_drop_moves_a_mixed_stack():
    desk = Desk(MIXED_STACK)
    desk.drag(desk.spot(1, 2), desk.spot(2))
    assert (desk.line, "Mixed suits" in desk.status) == ("", True)


@given(st.lists(st.tuples(st.integers(0, 12), st.sampled_from([0.01, 0.2, 0.5])), max_size=40))
def test_very_fast_clicks_and_undos_lose_no_card(presses):
    desk = Desk(DealId(1, 1))
    for what, gap in presses:
        if what < 10:
            desk.tap(what + 1, after=gap)
        else:
            desk.press(("Undo", "Undo", "Deal")[what - 10])
        table = desk.app.table
        drawn = sum(len(column.cards) for column in desk.scene.columns)
        assert drawn + 10 * table.deals_left + 13 * len(table.finished) == 104
