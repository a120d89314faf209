"""Winning deals for the bank: numbers in order, on every core, with none picked or passed over."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from spider.deal_ids import DealId
from spider.moves import Line
from spider.play.bank import DAILY, DAILY_NUMBERS, SUITS_OF
from spider.solver.answer import Verdict
from spider.solver.solve import solve

T = TypeVar("T")

POSITIONS_PER_SUIT = 40_000
# A deal that is not won within its budget gets this many times more before it is left out.
_PERSISTENCE = 50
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
