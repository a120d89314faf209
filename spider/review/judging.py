"""The order of a review's work. Each step depends only on the results so far, so it can resume."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from spider.fair.brink import brink_of
from spider.jobs import Job
from spider.moves import Line
from spider.requests import Replying, quietly
from spider.review.appraisal import Appraiser
from spider.review.comparison import BRISK, THOROUGH, Care, compare
from spider.review.decisions import Decision
from spider.review.explain import explain
from spider.review.results import (
    MOST_MISTAKES,
    ChartPoint,
    GameReview,
    Judgement,
    Mistake,
    Scrutiny,
)
from spider.table import Table

_LEAST_SUSPECTED = 0.025
_HURRY = {Scrutiny.GLANCED: 250, Scrutiny.STUDIED: 10}  # so many times less search than Plan's
_EARLY_SUSPECTS, _MOST_SUSPECTS = 3, 7
_DECISIONS_PER_REPLY = 10
_PLAN = Appraiser()


def review(
    decisions: Sequence[Decision], so_far: GameReview, appraiser: Appraiser = _PLAN
) -> Replying[GameReview]:
    while not so_far.done:
        so_far = yield from quietly(_advance(decisions, so_far, appraiser))
        if not so_far.done:
            yield so_far
    return so_far


def judge(table: Table, attempt: Line, better: Line) -> Job[Judgement]:
    """By both of the review's comparisons, so that a mistake made again is a mistake again."""
    found = yield from compare(_PLAN, table, attempt, BRISK, better)
    if not found.is_mistake:
        found = yield from compare(_PLAN, table, attempt, THOROUGH, better)
    reason = explain(table, attempt, found.better) if found.is_mistake else None
    return Judgement(found.chance, found.better_chance, found.better, reason)


def _advance(
    decisions: Sequence[Decision], so_far: GameReview, appraiser: Appraiser
) -> Job[GameReview]:
    """Glance at every decision, confirm one mistake to show, study them all, confirm the rest."""
    points = list(so_far.points)
    if unseen := decisions[len(points) :]:
        for decision in unseen[:_DECISIONS_PER_REPLY]:
            points.append((yield from _weigh(decision, Scrutiny.GLANCED, appraiser)))
        return replace(so_far, points=tuple(points))

    glanced = [index for index, point in enumerate(points) if point.scrutiny is Scrutiny.GLANCED]
    if (suspect := _next_suspect(so_far, early=bool(glanced))) is not None:
        care = BRISK if glanced else THOROUGH
        return (yield from _confirm(decisions[suspect], suspect, so_far, care, appraiser))

    for index in glanced[:_DECISIONS_PER_REPLY]:
        points[index] = yield from _weigh(decisions[index], Scrutiny.STUDIED, appraiser)
    return replace(so_far, points=tuple(points), done=not glanced)


def _weigh(decision: Decision, scrutiny: Scrutiny, appraiser: Appraiser) -> Job[ChartPoint]:
    after, table, played = decision
    yours = brink_of(table, played)
    if yours.table.won:
        return ChartPoint(after, 1.0, 1.0, scrutiny)
    best = yield from appraiser.best(table, _HURRY[scrutiny])
    chance = best.chance
    if yours not in (brink_of(table, best.line), brink_of(table, ())):
        chance = yield from appraiser.worth(yours, _HURRY[scrutiny])
    return ChartPoint(after, max(best.chance, chance), chance, scrutiny)


def _next_suspect(so_far: GameReview, early: bool) -> int | None:
    """The costliest decision that is still in doubt, if it could be among the worst."""
    points, mistakes = so_far.points, so_far.mistakes
    scrutiny = Scrutiny.GLANCED if early else Scrutiny.STUDIED
    unsure = [index for index, point in enumerate(points) if point.scrutiny is scrutiny]
    most = _EARLY_SUSPECTS if early else _MOST_SUSPECTS
    if (early and mistakes) or len(points) - len(unsure) >= most:
        return None
    to_beat = mistakes[-1].cost if len(mistakes) == MOST_MISTAKES else _LEAST_SUSPECTED
    suspects = [index for index in unsure if points[index].cost >= to_beat]
    return max(suspects, key=lambda index: points[index].cost, default=None)


def _confirm(
    decision: Decision, index: int, so_far: GameReview, care: Care, appraiser: Appraiser
) -> Job[GameReview]:
    after, table, played = decision
    found = yield from compare(appraiser, table, played, care)
    points, mistakes = list(so_far.points), list(so_far.mistakes)
    best = found.better_chance if found.trusted else found.chance
    points[index] = ChartPoint(after, best, found.chance, Scrutiny.CONFIRMED)
    if found.is_mistake:
        reason = explain(table, played, found.better)
        mistakes.append(Mistake(after, played, found.better, found.chance, best, reason))
    elif care is BRISK:  # a brisk look can convict, but not acquit
        points[index] = yield from _weigh(decision, Scrutiny.STUDIED, appraiser)
    mistakes.sort(key=attrgetter("cost"), reverse=True)
    return GameReview(tuple(points), tuple(mistakes[:MOST_MISTAKES]))
