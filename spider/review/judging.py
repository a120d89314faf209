"""Judges decisions: a glance at each, then a closer look at those that seem costly."""

from collections.abc import Sequence
from dataclasses import replace

from spider.fair.plan import calibrated, plan
from spider.fair.planner.features import Context
from spider.fair.planner.network import Judge, trained_network
from spider.fair.planner.pile import lay_piles
from spider.fair.planner.tactics import TACTICS
from spider.jobs import Job
from spider.moves import Line
from spider.requests import Replying, quietly
from spider.review.brink import brink_of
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

_LEAST_COST = 0.05


def review(decisions: Sequence[Decision], so_far: GameReview) -> Replying[GameReview]:
    for after, table, played in decisions[len(so_far.points) :]:
        found = yield from quietly(judge(table, played))
        point = ChartPoint(after, found.best_chance, found.chance, Scrutiny.CONFIRMED)
        mistakes = list(so_far.mistakes)
        if found.reason and played:
            mistakes.append(
                Mistake(after, played, found.better, found.chance, found.best_chance, found.reason)
            )
        mistakes.sort(key=lambda mistake: -mistake.cost)
        so_far = GameReview((*so_far.points, point), tuple(mistakes[:MOST_MISTAKES]))
        yield so_far
    return replace(so_far, done=True)


def judge(table: Table, attempt: Line, better: Line = ()) -> Job[Judgement]:
    better = better or (yield from _best_line(table))
    end = brink_of(table, attempt)
    rest = (yield from _best_line(end.table)) if end.is_open else ()
    chance = _chance(table, attempt + rest)
    best = max(chance, _chance(table, better))
    reason = explain(table, attempt, better) if best - chance >= _LEAST_COST else None
    return Judgement(chance, best, better, reason)


def _best_line(table: Table) -> Job[Line]:
    line: Line = ()
    while (brink := brink_of(table, line)).is_open and (
        ideas := (yield from plan(brink.table, quick=True))
    ):
        line += ideas[0].line
    return line


def _chance(table: Table, line: Line) -> float:
    end, dealing = brink = brink_of(table, line)
    if brink.is_open:
        return float(end.won)
    network, piles = trained_network(end.suits), lay_piles(end, TACTICS[end.suits].turning)
    value = Judge(network, Context(end, dealing)).value(piles)
    return calibrated(value, network.weights, end.deals_left)
