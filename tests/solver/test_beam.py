from itertools import islice
from unittest.mock import patch

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from spider.deal_ids import DealId
from spider.jobs import run
from spider.moves import DEAL, Shift
from spider.position import play, replay, walk
from spider.solver.beam import find_win, passes
from spider.solver.beam import sweep as stages
from spider.solver.beam.columns import KEY, BeamColumns, single
from spider.solver.beam.shortening import fewest_moves
from spider.solver.beam.sweep import sweep
from spider.solver.beam.weights import blend, jittered
from tests.coach.small_positions import small_position
from tests.odd_positions import ODD
from tests.positions import build, games, late_positions, run_of

WEIGHTS = blend(50)


def moved(maker, columns, move, stock):
    """The beam's own account of a move."""
    if move == DEAL:
        return [maker.put(*pair) for pair in zip(columns, map(single, stock[0]), strict=True)]
    source, after = columns[move.source], list(columns)
    whole = move.count == source.high - source.low + 1
    rest, run = (
        (source.below, source.lifted) if whole else maker.split(source, source.low + move.count)
    )
    after[move.source], after[move.target] = rest, maker.put(columns[move.target], run)
    return after


@given(games())
def test_the_beams_columns_follow_the_rules_engine_move_for_move(game):
    position, line = game
    maker = BeamColumns(WEIGHTS, ())
    columns = maker.read(position)
    for step in walk(position, line):
        columns, position = moved(maker, columns, step.move, position.stock), step.position
        assert columns == maker.read(position)


@given(late_positions(), st.booleans())
def test_a_pass_wins_a_roomy_position_by_a_line_that_the_rules_confirm(position, every_split):
    assume(len(position.table.empty_columns) >= 3)
    line = run(sweep(position, WEIGHTS, 12, every_split=every_split))
    assert replay(position, line).won
    assert len(line) >= fewest_moves(position)


@pytest.mark.parametrize(
    "name",
    [
        "two buried runs, one on the other",
        "a buried run under a run that is one card short",
        "a buried run that alone stops the deal",
    ],
)
def test_a_pass_wins_past_a_buried_whole_run(name):
    assert replay(ODD[name], run(sweep(ODD[name], WEIGHTS, 12))).won


@pytest.mark.parametrize("line", [(), (Shift(0, 0),)])
def test_a_line_that_the_rules_do_not_confirm_is_withheld(line):
    with patch.object(stages, "line_of", return_value=line):
        assert run(sweep(DealId(1, 1).opening(), WEIGHTS, 4)) is None


def test_the_order_of_columns_matters_only_while_there_are_deals_left():
    position = build(run_of("S", 13, 2), "AS", *"-" * 8)
    swapped = play(position, Shift(1, 5)).position

    def keys(coming):
        maker = BeamColumns(WEIGHTS, coming)
        return {sum(column.value for column in maker.read(p)) & KEY for p in (position, swapped)}

    assert len(keys(())) == 1
    assert len(keys(DealId(1, 1).opening().stock[0])) == 2


def test_a_position_that_needs_an_idle_split_is_won_by_a_later_pass():
    position = small_position(388, dealing=True)
    assert run(sweep(position, WEIGHTS, 200, patient=True)) is None
    with pytest.raises(StopIteration) as stop:
        search = find_win(position)
        for _ in range(5000):
            next(search)
    assert replay(position, stop.value.value).won


def test_passes_stop_widening_but_keep_differing():
    weights, widths = zip(*islice(passes.hard_settings(30, False), 100), strict=True)
    assert list(widths) == sorted(widths)
    assert widths[0] < widths[50] == widths[-1] == passes.WIDEST
    assert len(set(weights)) == 100


def test_jitter_repeats_and_leaves_the_price_of_a_move_alone():
    assert jittered(WEIGHTS, 3) == jittered(WEIGHTS, 3) != jittered(WEIGHTS, 4)
    assert jittered(WEIGHTS, 3).move == WEIGHTS.move
