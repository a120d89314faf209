import pytest
from hypothesis import given

from spider.cards import PACKS
from spider.fair.features import Context, outline, table_features
from spider.fair.network import (
    WEIGHTS_FILE,
    WIDTH,
    format_weights,
    read_weights,
    trained_network,
)
from spider.fair.piles import after, piles_of
from spider.fair.plan import plan
from spider.fair.search import TRY_EVERYTHING, TURN_A_CARD, disorder, explore, options
from spider.jobs import run
from spider.moves import DEAL, Shift, format_line
from spider.position import replay, walk
from spider.rules import check
from spider.shuffles import own_deal
from tests.fair.test_hints import BLOCKED_DEAL
from tests.positions import DEAD_ENDS, build, positions, run_of


def best(position):
    return run(plan(position.table))[0]


def test_a_plan_gives_its_length_and_purpose():
    idea = best(build("? | 9S 5H 3S", "KH 4S", "KH 6H", "KS TS"))
    assert (format_line(idea.line), idea.reason) == (
        "1-2 1-3 1-4",
        "3 moves: turns over a card in column 1",
    )


def test_a_plan_sees_a_win_to_its_end():
    position = build(run_of("S", 13, 8), "3S 2S AS 7S 6S", "5S 4S", *["-"] * 7)
    assert best(position).reason.endswith("wins the game")
    assert replay(position, best(position).line).won


def test_a_plan_fills_the_gap_and_then_deals():
    filled = replay(BLOCKED_DEAL, best(BLOCKED_DEAL).line)
    assert best(filled).line == (DEAL,)


def test_a_plan_fills_nine_gaps_from_one_run():
    position = build(run_of("S", 13, 2), *["-"] * 9, stock=["AS"])
    while (line := best(position).line) != (DEAL,):
        position = replay(position, line)
    assert not position.table.empty_columns


@pytest.mark.parametrize("case", [case for case in DEAD_ENDS if not case["dead_end"]])
def test_a_plan_finds_the_way_out_that_splits_a_run(case):
    start = case["position"]
    steps = list(walk(start, best(start).line))
    freed = len(steps[-1].position.table.empty_columns) > len(start.table.empty_columns)
    assert freed or any(step.turned or step.finished for step in steps)


def test_a_plan_can_be_paused():
    assert len(list(plan(build("? | 9S 8H 7S", "? | 5H 4S", "? | JH", "-", "-", "-").table))) > 1


@given(positions())
def test_the_search_prices_a_move_at_the_change_that_it_makes(position):
    def cost(piles):
        return sum(map(disorder, piles)) - TRY_EVERYTHING.gap * piles.count(b"")

    piles = piles_of(position.table)
    for hop, change, _ in options(piles, TRY_EVERYTHING):
        assert check(position.table, Shift(*hop)) is None
        assert cost(after(piles, hop)) - cost(piles) == change


@given(positions())
def test_a_search_from_one_move_along_a_line_reaches_its_end_with_less_effort(position):
    start = piles_of(position.table)
    *_, end = explore(start, TURN_A_CARD, 40)
    if len(hops := end.up_to_first_turn()) > 1:
        again = explore(after(start, hops[0]), TURN_A_CARD, 40)
        assert min(node.effort for node in again if node.piles == end.piles) < end.effort


@pytest.mark.parametrize("suits", PACKS)
def test_packed_rows_give_what_plain_arithmetic_does(suits):
    weights, table = read_weights(WEIGHTS_FILE), own_deal(suits, 1).table
    assert format_weights(weights) == WEIGHTS_FILE.read_text(encoding="utf-8")
    piles, context = piles_of(table), Context(table)
    outlines = list(map(outline, piles))
    features = table_features(outlines, context, dealing=True)
    features += [feature for pile in outlines for feature in pile.features]
    *output, bias = weights["output", 1, 5]
    hidden = [max(sum(weights[feature][lane] for feature in features), 0) for lane in range(WIDTH)]
    expected = bias + sum(unit * weight for unit, weight in zip(hidden, output, strict=True))
    assert trained_network().value(piles, context, dealing=True) == expected
