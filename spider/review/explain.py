"""Finds the reason in how two tables differ."""

from spider.moves import Line
from spider.review.brink import brink_of
from spider.review.reasons import Explanation, Fault
from spider.table import Table


def explain(table: Table, played: Line, better: Line) -> Explanation:
    yours, plans = brink_of(table, played), brink_of(table, better)
    if yours.dealing and plans.turning:
        return Explanation(Fault.DEALT_EARLY, plans.turning[:1])
    if len(plans.gaps) > len(yours.gaps):
        return Explanation(Fault.GAP_MISSED, plans.gaps[:1])
    return Explanation(Fault.OTHER)
