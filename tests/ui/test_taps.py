import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.deal_ids import DealId
from spider.play.settings import TapMode
from tests.positions import SITUATIONS, build, run_of
from tests.ui.tab import Tab
from ui.board.layout import Point

THREE_PARENTS = build("2S | 7S", "8H", "8S", "-", stock=1)
MIXED_STACK = build("2S | 9H 8S", "TS", "-", stock=1)


def test_tapping_again_goes_round_the_columns_in_order_and_counts_once():
    tab = Tab(THREE_PARENTS)
    lines = []
    for column in (1, 3, 2, 4):
        tab.tap(column, after=2.4)
        lines.append(tab.line)
    assert lines == ["1-3", "1-2", "1-4", "1-3"]
    assert (tab.game.moves, tab.game.undos) == (1, 0)
    tab.press("Undo")
    assert tab.game.position == THREE_PARENTS


def test_after_two_and_a_half_seconds_a_tap_is_a_new_move():
    tab = Tab(THREE_PARENTS)
    tab.tap(1)
    tab.tap(3, after=2.6)
    assert (tab.line, tab.game.moves) == ("1-3 3-2", 2)


def test_another_action_ends_the_cycle():
    tab = Tab(THREE_PARENTS)
    tab.tap(1)
    tab.press("Undo", "Redo")
    tab.tap(3)
    assert tab.line == "1-3 3-2"


def test_a_card_with_one_place_to_go_stays_there_and_says_so():
    tab = Tab(build("2S | 7S", "8H"))
    tab.tap(1)
    tab.tap(2)
    assert tab.line == "1-2"
    assert "No other column" in tab.status


def test_a_finished_run_leaves_no_card_to_tap_again():
    tab = Tab(build("9H AS", "4H " + run_of("S", 13, 2), "2H", "5H"))
    tab.tap(1)
    tab.tap(2)
    assert tab.line == "1-2 2-4"


def test_a_tap_prefers_the_parent_that_finishes_the_run():
    case = next(case for case in SITUATIONS if case["name"].startswith("a tap"))
    tab = Tab(case["position"])
    tab.tap(5, 5)
    assert tab.line == case["line"]


@pytest.mark.parametrize(("gap", "line"), [(0.29, "1-2"), (0.31, "1-2 1-3")])
def test_a_double_click_does_not_move_the_card_just_uncovered(gap, line):
    tab = Tab(build("4H 7S", "8S", "5H"))
    spot = tab.spot(1)
    tab.tap_at(spot)
    tab.tap_at(spot, after=gap)
    assert tab.line == line


def test_quick_taps_on_different_cards_all_count():
    tab = Tab(build("7S", "8S", "4H", "5H"))
    tab.tap(1)
    tab.tap(3, after=0.05)
    assert tab.line == "1-2 3-4"


def test_a_tap_never_takes_a_whole_column_into_an_empty_one_but_a_drag_may():
    tab = Tab(build("7S", "-"))
    tab.tap(1)
    assert "No column takes" in tab.status
    tab.play("1-2")
    assert tab.line == "1-2"


def test_a_tap_on_bare_felt_moves_nothing():
    tab = Tab(THREE_PARENTS)
    tab.tap_at(Point(tab.spot(1).x, 400))
    assert tab.line == ""


@pytest.mark.parametrize(
    ("column", "count", "words"),
    [("9H 8S", 2, "Mixed suits"), ("4S 8S", 2, "one rank at a time"), ("4S | 8S", 2, "Face-down")],
)
def test_cards_that_cannot_move_together_are_marked_with_the_reason(column, count, words):
    tab = Tab(build(column))
    tab.tap(1, count)
    assert words in tab.status
    assert tab.marks("fault") == {(1, count)}


def test_select_then_place():
    tab = Tab(THREE_PARENTS, tap_mode=TapMode.SELECT)
    tab.tap(1)
    assert tab.marks("held") == {(1, 1)}
    assert {column for column, _ in tab.marks("target")} == {2, 3, 4}
    tab.tap(1)
    assert (tab.marks("held"), tab.line) == (set(), "")
    tab.tap(1)
    tab.tap_at(Point(tab.spot(2).x, 500))
    assert tab.line == "1-2"


def test_two_quick_taps_move_a_card_when_taps_select():
    tab = Tab(THREE_PARENTS, tap_mode=TapMode.SELECT)
    for column in (1, 3):
        tab.tap(column)
        tab.tap(column, after=0.2)
    assert (tab.line, tab.game.moves) == ("1-2", 1)


def test_placing_on_the_felt_of_the_wrong_rank_marks_both_ends():
    tab = Tab(build("7S", "4H"), tap_mode=TapMode.SELECT)
    tab.tap(1)
    tab.tap_at(Point(tab.spot(2).x, 500))
    assert "Wrong rank" in tab.status
    assert tab.marks("fault") == {(1, 1), (2, 1)}


def test_moving_in_steps_counts_each_step_and_is_one_entry_after_a_reload_too():
    tab = Tab(MIXED_STACK, move_in_steps=True)
    tab.tap(1, 2)
    assert (tab.line, tab.game.moves) == ("1-3 1-2 3-2", 3)
    tab = Tab(device=tab.device)
    tab.press("Undo")
    assert tab.game.position == MIXED_STACK
    tab.press("Redo")
    assert tab.line == "1-3 1-2 3-2"


def test_with_the_setting_off_the_refusal_offers_the_steps_when_there_are_some():
    tab = Tab(MIXED_STACK)
    tab.tap(1, 2)
    assert (tab.line, "Mixed suits" in tab.status) == ("", True)
    tab.press("Do it in 3 steps")
    assert tab.line == "1-3 1-2 3-2"

    tab = Tab(build("9H 8S", "TS"))
    tab.tap(1, 2)
    assert not tab.has("Do it")


def test_with_the_setting_off_no_drop_moves_a_mixed_stack():
    tab = Tab(MIXED_STACK)
    tab.drag(tab.spot(1, 2), tab.spot(2))
    assert (tab.line, "Mixed suits" in tab.status) == ("", True)


@given(st.lists(st.tuples(st.integers(0, 12), st.sampled_from([0.01, 0.2, 0.5])), max_size=40))
def test_very_fast_clicks_and_undos_lose_no_card(presses):
    tab = Tab(DealId(1, 1))
    for what, gap in presses:
        if what < 10:
            tab.tap(what + 1, after=gap)
        else:
            tab.press(("Undo", "Undo", "Deal")[what - 10])
        table = tab.table
        drawn = sum(len(column.cards) for column in tab.scene.columns)
        assert drawn + 10 * table.deals_left + 13 * len(table.finished) == 104
