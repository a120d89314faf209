"""The review's searches and whole games on Plan's compiled twin, which gives the same answers."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random

from spider.cards import Card
from spider.fair.brink import Brink
from spider.fair.counter import unseen
from spider.fair.planner.choices import Quest
from spider.fair.planner.tactics import TACTICS
from spider.jobs import Job
from spider.moves import COLUMNS, Line
from spider.position import Position, replay
from spider.table import Table
from spider.tools.train.twin import Twin, TwinGame

twin_for = cache(Twin.shipped)


def think_fast(table: Table, hurry: int) -> Job[tuple[Line, int]]:
    yield None
    twin, game = twin_for(table.suits, hurry), TwinGame.at(_dealt(table, iter(_unseen(table))))
    if not Brink(table, dealing=False).turning:
        report, line = next(twin.follow(game))
        return line, report.value
    tactics = TACTICS[table.suits].hurried(hurry)
    search = (
        (tactics.turning, tactics.to_turn) if table.deals_left else (tactics.ending, tactics.to_end)
    )
    return (), twin.look(game, Quest.TURN, *search).value


def redealt(table: Table, seed: str) -> Position:
    cards = _unseen(table)
    Random(seed).shuffle(cards)
    return _dealt(table, iter(cards))


def play_on(position: Position, line: Line, hurry: int = 1) -> tuple[Line, bool]:
    """The line and then Plan's moves to the end, and whether they win."""
    game = TwinGame.at(replay(position, line))
    for _, moves in twin_for(position.table.suits, hurry).follow(game):
        line += moves
    return line, game.won


def _unseen(table: Table) -> list[Card]:
    return [card for card, copies in unseen(table).items() for _ in range(copies)]


def _dealt(table: Table, cards: Iterator[Card]) -> Position:
    hidden = tuple(tuple(islice(cards, column.down)) for column in table.columns)
    stock = tuple(tuple(islice(cards, COLUMNS)) for _ in range(table.deals_left))
    return Position(table, hidden, stock)
