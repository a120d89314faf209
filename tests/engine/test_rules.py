"""The rules of the game, one by one."""

import pytest

from spider.formats import from_deal_file
from spider.moves import DEAL, Shift, parse_line, parse_move
from spider.position import IllegalMove, play, replay
from spider.rules import Reason, Refusal, check, legal_moves
from tests.positions import DEAD_ENDS, SITUATIONS, build, cards, run_of


def after(position, line):
    return replay(position, parse_line(line))


def reason(position, move):
    refusal = check(position.table, parse_move(move))
    return refusal and refusal.reason


def face_up(position, column):
    return " ".join(map(str, position.table.columns[column - 1].up))


@pytest.mark.parametrize(
    ("column", "length"),
    [("9H", 1), ("9H 8H 7H", 3), ("9H 8S", 1), ("9H 7H", 1), ("8H 9H", 1), ("9H | 8H 7H", 2)],
)
def test_a_run_is_face_up_in_one_suit_and_falls_a_rank_at_a_time(column, length):
    assert build(column).table.columns[0].movable == length


@pytest.mark.parametrize(
    ("move", "moved"), [("1-2", "7H"), ("1-2x2", "8H 7H"), ("1-2x3", "9H 8H 7H")]
)
def test_any_run_that_ends_at_the_top_can_move(move, moved):
    assert face_up(after(build("9H 8H 7H", "-"), move), 2) == moved


@pytest.mark.parametrize("parent", ["TS", "TH", "TD", "TC"])
def test_a_run_goes_on_the_next_rank_up_of_any_suit(parent):
    position = after(build("9H 8H", parent), "1-2x2")
    assert (face_up(position, 1), face_up(position, 2)) == ("", f"{parent} 9H 8H")


