"""Two lines side by side, closely enough to call one of them a mistake.

The best of many noisy values is too high, so Plan's line is measured afresh, in two ways that must
agree: by a deep search from the end of each line, and by showing each the same imagined new cards.
"""

import math
from typing import NamedTuple

from spider.jobs import Job
from spider.moves import Line
from spider.review.appraisal import Appraiser, imagined_orders
from spider.review.brink import Brink, brink_of
from spider.table import Table

LEAST_COST = 0.03  # of a mistake
FULL = 1  # Plan's own search. The next two are so many times smaller.
_FROM_EACH_END, _AFTER_A_NEW_CARD = 4, 80
_SAMPLES = 16
_HOLDS_UP = 0.85  # the share of a difference that remains when both lines are played out
_STANDARD_ERRORS = 1.5


class Comparison(NamedTuple):
    better: Line
    better_chance: float
    chance: float  # never more than `better_chance`
    trusted: bool  # both ways of measuring find a difference

    @property
    def is_mistake(self) -> bool:
        return self.trusted and round(self.better_chance - self.chance, 3) >= LEAST_COST


class _Measure(NamedTuple):
    deep: float
    samples: list[float]

    @property
    def chance(self) -> float:
        return (self.deep + math.fsum(self.samples) / _SAMPLES) / 2


def compare(appraiser: Appraiser, table: Table, played: Line, better: Line = ()) -> Job[Comparison]:
    """The player's line against `better`, or else against Plan's."""
    better = better or (yield from appraiser.best(table, FULL)).line
    yours = brink_of(table, played)
    if yours.is_open:  # the player might still have made the best of it
        yours = brink_of(yours.table, (yield from appraiser.best(yours.table, FULL)).line)
    plans = brink_of(table, better)
    mine = its = yield from _measure(appraiser, table, yours)
    if plans != yours:
        its = yield from _measure(appraiser, table, plans)
    gain = _HOLDS_UP * max(its.chance - mine.chance, 0)
    if plans.table.won:  # no estimate, so nothing to shrink
        gain = 1 - mine.chance
    trusted = its.deep > mine.deep and _clearly_more(its.samples, mine.samples)
    return Comparison(better, round(mine.chance + gain, 3), round(mine.chance, 3), trusted)


def _measure(appraiser: Appraiser, start: Table, brink: Brink) -> Job[_Measure]:
    if brink.is_open:
        return _Measure(brink.table.won, [brink.table.won] * _SAMPLES)
    shown = [brink.show(iter(cards)) for cards in imagined_orders(start, _SAMPLES)]
    chances: dict[Table, float] = {}
    for table in dict.fromkeys(shown):
        chances[table] = (yield from appraiser.best(table, _AFTER_A_NEW_CARD)).chance
    deep = yield from appraiser.worth(brink, _FROM_EACH_END)
    return _Measure(deep, [chances[table] for table in shown])


def _clearly_more(these: list[float], those: list[float]) -> bool:
    gains = [this - that for this, that in zip(these, those, strict=True)]
    mean = math.fsum(gains) / _SAMPLES
    variance = math.fsum((gain - mean) ** 2 for gain in gains) / (_SAMPLES - 1)
    return mean > _STANDARD_ERRORS * math.sqrt(variance / _SAMPLES)
