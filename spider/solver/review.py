"""Where did the win slip away, and could that have been seen?"""

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias, TypeVar

from spider.fair.plan import plan
from spider.jobs import Job, within
from spider.moves import DEAL, Move
from spider.position import Position, Step, walk
from spider.solver.answer import Verdict
from spider.solver.coach import SEARCHES_KEPT, Coach
from spider.solver.findings import Chance, Findings
from spider.solver.knowledge import Route

_FIRST_LOOK_SECONDS = 0.15
_PATIENCE_GROWS_BY = 1.5
_PATIENCE_FOR_A_LOSS = 4
_CAREFUL_STRIDES = 32  # to cross what is left, once one stride has gone too far

_Result = TypeVar("_Result")
# Yields the findings so far, and the final ones last. It has no time limit but its caller's.
Reviewing: TypeAlias = Iterator[Findings]


def settle_last(coach: Coach, route: Route) -> Reviewing:
    """Settle the position at the end of the route."""
    yield from _showing(coach.knowledge.findings(route), coach.ask(route))
    yield coach.knowledge.findings(route)


def narrow(coach: Coach, route: Route) -> Reviewing:
    """Close in on the move that lost the game from both sides, with more patience at each pass."""
    seconds = _FIRST_LOOK_SECONDS
    while (found := coach.knowledge.findings(route)).unsettled:
        yield found
        yield from _prove_losses(coach, route, seconds * _PATIENCE_FOR_A_LOSS)
        yield from _find_wins(coach, route, seconds)
        seconds *= _PATIENCE_GROWS_BY
    yield found


def review(coach: Coach, route: Route) -> Reviewing:
    """`narrow`, and then whether fair help would have kept the win."""
    yield from narrow(coach, route)
    found = coach.knowledge.findings(route)
    if found.losing_move is None:
        return
    fork = route.up_to(found.losing_move - 1)
    position, played = fork.positions[-1], route.steps[len(fork)].move
    steps = yield from _showing(found, _fair_play(position, played))
    if steps:
        advised = Route(fork.positions[0], (*fork.steps, *steps))
        answer = yield from _showing(found, coach.ask(advised))
        if answer.verdict is Verdict.WINNABLE:
            line = (*(step.move for step in steps), *answer.line)
            yield replace(found, line=line, chance=Chance.VISIBLE)
            return
    unseen = position.table.face_down or position.table.deals_left
    yield replace(found, chance=Chance.HIDDEN if unseen else Chance.DEEP)


def _prove_losses(coach: Coach, route: Route, seconds: float) -> Reviewing:
    """Backwards from the end, in growing strides: the earlier a loss, the harder its proof."""
    stride, too_early = 1, -1
    while (found := coach.knowledge.findings(route)).unsettled:
        moves = max(found.unsettled.stop - stride, found.unsettled.start)
        if moves <= too_early:
            return
        yield from _showing(found, within(coach.refute(route.positions[moves]), seconds))
        if coach.knowledge.verdict(route.positions[moves]) is not Verdict.UNWINNABLE:
            if too_early >= 0 and stride == 1:
                return
            too_early = moves
        if too_early < 0:
            stride *= 2
        else:
            stride = 1 + (found.unsettled.stop - too_early) // _CAREFUL_STRIDES


def _find_wins(coach: Coach, route: Route, seconds: float) -> Reviewing:
    """Try positions all over the unsettled stretch, since a win may be easy to find anywhere."""
    tried: list[int] = []
    while len(tried) < SEARCHES_KEPT:
        found = coach.knowledge.findings(route)
        unsettled = found.unsettled
        if not (untried := [moves for moves in unsettled if moves not in tried]):
            return
        if len(tried) == 1 and route.positions[untried[-1]] in coach.irrefutable:
            moves = untried[-1]  # not lost even in the easier game, and a win here settles all
        elif len(tried) == SEARCHES_KEPT - 1:
            moves = untried[0]  # where a known win is most likely to be mended
        else:
            cuts = [
                unsettled.start - 1,
                *sorted(n for n in tried if n in unsettled),
                unsettled.stop,
            ]
            widest = max((range(before + 1, after) for before, after in pairwise(cuts)), key=len)
            moves = widest[len(widest) // 2]
        yield from _showing(found, within(coach.seek(route.up_to(moves)), seconds))
        if coach.knowledge.verdict(route.positions[moves]) is Verdict.UNKNOWN:
            tried.append(moves)


def _fair_play(position: Position, played: Move) -> Job[list[Step]]:
    """What Plan does up to its first new card. No steps if it runs out of ideas first.

    Where the player dealt, it goes on to its own deal: putting that off is not yet avoiding it.
    """
    steps: list[Step] = []
    while advice := (yield from plan(position.table, quick=True)):
        for step in walk(position, advice[0].line):
            steps.append(step)
            position = step.position
            if position.won or step.move == DEAL or (step.turned and played != DEAL):
                return steps
    return []


def _showing(found: Findings, job: Job[_Result]) -> Generator[Findings, None, _Result]:
    """The job, with the findings so far as its progress."""
    try:
        while True:
            next(job)
            yield found
    except StopIteration as stop:
        result: _Result = stop.value
        return result
    finally:
        job.close()
