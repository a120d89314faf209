"""Plan: the strongest player of the visible game, and its chance of winning.

It searches for ways to turn cards over, and failing that for the best table to deal on, and lets
a network judge where each way ends. A line stops at the first new card, which changes everything.
"""

import math

from spider.fair.ideas import Advice, Gain, Goal, Idea, Purpose
from spider.fair.piles import Hop, after, card_count, is_turning, piles_of
from spider.fair.planner.choices import LOST, WON, Ending
from spider.fair.planner.foresight import foreseen_choices
from spider.fair.planner.network import Weights, trained_network
from spider.fair.planner.search import hop_in
from spider.fair.planner.tactics import SCALE, TACTICS, UNIT
from spider.jobs import Job
from spider.moves import DEAL, Shift
from spider.table import Table

QUICK = 10  # a quick Plan has this many times less search
_GLANCE = 100
_MOST_IDEAS = 3


def advise(table: Table, *, quick: bool = False) -> Job[Advice]:
    """Plan's ideas and its chance, from one search."""
    ranked = yield from _ranked(table, QUICK if quick else 1)
    return Advice(_ideas(table, ranked), _chance(table, ranked))


def plan(table: Table, *, quick: bool = False) -> Job[tuple[Idea, ...]]:
    """Lines to play, the best first. Empty if there is nothing useful to do."""
    return (yield from advise(table, quick=quick)).ideas


def estimate(table: Table) -> Job[float]:
    """The chance from a hundredth of the search. It errs low, but is cheap enough to compare by."""
    return _chance(table, (yield from _ranked(table, _GLANCE)))


def calibrated(value: int, weights: Weights, deals_left: int) -> float:
    """The chance that a value of the network's stands for, when Plan plays on at full strength."""
    if value in (WON, LOST):
        return float(value == WON)
    slope, shift = weights["chance", deals_left > 0]
    return round(1 / (1 + math.exp(-(slope * value / UNIT + shift) / SCALE)), 3)


def _ranked(table: Table, hurry: int) -> Job[list[Ending]]:
    tactics = TACTICS[table.suits].hurried(hurry)
    return foreseen_choices(table, trained_network(table.suits), tactics)


def _chance(table: Table, ranked: list[Ending]) -> float:
    value = ranked[0].value if ranked else WON if table.won else LOST
    return calibrated(value, trained_network(table.suits).weights, table.deals_left)


def _ideas(table: Table, ranked: list[Ending]) -> tuple[Idea, ...]:
    """The best line, and if it turns a card, the best that turn one from other columns."""
    if not ranked or not ranked[0].visit.first_turn:
        return tuple(_idea(table, ending.visit.up_to_first_turn()) for ending in ranked[:1])
    by_column: dict[int, Ending] = {}
    for ending in ranked:
        if (turn := ending.visit.first_turn) and len(by_column) < _MOST_IDEAS:
            by_column.setdefault(hop_in(turn)[0], ending)
    return tuple(_idea(table, ending.visit.up_to_first_turn()) for ending in by_column.values())


def _idea(table: Table, hops: tuple[Hop, ...]) -> Idea:
    if not hops:
        return Idea((DEAL,), Purpose(Gain.DEAL_NOW))
    return Idea(tuple(Shift(*hop) for hop in hops), _purpose(table, hops))


def _purpose(table: Table, hops: tuple[Hop, ...]) -> Purpose:
    start = end = piles_of(table)
    for hop in hops:
        end = after(end, hop)
    if not any(end) and not table.deals_left:
        return Purpose(Goal.WINS)
    if card_count(end) < card_count(start):
        return Purpose(Goal.FINISHES_RUN)
    if end.count(b"") > start.count(b""):
        freed = next(index for index, pile in enumerate(end) if start[index] and not pile)
        return Purpose(Goal.FREES_COLUMN, freed)
    if is_turning(end[hops[-1][0]]):
        return Purpose(Goal.TURNS_CARD, hops[-1][0])
    return Purpose(Goal.PREPARES_DEAL if table.deals_left else Goal.TIDIES)
