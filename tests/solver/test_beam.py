from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.deal_ids import DealId
from spider.jobs import run
from spider.moves import DEAL, Shift
from spider.position import play, replay, walk
from spider.solver.beam import find_win, passes
from spider.solver.beam import sweep as stages
from spider.solver.beam.columns import KEY, BeamColumns, single
from spider.solver.beam.sweep import sweep
from spider.solver.beam.weights import blend, jittered
from tests.positions import build, games, late_positions, run_of

WEIGHTS = blend(50)


def moved(stacks, columns, move, stock):
    """The beam's own account of a move."""
    if move == DEAL:
        return [stacks.put(*pair) for pair in zip(columns, map(single, stock[0]), strict=True)]
    source, after = columns[move.source], list(columns)
    whole = move.count == source.high - source.low + 1
    rest, run = (
        (source.below, source.lifted) if whole else stacks.split(source, source.low + move.count)
    )
    after[move.source], after[move.target] = rest, stacks.put(columns[move.target], run)
    return after


@given(games())
def test_stacks_follow_the_rules_engine_move_for_move(game):
    position, line = game
    stacks = BeamColumns(WEIGHTS, ())
    columns = stacks.read(position)
    for step in walk(position, line):
        columns, position = moved(stacks, columns, step.move, position.stock), step.position
        assert columns == stacks.read(position)


@given(late_positions(), st.booleans())
def test_every_line_that_a_pass_finds_survives_its_replay(position, every_split):
    with patch.object(stages, "replay", wraps=replay) as replayed:
        line = run(sweep(position, WEIGHTS, 6, every_split=every_split))
    assert replayed.call_count == (line is not None)
    if line is not None:
        assert replay(position, line).won
        assert len(line) >= passes.fewest_moves(position)


@pytest.mark.parametrize("line", [(), (Shift(0, 0),)])
def test_a_line_that_the_rules_do_not_confirm_is_withheld(line):
    with patch.object(stages, "_line", return_value=line):
        assert run(sweep(DealId(1, 1).opening(), WEIGHTS, 4)) is None


def test_the_order_of_columns_matters_only_while_there_are_deals_left():
    position = build(run_of("S", 13, 2), "AS", *"-" * 8)
    swapped = play(position, Shift(1, 5)).position

    def keys(coming):
        stacks = BeamColumns(WEIGHTS, coming)
        return {sum(stack.value for stack in stacks.read(p)) & KEY for p in (position, swapped)}

    assert len(keys(())) == 1
    assert len(keys(DealId(1, 1).opening().stock[0])) == 2


def test_passes_stop_widening_but_keep_differing():
    tried = []

    def failing(position, weights, width, every_split=False, patient=False):
        tried.append((weights, width, every_split))
        yield 1

    with patch.object(passes, "sweep", failing):
        search = find_win(DealId(4, 1).opening())
        for _ in range(100):
            next(search)
    assert max(width for _, width, _ in tried) == passes.WIDEST
    assert 15 < sum(every_split for _, _, every_split in tried) < 25
    assert len(set(tried)) == 100


def test_jitter_repeats_and_leaves_the_price_of_a_move_alone():
    assert jittered(WEIGHTS, 3) == jittered(WEIGHTS, 3) != jittered(WEIGHTS, 4)
    assert jittered(WEIGHTS, 3).move == WEIGHTS.move
