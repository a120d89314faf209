"""Winning deals for the bank: numbers in order, on every core, with none picked or passed over."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from spider.deal_ids import DealId
from spider.jobs import run
from spider.moves import Line
from spider.play.bank import DAILY, DAILY_NUMBERS, SUITS_OF
from spider.solver.answer import Verdict
from spider.solver.beam.lockstep import lockstep
from spider.solver.beam.shortening import ShorteningPass, shortening_round
from spider.solver.solve import solve
from spider.tools.native import can_build
from spider.tools.shortener.twin import compiled_lockstep, library

T = TypeVar("T")

POSITIONS_PER_SUIT = 40_000
# A deal that is not won within its budget gets this many times more before it is left out.
_PERSISTENCE = 50
# By the number of suits: a longer line gets another round, twice as wide, up to so many times.
_LONG_LINE, _MORE_ROUNDS = {1: 87, 2: 101, 4: 130}, 2
_USUAL_FREE, _USUAL_DAILIES = 540, 400


def candidates(part: str, first: int | None, shard: tuple[int, int]) -> list[DealId]:
    """One shard's share of the part's first numbers."""
    start, usual = (DAILY_NUMBERS.start, _USUAL_DAILIES) if part == DAILY else (1, _USUAL_FREE)
    index, shards = shard
    numbers = range(start, start + (first or usual))[index - 1 :: shards]
    return [DealId(SUITS_OF[part], number) for number in numbers]


def win_each(deals: Sequence[DealId], positions: int | None, jobs: int | None) -> Iterator[Line]:
    """A short winning line for each deal in turn, or an empty one."""
    return on_cores(partial(_win, positions=positions), deals, jobs)


def fastest_pass() -> ShorteningPass:
    return compiled_lockstep if can_build(library) else lockstep


def win_each_at_width(
    deals: Sequence[DealId], width: int, search: ShorteningPass, jobs: int | None
) -> Iterator[Line]:
    """As `win_each`, by the shortener's passes at one width, with no narrow ones first."""
    return on_cores(partial(_win_at_width, width=width, search=search), deals, jobs)


def on_cores(work: Callable[[DealId], T], deals: Sequence[DealId], jobs: int | None) -> Iterator[T]:
    """The work's result for each deal in turn."""
    if jobs == 1 or len(deals) < 2:
        yield from map(work, deals)
        return
    processes = min(jobs or multiprocessing.cpu_count(), len(deals))
    # Ctrl+C is for this process alone, which then ends the others.
    with multiprocessing.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, deals)


def _win(deal: DealId, positions: int | None) -> Line:
    opening, budget = deal.opening(), positions or POSITIONS_PER_SUIT * deal.suits
    solution = solve(opening, positions=budget, shorten=True)
    if solution.verdict is Verdict.UNKNOWN:
        solution = solve(opening, positions=budget * _PERSISTENCE)
    return solution.line


def _win_at_width(deal: DealId, width: int, search: ShorteningPass) -> Line:
    opening = deal.opening()
    line = run(shortening_round(opening, (), width, 0, search=search))
    line = line or solve(opening, positions=POSITIONS_PER_SUIT * deal.suits * _PERSISTENCE).line
    for turn in range(1, _MORE_ROUNDS + 1):
        if len(line) > _LONG_LINE[deal.suits]:
            line = run(shortening_round(opening, line, width << turn, turn, search=search))
    return line
