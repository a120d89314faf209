import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.deal_ids import DealId
from spider.moves import DEAL, parse_line
from spider.play.settings import TapMode
from tests.positions import SITUATIONS, build, run_of
from tests.ui.tab import Tab
from ui.board.folding import fan
from ui.board.layout import Point
from ui.state.intents import Do
from ui.state.raw_input import BareClick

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


def point_out(tab, move):
    tab.app.suggestion.show(parse_line(move)[0], "")
    tab.draw()


@pytest.mark.parametrize(
    "press",
    [
        lambda tab: tab.tap(1, 2),
        lambda tab: tab.tap(1, 1),
        lambda tab: tab.keys("Enter"),
        lambda tab: tab.send(BareClick(0, None)),
    ],
    ids=["its first card", "its top card", "Enter", "a click on the column"],
)
def test_a_tap_on_the_run_that_an_arrow_marks_follows_the_arrow(press):
    tab = Tab(build("2S | 8S 7S 6S", "8S", "8H", "7S", "9S"))
    point_out(tab, "1-3x2")
    press(tab)
    assert tab.line == "1-3x2"


def test_a_tap_on_other_cards_ignores_the_arrow_and_a_second_tap_leaves_it():
    tab = Tab(build("2S | 8S 7S 6S", "8S", "8H", "7S", "9S"))
    point_out(tab, "1-3x2")
    tab.tap(1, 3)
    assert tab.line == "1-5x3"
    tab.press("Undo")
    point_out(tab, "1-3x2")
    tab.tap(1, 2)
    tab.tap(3, 2)
    assert (tab.line, tab.game.moves) == ("1-2x2", 2)


def test_tapping_each_marked_run_plays_a_plan_through():
    tab = Tab(DealId(2, 1), hint_style="plan")
    longest = 0
    while len(tab.game.line) < 6:
        tab.press("Hint")
        tab.work()
        followed = 0
        while move := tab.app.suggestion.move:
            tab.press("Deal") if move == DEAL else tab.tap(move.source + 1)
            assert tab.game.line[-1] == move
            longest = max(longest, followed := followed + 1)
    assert longest > 1


@pytest.mark.parametrize(
    "action",
    [
        lambda tab: tab.press("More", "Close"),
        lambda tab: (tab.press("Hint"), tab.app.suggestion.hide()),
        lambda tab: tab.tap(4),
        lambda tab: tab.keys("s", "s"),
        lambda tab: tab.keys("p", "p"),
        lambda tab: tab.keys("y"),
        lambda tab: tab.drag(tab.spot(2), Point(tab.spot(2).x, 300)),
    ],
    ids=["menu", "hint", "tap on a gap", "spread", "pause", "idle Redo", "drag put back"],
)
def test_even_an_action_that_moves_no_card_ends_the_cycle(action):
    tab = Tab(THREE_PARENTS)
    tab.tap(1)
    action(tab)
    tab.tap(3)
    assert tab.line == "1-3 3-2"


def test_a_move_in_another_tab_ends_the_cycle():
    tab = Tab(THREE_PARENTS)
    tab.tap(1)
    Tab(device=tab.device).play("2-4")
    tab.tap(3)
    assert tab.line == "1-3 2-4"


def test_a_tap_on_a_run_whose_column_cannot_take_the_held_one_picks_it_up_instead():
    tab = Tab(build("7S", "4H 3H", "5H"), tap_mode=TapMode.SELECT)
    tab.tap(1)
    tab.tap(2, 2)
    assert (tab.marks("held"), tab.marks("fault")) == ({(2, 2)}, set())
    tab.tap(3)
    assert tab.line == "2-3x2"


@pytest.mark.parametrize("tap_mode", TapMode)
def test_a_tap_on_a_fold_spreads_the_column_and_the_next_closes_it(tap_mode):
    tab = Tab(build(f"{run_of('S', 13, 2)} {run_of('H', 13, 2)} 9S"), tap_mode=tap_mode)
    tab.app.resize(390, 300)
    column = tab.table.columns[0]
    on_the_fold = column.height - fan(column, tab.layout).folds[0][-1]
    tab.tap(1, on_the_fold)
    assert (tab.scene.lift.spread, tab.marks("fault")) == (True, set())
    tab.tap(1, on_the_fold)
    assert (tab.scene.lift, tab.line) == (None, "")


def test_a_click_that_names_a_card_or_a_column_does_what_a_tap_does():
    tab = Tab(build("2S | 7S 6S", "8H", "7S", "-"))
    tab.send(BareClick(0, 0))
    assert "Face-down" in tab.status
    tab.send(BareClick(0, 2))
    assert tab.line == "1-3"
    tab.app.play.change_settings(tap_mode=TapMode.SELECT)
    tab.send(BareClick(2, 0))
    tab.send(BareClick(3, None))
    assert tab.line == "1-3 3-4x2"


def test_a_tap_unlocks_the_speaker_only_if_sound_is_on():
    for sound in (False, True):
        tab = Tab(THREE_PARENTS, sound=sound)
        tab.send(Do.UNLOCK_SOUND)
        assert tab.host.unlocks == sound
