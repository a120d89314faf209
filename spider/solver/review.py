"""Where did the win slip away, and could that have been seen?"""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import TypeAlias, TypeVar

from spider.fair.plan import plan
from spider.jobs import Job
from spider.moves import DEAL, Move
from spider.position import Position, Step, walk
from spider.solver.answer import Verdict
from spider.solver.coach import Coach
from spider.solver.findings import Chance, Findings
from spider.solver.knowledge import Route

_FIRST_PROOF_SLICES = 20  # of a proof's work, in the first round
_PATIENCE_GROWS_BY = 1.25
_MOST_PATIENCE = 30  # rounds after which it grows no more
_CAREFUL_STRIDES = 32  # to cross what is left, once one stride has gone too far
_TRIES_FOR_A_WIN = 3  # in a round
_NEXT_MOVES = 2  # of the player's, from which a new win is rejoined
_GOLDEN = 0.618  # its multiples spread evenly, so each round tries other positions
# Where no clock sets a limit: the rounds spent on finding the very move, and on a long stretch.
_ROUNDS, _MOST_ROUNDS = 14, 21

_Result = TypeVar("_Result")
# Yields the findings so far, and the final ones last. It has no time limit but its caller's.
Reviewing: TypeAlias = Iterator[Findings]


def settle_last(coach: Coach, route: Route) -> Reviewing:
    """Settle the position at the end of the route."""
    yield from _showing(coach.knowledge.findings(route), coach.ask(route))
    yield coach.knowledge.findings(route)


def narrow(coach: Coach, route: Route) -> Reviewing:
    """Close in on the move that lost the game from both sides, with more patience in each round."""
    coach.knowledge.connect_both_ways(route)
    end = route.positions[-1]
    while (found := coach.knowledge.findings(route)).unsettled:
        yield found
        patience = _PATIENCE_GROWS_BY ** min(coach.rounds[end], _MOST_PATIENCE)
        yield from _prove_losses(coach, route, int(_FIRST_PROOF_SLICES * patience))
        while (yield from _find_a_win(coach, route, coach.rounds[end])):
            yield from _follow_up(coach, route)
        coach.rounds[end] += 1
    yield found


def point_of_no_return(route: Route) -> Reviewing:
    """`narrow` for a set amount of work, so that every machine finds the same."""
    coach, end = Coach(), route.positions[-1]
    for found in narrow(coach, route):
        yield found
        if coach.rounds[end] >= (_ROUNDS if found.is_sharp else _MOST_ROUNDS):
            return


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


def _prove_losses(coach: Coach, route: Route, slices: int) -> Reviewing:
    """Backwards from the end, in growing strides: the earlier a loss, the harder its proof."""
    stride, too_early = 1, -1
    while (found := coach.knowledge.findings(route)).unsettled:
        moves = max(found.unsettled.stop - stride, found.unsettled.start)
        if moves <= too_early:
            return
        with closing(coach.refute(route.positions[moves])) as proof:
            yield from (found for _ in islice(proof, slices))
        if coach.knowledge.verdict(route.positions[moves]) is not Verdict.UNWINNABLE:
            if too_early >= 0 and stride == 1:
                return
            too_early = moves
        if too_early < 0:
            stride *= 2
        else:
            stride = 1 + (found.unsettled.stop - too_early) // _CAREFUL_STRIDES


def _find_a_win(coach: Coach, route: Route, attempt: int) -> Generator[Findings, None, bool]:
    """Try a few of the unsettled positions, the latest first."""
    found = coach.knowledge.findings(route)
    for moves in _worth_trying(coach, route, found.unsettled, attempt):
        yield from _showing(found, coach.seek(route.up_to(moves), attempt))
        if coach.knowledge.verdict(route.positions[moves]) is Verdict.WINNABLE:
            return True
    return False


def _worth_trying(coach: Coach, route: Route, unsettled: range, attempt: int) -> list[int]:
    """More of the early positions, where a win is likelier, than of the late."""
    if not unsettled:
        return []
    shares = ((n + attempt * _GOLDEN % 1) / _TRIES_FOR_A_WIN for n in range(_TRIES_FOR_A_WIN))
    tries = {unsettled[int(share * share * len(unsettled))] for share in shares}
    if route.positions[unsettled[-1]] in coach.irrefutable:
        tries.add(unsettled[-1])  # not lost even in the easier game, and a win here settles all
    return sorted(tries, reverse=True)


def _follow_up(coach: Coach, route: Route) -> Reviewing:
    """A win often outlives the player's next moves."""
    while (found := coach.knowledge.findings(route)).unsettled:
        for moves in found.unsettled[:_NEXT_MOVES]:
            if (yield from _showing(found, coach.rejoin(route.up_to(moves)))):
                break
        else:
            return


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
