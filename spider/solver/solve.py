"""The solver as its callers see it: a position in, a verdict and a line out."""

import math
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

from spider.jobs import Job, run
from spider.moves import Line
from spider.position import Position
from spider.solver.answer import Answer, Verdict
from spider.solver.beam import find_shorter, find_win
from spider.solver.beam.mover import Search
from spider.solver.proof import prove

DEFAULT_SECONDS = 10

# The beam looks at this many positions alone, which settles most positions that can be won.
_HEAD_START = 4000
# After that the complete search has one turn for so many of the beam's positions, by the number
# of deals left: early in a game it has little hope of an answer.
_BETWEEN_PROOF_TURNS = (100, 100, 150, 400, 1500, 4000)
_POSITIONS_PER_PROOF_TURN = 100


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    line: Line = ()  # the moves that win, replayed under the rules
    positions: int = 0  # how many the search looked at


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    positions: int | None = None,
    shorten: bool = False,
) -> Solution:
    """Look for a win, seeing every card, until the answer is known or a budget runs out.

    With neither budget it has ten seconds. With only `positions`, the answer is the same on every
    machine. `shorten` spends what is left of the budget on a shorter line.
    """
    if seconds is None and positions is None:
        seconds = DEFAULT_SECONDS
    return run(solving(position, seconds=seconds, positions=positions, shorten=shorten))


def solving(
    position: Position,
    *,
    seconds: float | None = None,
    positions: int | None = None,
    shorten: bool = False,
    clock: Callable[[], float] = time.perf_counter,
) -> Job[Solution]:
    """`solve` as a job that yields the positions so far. Time spent paused does not count."""
    best = Answer(Verdict.WINNABLE if position.won else Verdict.UNKNOWN)

    def shorter(line: Line) -> None:
        nonlocal best
        best = Answer(Verdict.WINNABLE, line)

    def searching() -> Search[None]:
        nonlocal best
        best = yield from _decide(position)
        if shorten and best.verdict is Verdict.WINNABLE:
            yield from find_shorter(position, best.line, shorter)

    spent, time_left = 0, math.inf if seconds is None else seconds
    with closing(searching()) as search:
        while time_left > 0 and (positions is None or spent < positions):
            started = clock()
            more = next(search, None)
            if more is None:
                break
            spent, time_left = spent + more, time_left - (clock() - started)
            yield spent
    return Solution(best.verdict, best.line, spent)


def _decide(position: Position) -> Search[Answer]:
    """The beam and the complete search by turns, until one of them knows."""
    between_turns = _BETWEEN_PROOF_TURNS[min(len(position.stock), len(_BETWEEN_PROOF_TURNS) - 1)]
    until_turn: float = _HEAD_START
    with closing(find_win(position)) as beam, closing(prove(position)) as proof:
        while True:
            try:
                more = next(beam)
            except StopIteration as stop:
                return Answer(Verdict.WINNABLE, stop.value)
            yield more
            until_turn -= more
            if until_turn > 0:
                continue
            until_turn += between_turns
            try:
                next(proof)
            except StopIteration as stop:
                answer: Answer = stop.value
                if answer.verdict is not Verdict.UNKNOWN:
                    return answer
                until_turn = math.inf
            yield _POSITIONS_PER_PROOF_TURN
