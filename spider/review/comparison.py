"""Two lines side by side, closely enough to call one of them a mistake.

The best of many noisy values is too high, so Plan's line is measured afresh, in two ways that must
agree: by a deep search from the end of each line, and by showing each the same imagined new cards.
"""

import math
from typing import NamedTuple

from spider.fair.brink import Brink, brink_of
from spider.jobs import Job
from spider.moves import Line
from spider.review.appraisal import Appraiser, imagined_orders
from spider.table import Table

_HOLDS_UP = 0.85  # the share of a difference that remains when both lines are played out
_STANDARD_ERRORS = 1.5


class Care(NamedTuple):
    """How closely to compare. Each search is so many times smaller than Plan's own."""

    for_the_line: int
    from_each_end: int
    after_a_new_card: int
    samples: int
    least_cost: float  # of a mistake


THOROUGH = Care(1, 4, 80, samples=16, least_cost=0.03)
BRISK = Care(10, 15, 150, samples=13, least_cost=0.04)


class Comparison(NamedTuple):
    better: Line
    better_chance: float
    chance: float  # never more than `better_chance`
    trusted: bool  # both ways of measuring find a difference
    is_mistake: bool


class _Measure(NamedTuple):
    deep: float
    samples: list[float]

    @property
    def chance(self) -> float:
        return (self.deep + math.fsum(self.samples) / len(self.samples)) / 2


def compare(
    appraiser: Appraiser, table: Table, played: Line, care: Care, better: Line = ()
) -> Job[Comparison]:
    """The player's line against `better`, or else against Plan's."""
    better = better or (yield from appraiser.best(table, care.for_the_line)).line
    yours = brink_of(table, played)
    if yours.is_open:  # the player might still have made the best of it
        yours = brink_of(yours.table, (yield from appraiser.best(yours.table, hurry=1)).line)
    plans = brink_of(table, better)
    mine = its = yield from _measure(appraiser, table, yours, care)
    if plans != yours:
        its = yield from _measure(appraiser, table, plans, care)
    gain = _HOLDS_UP * max(its.chance - mine.chance, 0)
    if plans.table.won:  # no estimate, so nothing to shrink
        gain = 1 - mine.chance
    trusted = its.deep > mine.deep and _clearly_more(its.samples, mine.samples)
    best, chance = round(mine.chance + gain, 3), round(mine.chance, 3)
    is_mistake = trusted and round(best - chance, 3) >= care.least_cost
    return Comparison(better, best, chance, trusted, is_mistake)


def _measure(appraiser: Appraiser, start: Table, brink: Brink, care: Care) -> Job[_Measure]:
    if brink.is_open:
        return _Measure(brink.table.won, [brink.table.won] * care.samples)
    shown = [brink.show(iter(cards)) for cards in imagined_orders(start, care.samples)]
    chances: dict[Table, float] = {}
    for table in dict.fromkeys(shown):
        chances[table] = (yield from appraiser.best(table, care.after_a_new_card)).chance
    deep = yield from appraiser.worth(brink, care.from_each_end)
    return _Measure(deep, [chances[table] for table in shown])


def _clearly_more(these: list[float], those: list[float]) -> bool:
    gains = [this - that for this, that in zip(these, those, strict=True)]
    mean = math.fsum(gains) / len(gains)
    variance = math.fsum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return mean > _STANDARD_ERRORS * math.sqrt(variance / len(gains))
