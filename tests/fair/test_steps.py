import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spider.cards import RANKS
from spider.fair.steps import in_steps, step_destinations
from spider.moves import Shift
from spider.position import walk
from tests.positions import build, run_of


def stack(pieces):
    """From the queen down, in alternating suits."""
    return " ".join(RANKS[11 - place] + "SH"[place % 2] for place in range(pieces))


def assert_moves_only_the_stack(position, source, count, target, line):
    steps = list(walk(position, line))
    expected = list(position.columns)
    expected[target] += expected[source][-count:]
    expected[source] = expected[source][:-count]
    if steps[-1].finished:
        expected[target] = expected[target][:-13]
    assert steps[-1].position.columns == tuple(expected)
    assert not any(step.finished for step in steps[:-1])


@pytest.mark.parametrize(("gaps", "most", "moves"), [(0, 1, 1), (1, 2, 3), (2, 4, 9), (3, 8, 27)])
def test_each_empty_column_doubles_the_pieces_that_can_move(gaps, most, moves):
    position = build(f"? | {stack(most)}", "KS", *["-"] * gaps)
    line = in_steps(position.table, 0, most, 1)
    assert len(line) == moves
    assert_moves_only_the_stack(position, 0, most, 1, line)
    one_more = build(f"? | {stack(most + 1)}", "KS", *["-"] * gaps)
    assert in_steps(one_more.table, 0, most + 1, 1) is None


def test_spare_parents_move_more_and_need_no_empty_column():
    position = build(f"? | {stack(3)}", "KS", "QH", "JS")
    assert_moves_only_the_stack(position, 0, 3, 1, in_steps(position.table, 0, 3, 1))
    position = build(f"? | {stack(4)}", "KS", "JS", "-")
    assert_moves_only_the_stack(position, 0, 4, 1, in_steps(position.table, 0, 4, 1))


def test_a_run_is_split_where_only_that_reaches_a_spare_parent():
    position = build("? | QS JH TH 9S", "KS", "JS", "-")
    line = in_steps(position.table, 0, 4, 1)
    assert_moves_only_the_stack(position, 0, 4, 1, line)


def test_cards_are_never_parked_where_they_would_finish_a_run():
    assert in_steps(build("? | 3H 2S AS", "4H", run_of("S", 13, 3)).table, 0, 3, 1) is None
    assert in_steps(build("? | 3H 2S AS", "4H", run_of("S", 12, 3)).table, 0, 3, 1)


def test_the_last_step_may_finish_a_run():
    position = build("? | 2S AS", run_of("S", 13, 3))
    assert_moves_only_the_stack(position, 0, 2, 1, in_steps(position.table, 0, 2, 1))


def test_a_run_moves_in_one_step():
    assert in_steps(build("7S 6S", "8H").table, 0, 2, 1) == (Shift(0, 1, 2),)


@pytest.mark.parametrize(
    ("source", "count", "target"),
    [(0, 3, 1), (0, 4, 2), (0, 9, 2), (0, 0, 2), (0, 2, 0), (0, 2, 9), (0, 2, 10), (10, 1, 2)],
)
def test_only_a_falling_stack_moves_and_only_to_a_column_that_takes_it(source, count, target):
    table = build("? | 2H 7S 6H", "8S", "-", "-").table
    assert in_steps(table, source, count, target) is None


def test_destinations_come_in_tap_order_and_only_if_they_can_be_reached():
    assert list(step_destinations(build("? | 7S 6H", "8H", "-", "8S").table, 0, 2)) == [3, 1]
    assert list(step_destinations(build("? | 7S 6H", "-", "8H", "-").table, 0, 2)) == [2, 1, 3]


@st.composite
def stacks_to_move(draw):
    head = draw(st.integers(2, 13))
    count = draw(st.integers(2, head))
    cards = " ".join(
        RANKS[head - 1 - place] + draw(st.sampled_from("SH")) for place in range(count)
    )
    ranks = draw(st.lists(st.sampled_from(RANKS), max_size=4, unique=True))
    others = [rank + "S" for rank in ranks] + ["-"] * draw(st.integers(0, 3))
    others += [RANKS[head] + "H"] if head < 13 else []
    under = draw(st.sampled_from(["", "? | ", "AH "]))
    return build(under + cards, *draw(st.permutations(others)), suits=2), count


@settings(max_examples=150)
@given(stacks_to_move())
def test_every_move_in_steps_replays_as_legal_single_moves(case):
    position, count = case
    lines = {target: in_steps(position.table, 0, count, target) for target in range(10)}
    assert step_destinations(position.table, 0, count).items() <= lines.items()
    for target, line in lines.items():
        if line:
            assert_moves_only_the_stack(position, 0, count, target, line)
