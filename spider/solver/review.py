"""Where did the win slip away, and could that have been seen?"""

from collections.abc import Generator
from dataclasses import replace
from itertools import count
from typing import TypeAlias, TypeVar

from spider.fair.plan import plan
from spider.jobs import Job, within
from spider.moves import DEAL, Move
from spider.position import Position, Step, walk
from spider.solver.answer import Verdict
from spider.solver.coach import Coach
from spider.solver.findings import Chance, Findings
from spider.solver.knowledge import Knowledge, Route

_FIRST_LOOK_SECONDS = 0.25
_PATIENCE_GROWS_BY = 3

_Result = TypeVar("_Result")
Reviewing: TypeAlias = Generator[Findings, None, Findings]


def narrow(coach: Coach, route: Route) -> Reviewing:
    """Close in on the move that lost the game, yielding what is known so far.

    It ends when every position on the route is settled, so its caller sets the time limit.
    """
    coach.knowledge.connect(route)
    for attempt in count():
        seconds = _FIRST_LOOK_SECONDS * _PATIENCE_GROWS_BY**attempt
        too_hard: list[int] = []
        found = _findings(coach.knowledge, route)
        if not found.unsettled:
            break
        while (moves := _worth_asking(found, too_hard)) is not None:
            yield from _showing(found, within(coach.ask(route.up_to(moves)), seconds))
            coach.knowledge.connect(route)
            found = _findings(coach.knowledge, route)
            too_hard = [hard for hard in (*too_hard, moves) if hard in found.unsettled]
    return found


def review(coach: Coach, route: Route) -> Reviewing:
    """`narrow`, and then whether fair help would have kept the win."""
    found = yield from narrow(coach, route)
    if found.winnable is None or found.lost is None:
        return found
    fork = route.up_to(found.winnable)
    position, played = fork.positions[-1], route.steps[found.winnable].move
    steps, reason = yield from _showing(found, _fair_play(position, played))
    if steps:
        advised = Route(fork.positions[0], (*fork.steps, *steps))
        answer = yield from _showing(found, coach.ask(advised))
        if answer.verdict is Verdict.WINNABLE:
            line = (*(step.move for step in steps), *answer.line)
            return replace(found, line=line, chance=Chance.VISIBLE, reason=reason)
    hidden = position.table.face_down or position.table.deals_left
    return replace(found, chance=Chance.HIDDEN if hidden else Chance.DEEP)


def _findings(knowledge: Knowledge, route: Route) -> Findings:
    winnable = knowledge.last_winnable(route)
    line = () if winnable is None else knowledge.answer(route.positions[winnable]).line
    return Findings(len(route), winnable, knowledge.first_lost(route), line)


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
