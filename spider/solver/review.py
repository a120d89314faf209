"""Where did the win slip away, and could that have been seen?"""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import TypeAlias, TypeVar

from spider.fair.plan import plan
from spider.jobs import Job, within
from spider.moves import DEAL, Move
from spider.position import Position, Step, walk
from spider.solver.answer import Verdict
from spider.solver.coach import Coach
from spider.solver.findings import Chance, Findings
from spider.solver.knowledge import Route

_FIRST_LOOK_SECONDS = 0.25
_PATIENCE_GROWS_BY = 3

_Result = TypeVar("_Result")
# Yields the findings so far, and the final ones last. It has no time limit but its caller's.
Reviewing: TypeAlias = Iterator[Findings]


def settle_last(coach: Coach, route: Route) -> Reviewing:
    """Settle the position at the end of the route."""
    yield from _showing(coach.knowledge.findings(route), coach.ask(route))
    yield coach.knowledge.findings(route)


def narrow(coach: Coach, route: Route) -> Reviewing:
    """Close in on the move that lost the game, with more patience at each pass."""
    found, seconds = coach.knowledge.findings(route), _FIRST_LOOK_SECONDS
    while found.unsettled:
        too_hard: list[int] = []
        while (moves := _worth_asking(found, too_hard)) is not None:
            yield from _showing(found, within(coach.ask(route.up_to(moves)), seconds))
            found = coach.knowledge.findings(route)
            too_hard = [hard for hard in (*too_hard, moves) if hard in found.unsettled]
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
    steps, reason = yield from _showing(found, _fair_play(position, played))
    if steps:
        advised = Route(fork.positions[0], (*fork.steps, *steps))
        answer = yield from _showing(found, coach.ask(advised))
        if answer.verdict is Verdict.WINNABLE:
            line = (*(step.move for step in steps), *answer.line)
            yield replace(found, line=line, chance=Chance.VISIBLE, reason=reason)
            return
    unseen = position.table.face_down or position.table.deals_left
    yield replace(found, chance=Chance.HIDDEN if unseen else Chance.DEEP)


def _worth_asking(found: Findings, too_hard: list[int]) -> int | None:
    """Halve what is unsettled. Where that was too hard, try the stretches on either side."""
    unsettled = found.unsettled
    if not unsettled:
        return None
    if not too_hard:
        # The last position first: it is mostly quick, and may settle them all.
        return unsettled[-1] if found.lost is None else unsettled[len(unsettled) // 2]
    before = range(unsettled.start, min(too_hard))
    after = range(max(too_hard) + 1, unsettled.stop)
    stretch = max(before, after, key=len)
    return stretch[len(stretch) // 2] if stretch else None


def _fair_play(position: Position, played: Move) -> Job[tuple[list[Step], str]]:
    """What Plan does up to its first new card, and why. No steps if it runs out of ideas first.

    Where the player dealt, it goes on to its own deal: putting that off is not yet avoiding it.
    """
    steps: list[Step] = []
    reasons = []
    while advice := (yield from plan(position.table)):
        reasons.append(advice[0].reason)
        for step in walk(position, advice[0].line):
            steps.append(step)
            position = step.position
            if position.won or step.move == DEAL or (step.turned and played != DEAL):
                return steps, reasons[0]
    return [], ""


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
