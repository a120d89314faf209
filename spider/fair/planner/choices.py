"""Which searches Plan makes, and how it chooses among the positions that they reach.

A choice scores its end's value less its disorder and effort. After any part of the best line, the
same search finds the same end at less effort, unless an earlier search now finds something. So the
best score rises with each move until something happens that cannot be taken back. That is why Plan
never goes round in circles.
"""

from enum import IntEnum
from operator import itemgetter
from typing import NamedTuple

from spider.fair.planner.features import Context
from spider.fair.planner.network import Judge, Network
from spider.fair.planner.search import Exploration, PlanVisit, Reach
from spider.fair.planner.tactics import UNIT, Prices, Tactics
from spider.jobs import Job
from spider.rules import must_fill_gaps
from spider.table import Table

WON, LOST = 20 * UNIT, -20 * UNIT  # values beyond any of the network's
OVERRIDING = 1000  # a price that outweighs all others
ENOUGH_TO_FILL = 30

_VISITS_PER_SLICE = 64


class Quest(IntEnum):
    """What a search looks for."""

    TURN = 0  # a card to turn over
    DEAL = 1  # the best table to deal on
    FILL = 2  # any table to deal on, or a card that turns over on the way
    LAST_RESORT = 3  # by any legal moves: a card to turn over, a win, or else a tidier table


class Ending(NamedTuple):
    score: int
    value: int
    visit: PlanVisit


def choices(table: Table, network: Network, tactics: Tactics) -> Job[list[Ending]]:
    """What the first search to find anything has found, the best first."""
    if table.deals_left:
        searches = [
            (Quest.TURN, tactics.turning, tactics.to_turn),
            (Quest.DEAL, tactics.dealing, tactics.to_deal),
            (Quest.FILL, tactics.dealing._replace(on_floor=-OVERRIDING), ENOUGH_TO_FILL),
        ]
    else:
        at_any_price = tactics.ending._replace(to_first_turn=OVERRIDING)
        searches = [
            (Quest.TURN, tactics.ending, tactics.to_end),
            (Quest.LAST_RESORT, at_any_price, tactics.last_resort),
        ]
    for search in searches[0 if table.face_down else 1 :]:
        if found := (yield from _look(table, network, tactics, *search)):
            return sorted(found, key=itemgetter(0), reverse=True)
    return []


def _look(
    table: Table, network: Network, tactics: Tactics, quest: Quest, prices: Prices, budget: int
) -> Job[list[Ending]]:
    dealing, last_resort = quest in (Quest.DEAL, Quest.FILL), quest is Quest.LAST_RESORT
    turning_will_do = quest is not Quest.DEAL
    reach = Reach(hasty=quest is Quest.TURN, into_gaps=dealing or last_resort, anywhere=last_resort)
    exploration = Exploration(table, prices, reach)
    judge, positions = Judge(network, Context(table, dealing)), exploration.least_effort
    # A game that is as good as won needs no more than a glance.
    stops = [(budget // 10, tactics.fairly_safe), (budget // 100, tactics.safe)]
    values: dict[int, int] = {}
    found: list[Ending] = []
    tidiest: Ending | None = None
    for number, visit in enumerate(exploration, 1):
        if len(positions) > budget:
            break
        if stops and len(positions) > stops[-1][0]:
            enough = stops.pop()[1]
            if safe := [ending for ending in found if ending.value >= enough]:
                return safe
        if turning_will_do if visit.first_turn else (dealing and _can_deal(table, visit)):
            if (value := values.get(visit.worth)) is None:
                value = values[visit.worth] = judge.value(visit.piles)
            cost = tactics.disorder_weight * visit.disorder + tactics.effort_weight * visit.effort
            found.append(Ending(value - cost, value, visit))
        elif last_resort:
            if number > 1 and not any(pile.size for pile in visit.piles):
                return [Ending(WON, WON, visit)]
            if (gain := -visit.disorder - visit.effort) > (tidiest.score if tidiest else 0):
                tidiest = Ending(gain, LOST, visit)
        if number % _VISITS_PER_SLICE == 0:
            yield number
    return found or ([tidiest] if tidiest else [])


def _can_deal(table: Table, visit: PlanVisit) -> bool:
    sizes = [pile.size for pile in visit.piles]
    return all(sizes) or not must_fill_gaps(sum(sizes), table.deal_on_empty)
