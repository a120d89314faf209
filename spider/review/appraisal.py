"""What a table is worth to Plan, from a search of a given size."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple, TypeAlias

from spider.cards import Card
from spider.fair.brink import Brink, brink_of
from spider.fair.counter import unseen
from spider.fair.piles import piles_of
from spider.fair.plan import calibrated
from spider.fair.planner.choices import LOST, WON
from spider.fair.planner.features import Context
from spider.fair.planner.foresight import foreseen_choices
from spider.fair.planner.network import Judge, trained_network
from spider.fair.planner.pile import lay_piles
from spider.fair.planner.tactics import TACTICS
from spider.jobs import Job
from spider.moves import DEAL, Line, Shift
from spider.table import Table

# Plan's first idea and the network's value, from so many times less search than Plan's own.
# A table on which a card is about to turn has a value alone.
Thinker: TypeAlias = Callable[[Table, int], Job[tuple[Line, int]]]


def think(table: Table, hurry: int) -> Job[tuple[Line, int]]:
    tactics = TACTICS[table.suits].hurried(hurry)
    if not (ranked := (yield from foreseen_choices(table, trained_network(table.suits), tactics))):
        return (), LOST
    hops = ranked[0].visit.up_to_first_turn()
    return tuple(Shift(*hop) for hop in hops) or (DEAL,), ranked[0].value


class Course(NamedTuple):
    line: Line  # up to the first new card, or as far as Plan sees any use in moving
    chance: float


class Appraiser(NamedTuple):
    thinker: Thinker = think

    def best(self, table: Table, hurry: int) -> Job[Course]:
        line: Line = ()
        brink, value = Brink(table, dealing=False), WON
        while brink.is_open and not brink.table.won:
            moves, value = yield from self.thinker(brink.table, hurry)
            if not moves:
                break
            line, brink = line + moves, brink_of(brink.table, moves)
            if brink.is_open and table.deals_left:  # these moves prepared for the deal
                line, brink = (*line, DEAL), brink._replace(dealing=True)
        return Course(line, _chance(table, value))

    def worth(self, brink: Brink, hurry: int) -> Job[float]:
        """The chance, by the network's idea of what the new cards may bring."""
        table = brink.table
        if brink.is_open:
            return (yield from self.best(table, hurry)).chance
        if brink.turning:
            return _chance(table, (yield from self.thinker(table, hurry))[1])
        judge = Judge(trained_network(table.suits), Context(table, dealing=True))
        return _chance(table, judge.value(lay_piles(table, TACTICS[table.suits].dealing)))


def imagined_orders(table: Table, count: int) -> Iterator[list[Card]]:
    """Orders in which the unseen cards might come. Between them, every rank is first its share."""
    cards = sorted(card for card, copies in unseen(table).items() for _ in range(copies))
    draw = Random(int.from_bytes(b"".join(piles_of(table)))).random
    offset = draw()
    for number in range(count):
        first = int((number + offset) * len(cards) / count)
        others = cards[:first] + cards[first + 1 :]
        yield cards[first : first + 1] + sorted(others, key=lambda _: draw())


def _chance(table: Table, value: int) -> float:
    return calibrated(value, trained_network(table.suits).weights, table.deals_left)
