import gc
from collections import Counter
from itertools import count, islice

import pytest

from spider.deal_ids import DealId, parse_deal_id
from spider.jobs import run
from spider.moves import DEAL, format_line
from spider.position import replay
from spider.solver.answer import Verdict
from spider.solver.beam.columns import BeamColumn
from spider.solver.solve import Solution, solve, solving
from tests.coach.small_positions import naive_search, small_position
from tests.positions import build, run_of

HARD = parse_deal_id("pysol-4s-14934").opening()
EMPTY = ["-"] * 10


def won(position, positions=200_000, shorten=False):
    solution = solve(position, positions=positions, shorten=shorten)
    assert solution.verdict is Verdict.WINNABLE
    assert replay(position, solution.line).won
    return solution.line


@pytest.mark.parametrize("deal", ["1s-7", "2s-7", "4s-7", "pysol-1s-3", "pysol-4s-1", "kpat-2s-7"])
def test_an_opening_is_won(deal):
    assert won(parse_deal_id(deal).opening()).count(DEAL) == 5


def test_a_win_is_found_from_anywhere_along_a_winning_line():
    opening = DealId(4, 7).opening()
    line = won(opening)
    for played in range(20, len(line), 20):
        assert won(replay(opening, line[:played]))


def test_a_won_position_needs_no_moves_and_no_budget():
    last = build(run_of("S", 13, 2), "AS", *EMPTY[2:])
    cleared = replay(last, won(last))
    assert solve(cleared, positions=0) == Solution(Verdict.WINNABLE)
    assert won(cleared, shorten=True) == ()


def test_with_under_ten_cards_it_deals_onto_empty_columns():
    position = build(run_of("S", 13, 11), *EMPTY[1:], stock=[run_of("S", 10, 1)])
    assert won(position, positions=1000)[0] == DEAL


def test_runs_are_split_to_fill_the_gaps_before_a_deal():
    position = build(
        run_of("S", 13, 2), "KS QS JS TS", *EMPTY[2:], stock=[run_of("S", 9, 1) + " AS"]
    )
    assert won(position, positions=2000).index(DEAL) >= 8


def test_each_win_replays_and_a_naive_search_confirms_each_loss():
    verdicts = Counter()
    for position in map(small_position, range(12)):
        solution = solve(position, positions=50_000)
        verdicts[solution.verdict] += 1
        assert replay(position, solution.line).won or naive_search(position, 3000) is False
    assert verdicts.keys() == {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_a_position_with_no_move_is_unwinnable_at_once():
    solution = solve(build(*["KS"] * 4, *["KH"] * 4, "AS", "AH", suits=2))
    assert (solution.verdict, solution.line) == (Verdict.UNWINNABLE, ())
    assert solution.positions < 5000


def test_a_spent_budget_is_unknown_and_is_overrun_by_one_slice_at_most():
    solution = solve(HARD, positions=6000)
    assert (solution.verdict, solution.line) == (Verdict.UNKNOWN, ())
    assert 6000 <= solution.positions <= 6128


def test_time_spent_paused_does_not_count():
    ticks, paused = count(), 0
    job = solving(HARD, seconds=5, clock=lambda: next(ticks) + paused)
    slices = 0
    for _ in job:
        slices, paused = slices + 1, paused + 1000
    assert slices == 5


def test_progress_rises_in_small_steps():
    progress = list(islice(solving(HARD), 1000))
    steps = [after - before for before, after in zip([0, *progress], progress, strict=False)]
    assert len(steps) == 1000
    assert all(0 < step <= 128 for step in steps)


def test_searches_that_take_turns_do_not_disturb_each_other():
    opening = DealId(2, 8).opening()
    job, other = solving(opening), solving(HARD)
    for _ in range(50):
        next(job), next(other)
    assert run(job).line == won(opening)


def test_cancelling_frees_the_search():
    def columns():
        return sum(isinstance(thing, BeamColumn) for thing in gc.get_objects())

    gc.collect()
    before, job = columns(), solving(HARD)
    list(islice(job, 100))
    assert columns() > before
    job.close()
    assert columns() == before


def test_a_larger_budget_gives_a_shorter_line():
    opening = DealId(2, 7).opening()
    first = len(won(opening))
    some, more = (len(won(opening, budget, shorten=True)) for budget in (8000, 30_000))
    assert more <= some <= first
    assert more < first


def test_shortening_stops_when_no_line_can_be_shorter():
    position = build(run_of("S", 13, 9), run_of("S", 8, 5), run_of("S", 4, 1), *EMPTY[3:])
    solution = solve(position, shorten=True)
    assert format_line(solution.line) in ("2-1x4 3-1x4", "3-2x4 2-1x8")
    assert solution.positions < 100
