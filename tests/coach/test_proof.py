"""The complete search says "unwinnable" only when it is so."""

from collections import Counter
from functools import partial
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spider.deal_ids import DealId
from spider.jobs import run
from spider.moves import DEAL, parse_line
from spider.position import replay
from spider.rules import legal_moves
from spider.solver.answer import Verdict
from spider.solver.beam.sweep import sweep
from spider.solver.beam.weights import blend
from spider.solver.easier_game.search import is_lost, reachable
from spider.solver.knowledge import route_of
from spider.solver.proof import prove, try_every_move
from tests.coach.fitting import fits
from tests.coach.samples import BLUNDER, FORK, HASTE, HASTY_DEAL
from tests.coach.small_positions import naive_search, position_with_a_gap, small_position
from tests.odd_positions import ODD, odd_position
from tests.play.devices import WINS
from tests.positions import DEAD_ENDS, build, late_positions, random_line, run_of


@settings(max_examples=50)
@given(st.integers(0, 2**32), st.booleans())
def test_the_complete_search_agrees_with_a_naive_one(seed, dealing):
    position = small_position(seed, dealing)
    answers = [run(search(position, 1500)) for search in (prove, try_every_move)]
    verdicts = {answer.verdict for answer in answers}
    assert not {Verdict.WINNABLE, Verdict.UNWINNABLE} <= verdicts
    for answer in answers:
        assert replay(position, answer.line).won == (answer.verdict is Verdict.WINNABLE)
    assert (verdicts == {Verdict.UNWINNABLE}) or naive_search(position, 120) is not False
    if Verdict.UNWINNABLE in verdicts:
        assert run(sweep(position, blend(50), 20)) is None


def _verdict(position):
    lost, line = run(is_lost(position, 500)), run(sweep(position, blend(50), 20))
    assert not (lost and line)
    return Verdict.UNWINNABLE if lost else Verdict.WINNABLE if line else Verdict.UNKNOWN


@pytest.mark.parametrize("dealing", [False, True])
def test_small_positions_go_both_ways(dealing):
    verdicts = Counter(_verdict(small_position(n, dealing)) for n in range(20))
    assert verdicts[Verdict.WINNABLE] >= 3
    assert verdicts[Verdict.UNWINNABLE] >= 3


@pytest.mark.parametrize("deal", [deal for deal in WINS if deal.number in (1, 5)], ids=str)
def test_no_position_on_a_winning_line_is_called_lost(deal):
    positions = route_of(deal.opening(), WINS[deal]).positions
    assert not any(run(is_lost(position, 100)) for position in positions[::2])


@given(late_positions())
def test_the_easier_game_is_not_lost_where_a_win_exists(position):
    if run(try_every_move(position, 1500)).verdict is Verdict.WINNABLE:
        assert not run(is_lost(position, 300))


@pytest.mark.parametrize(
    "table",
    [
        small_position,
        partial(small_position, dealing=True),
        lambda seed: position_with_a_gap(seed).with_deal_on_empty(),
        odd_position,
    ],
    ids=["no deal", "a deal", "a deal onto a gap", "any deal file"],
)
def test_the_easier_game_reaches_whatever_real_moves_reach(table):
    checked = 0
    for seed in range(40):
        start = table(seed)
        outlines = list(islice(reachable(start), 100))
        if len(outlines) < 100:
            lines = [random_line(start, seed, 25), [DEAL] * (DEAL in legal_moves(start.table))]
            for position in {p for line in lines for p in route_of(start, line).positions}:
                assert any(fits(outline, position) for outline in outlines)
            checked += 1
    assert checked >= 3


def test_the_easier_game_settles_what_is_too_large_to_try_move_by_move():
    positions = [small_position(seed, dealing=True) for seed in range(12)]
    lost = [position for position in positions if run(is_lost(position, 500))]
    assert Verdict.UNKNOWN in {run(try_every_move(position, 500)).verdict for position in lost}


@pytest.mark.parametrize("case", [case for case in DEAD_ENDS if case["dead_end"]][:12])
def test_a_dead_end_is_proved_lost(case):
    assert run(prove(case["position"])).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("search", [prove, try_every_move])
def test_one_move_can_be_the_difference(search):
    assert replay(FORK, run(search(FORK, 5000)).line).won
    lost = replay(FORK, parse_line(BLUNDER))
    assert run(search(lost, 5000)).verdict is Verdict.UNWINNABLE


def test_a_position_in_mid_deal_can_be_proved_lost():
    lost = replay(HASTY_DEAL.opening(), parse_line(HASTE))
    assert run(prove(lost)).verdict is Verdict.UNWINNABLE


def test_a_card_dealt_onto_its_own_suit_can_finish_a_run():
    columns = [*[f"{run_of('S', 12, 2)} | AS"] * 7, run_of("S", 13, 6), "4S", "2S"]
    position = build(*columns, stock=["KS " * 7 + "5S 3S AS"], suits=1)
    assert replay(position, parse_line("D 9-8x2 10-8x2")).table.finished == "S"
    assert any(outline.finished for outline in reachable(position))


def test_with_fewer_cards_than_columns_the_deal_goes_ahead_over_gaps():
    position = build("KS QS JS", *"-" * 9, stock=[run_of("S", 10)])
    answer = run(prove(position))
    assert DEAL in answer.line
    assert replay(position, answer.line).won


def test_a_search_that_runs_out_of_room_says_unknown():
    assert run(prove(DealId(4, 1).opening(), 300)).verdict is Verdict.UNKNOWN


def test_a_buried_whole_run_leaves_when_it_is_uncovered():
    position = ODD["two buried runs, one on the other"]
    assert replay(position, run(prove(position)).line).won


def test_with_no_deal_left_the_order_of_the_gaps_adds_no_positions():
    position = build("? " * 96 + "| " + "KS " * 8, *"-" * 9, suits=1)
    assert run(try_every_move(position, 1000)).verdict is Verdict.UNWINNABLE


def test_a_position_can_be_proved_lost_though_it_holds_a_whole_run():
    assert run(prove(build(f"{run_of('S')} 5S"))).verdict is Verdict.UNWINNABLE