@pytest.mark.parametrize(
    ("columns", "move", "why"),
    [
        (("9H 8S", "TS"), "1-2x2", Reason.MIXED_SUITS),
        (("9H 7H", "TS"), "1-2x2", Reason.OUT_OF_ORDER),
        (("9H | 8H", "TS"), "1-2x2", Reason.FACE_DOWN),
        (("9H", "TS"), "1-2x2", Reason.NO_SUCH_CARDS),
        (("-", "TS"), "1-2", Reason.NO_SUCH_CARDS),
        (("9H 8H",), "1-1", Reason.SAME_COLUMN),
        (("9H", "9S"), "1-2", Reason.WRONG_RANK),
        (("9H", "8H"), "1-2", Reason.WRONG_RANK),
        (("9H", "JH"), "1-2", Reason.WRONG_RANK),
        (("2H", "AH"), "1-2", Reason.ON_AN_ACE),
        (("KH", "AH"), "1-2", Reason.KING_NEEDS_SPACE),
        (("KH",), "D", Reason.NO_DEALS_LEFT),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(columns, move, why):
    assert reason(build(*columns), move) is why


@pytest.mark.parametrize("shift", [Shift(-1, 1), Shift(0, 10), Shift(0, 1, 0), Shift(0, 1, -1)])
def test_a_shift_that_no_notation_can_write_is_refused(shift):
    assert check(build("9S", "TS").table, shift).reason is Reason.NO_SUCH_CARDS


def test_every_reason_has_its_own_words():
    assert len({str(Refusal(why)) for why in Reason}) == len(Reason)


def test_a_refusal_marks_the_cards_at_fault():
    assert check(build("9H 8H", "5S").table, Shift(0, 1, 2)).at_fault == ((0, 2), (1, 1))
    assert check(build("-", "5S", "-", stock=1).table, DEAL).at_fault == ((0, 0), (2, 0))


def test_a_king_goes_into_an_empty_column():
    assert face_up(after(build("KH QH", "-"), "1-2x2"), 2) == "KH QH"


def test_a_face_down_card_turns_over_when_it_becomes_the_top():
    step = play(build("2S 5H | 8H", "9S"), Shift(0, 1))
    assert step.turned == ((0, *cards("5H")),)
    assert step.position.table.columns[0] == (1, cards("5H"))


def test_a_deal_puts_a_face_up_card_on_each_column_from_the_left():
    start = build(stock=2)
    dealt = after(start, "D")
    assert tuple(column.up[-1] for column in dealt.table.columns) == start.stock[0]
    assert (dealt.stock, dealt.table.deals_left) == (start.stock[1:], 1)


def test_a_deal_is_refused_while_a_column_is_empty():
    position = build("-", "9S 2H", stock=1)
    assert reason(position, "D") is Reason.EMPTY_COLUMN
    assert reason(after(position, "2-1"), "D") is None


@pytest.mark.parametrize(("on_table", "rows"), [(2, 5), (3, 1), (6, 2), (9, 3), (12, 4)])
def test_empty_columns_do_not_stop_a_deal_with_fewer_than_ten_cards_on_the_table(on_table, rows):
    position = build(run_of("S", on_table), *"-" * 9, stock=rows)
    assert position.table.columns[0].height == on_table
    assert (reason(position, "D") is None) == (on_table < 10)


def test_the_house_rule_deals_onto_empty_columns_for_the_whole_game():
    start = build("-", "9S 2H", stock=["5S", "7H"]).with_deal_on_empty()
    assert face_up(after(start, "D"), 1) == "5S"
    assert after(start, "2-1 D D").table.deal_on_empty
    assert reason(after(start, "D D"), "D") is Reason.NO_DEALS_LEFT
    assert reason(start.with_deal_on_empty(False), "D") is Reason.EMPTY_COLUMN


def test_a_finished_run_leaves_at_once_and_what_it_uncovers_turns_over():
    step = play(build(f"5S | {run_of('H', 13, 3)}", "2H AH"), Shift(1, 0, 2))
    assert (step.finished, step.position.table.finished) == (((0, "H"),), "H")
    assert step.turned == ((0, *cards("5S")),)


@pytest.mark.parametrize(
    "columns", [(run_of("H", 13, 2), "AS"), (f"KH | {run_of('H', 12, 2)}", "AH")]
)
def test_king_to_ace_stays_unless_it_is_all_one_suit_and_face_up(columns):
    assert after(build(*columns), "2-1").table.finished == ""


def test_whole_runs_that_a_file_has_buried_all_leave_when_they_are_uncovered():
    step = play(build(f"5H | {run_of('S')} {run_of('S')} 2H", "3H"), Shift(0, 1))
    assert (step.finished, step.turned) == (((0, "S"), (0, "S")), ((0, *cards("5H")),))


def test_the_eighth_run_wins():
    position = build(run_of("S", 13, 2), "AS", *"-" * 8)
    assert (len(position.table.finished), position.won) == (7, False)
    assert after(position, "2-1").won


def test_a_deal_can_finish_two_runs_at_once():
    position = build(run_of("H", 13, 2), run_of("S", 13, 2), stock=["AH AS"])
    assert play(position, DEAL).finished == ((0, "H"), (1, "S"))


def test_an_illegal_move_in_a_line_says_how_far_the_line_got():
    with pytest.raises(IllegalMove, match=r"move 2 \(D\) is illegal. No deals left") as raised:
        after(build("9S", "TS"), "1-2 D 2-1")
    assert (raised.value.number, raised.value.move) == (2, DEAL)


def situations(key):
    chosen = [case for case in SITUATIONS if key in case]
    return pytest.mark.parametrize("case", chosen, ids=[case["name"] for case in chosen])


@situations("after")
def test_a_reported_situation_ends_as_it_must(case):
    reached, expected = after(case["position"], case["line"]), from_deal_file(case["after"])
    assert (reached.columns, reached.hidden) == (expected.columns, expected.hidden)
    assert reached.stock == expected.stock
    assert sorted(reached.table.finished) == sorted(expected.table.finished)


@situations("refused")
def test_a_reported_refusal_stands(case):
    assert reason(case["position"], case["refused"]) is Reason.EMPTY_COLUMN


@pytest.mark.parametrize("case", [case for case in DEAD_ENDS if case["dead_end"]][1:])
def test_the_legal_moves_reach_as_many_positions_as_another_reading_of_the_rules(case):
    seen, todo = {case["position"]}, [case["position"]]
    while todo:
        position = todo.pop()
        found = {play(position, move).position for move in legal_moves(position.table)} - seen
        seen |= found
        todo += found
    assert len(seen) == case["reachable"]
