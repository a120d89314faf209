"""The solver as its callers see it: a position in, a verdict and a line out."""

import time
from dataclasses import dataclass

from spider.jobs import Job, run
from spider.moves import Line
from spider.position import Position
from spider.solver.answer import Verdict
from spider.solver.beam import find_win


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    line: Line = ()  # the moves that win, replayed under the rules
    positions: int = 0  # how many the search looked at


def solve(
    position: Position,
    *,
    seconds: float | None = 10,
    positions: int | None = None,
    shorten: bool = False,
) -> Solution:
    """Look for a win until one is found or a budget runs out."""
    return run(solving(position, seconds=seconds, positions=positions, shorten=shorten))


def solving(
    position: Position,
    *,
    seconds: float | None = None,
    positions: int | None = None,
    shorten: bool = False,
) -> Job[Solution]:
    """`solve` as a job, which yields the number of positions so far."""
    start, spent, job = time.monotonic(), 0, find_win(position)
    while (seconds is None or time.monotonic() - start < seconds) and spent != positions:
        try:
            next(job)
        except StopIteration as stop:
            return Solution(Verdict.WINNABLE, stop.value, spent)
        spent += 1
        yield spent
    return Solution(Verdict.UNKNOWN, (), spent)
