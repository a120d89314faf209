"""Playing a whole game by fair help alone. Only the table is ever shown to the adviser."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from spider.fair.ideas import Idea
from spider.fair.plan import plan
from spider.jobs import run
from spider.moves import Line, Move
from spider.position import Position, replay
from spider.table import Table


class Played(NamedTuple):
    line: Line
    won: bool


def autoplay(
    position: Position,
    advise: Callable[[Table], Sequence[Idea]] | None = None,
    *,
    quick: bool = False,
) -> Played:
    """Follow the first idea, with no undo, until the game is won or there is none.

    The ideas are Plan's unless there is another adviser. A `quick` Plan searches a tenth as far.
    """
    advise = advise or (lambda table: run(plan(table, quick=quick)))
    line: list[Move] = []
    while advice := advise(position.table):
        position = replay(position, advice[0].line)
        line += advice[0].line
    return Played(tuple(line), position.won)
