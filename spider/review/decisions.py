"""A game as a series of decisions: the moves from one new card to the next."""

from collections.abc import Iterable
from typing import NamedTuple

from spider.moves import Line, Move
from spider.table import Table


class Decision(NamedTuple):
    after: int  # how many moves came before it
    table: Table
    played: Line  # only a game's last decision can stop short of a new card, or be empty


def ends_decision(before: Table, after: Table) -> bool:
    """Whether a card has been turned over or dealt in between, or the game won."""
    return after.won or (before.face_down, before.deals_left) != (after.face_down, after.deals_left)


def split(start: Table, steps: Iterable[tuple[Move, Table]]) -> tuple[Decision, ...]:
    """The decisions in a line, from each move and the table that it led to."""
    decisions, after, played = [], 0, list[Move]()
    for move, table in steps:
        played.append(move)
        if ends_decision(start, table):
            decisions.append(Decision(after, start, tuple(played)))
            after, start, played = after + len(played), table, []
    if not start.won:
        decisions.append(Decision(after, start, tuple(played)))
    return tuple(decisions)
