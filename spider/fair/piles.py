"""The visible table in a form that is quick to search.

A pile is a column as bytes, the buried card first: rank + 16 × suit, or DOWN. Piles compare the
same way on every machine, so they can break ties. A pile that ends in DOWN has a card about to
turn over: nobody knows which, so nothing moves from it or onto it.
"""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from spider.cards import KING, SUITS, Card, whole_suit
from spider.table import Table

DOWN = 0
RANK = 15  # the mask that takes the rank from a card

Piles: TypeAlias = tuple[bytes, ...]
Hop: TypeAlias = tuple[int, int, int]  # source, target, count: the fields of a Shift

PILES_REMEMBERED = 1 << 13


class Footing(IntEnum):
    """What a run lies on."""

    SEAM = 0  # a parent of another suit
    BREAK = 1  # a face-up card that is not its parent
    HIDDEN = 2  # a face-down card
    FLOOR = 3  # nothing


class Run(NamedTuple):
    head: int  # its highest card
    length: int
    footing: Footing
    rise: int  # at a break, the head's rank less the rank under it


def code(card: Card) -> int:
    return card.rank + 16 * SUITS.index(card.suit)


_FINISHED_RUNS = frozenset(bytes(map(code, reversed(whole_suit(suit)))) for suit in SUITS)


def piles_of(table: Table) -> Piles:
    return tuple(bytes(column.down) + bytes(map(code, column.up)) for column in table.columns)


@lru_cache(PILES_REMEMBERED)
def runs(pile: bytes) -> tuple[Run, ...]:
    """A pile's face-up cards as runs, the movable one first."""
    found = []
    stop = len(pile)
    for start in range(stop - 1, pile.count(DOWN) - 1, -1):
        head = pile[start]
        if not start:
            footing = Footing.FLOOR
        elif pile[start - 1] == head + 1:
            continue
        elif pile[start - 1] == DOWN:
            footing = Footing.HIDDEN
        elif pile[start - 1] & RANK == (head & RANK) + 1:
            footing = Footing.SEAM
        else:
            footing = Footing.BREAK
        rise = (head & RANK) - (pile[start - 1] & RANK) if footing is Footing.BREAK else 0
        found.append(Run(head, stop - start, footing, rise))
        stop = start
    return tuple(found)


def movable(pile: bytes) -> int:
    return runs(pile)[0].length if pile and pile[-1] != DOWN else 0


def after(piles: Piles, hop: Hop) -> Piles:
    """The piles after a legal move, less any run that it finishes or uncovers whole."""
    source, target, count = hop
    left, joined = piles[source][:-count], piles[target] + piles[source][-count:]
    while left[-KING:] in _FINISHED_RUNS:
        left = left[:-KING]
    while joined[-KING:] in _FINISHED_RUNS:
        joined = joined[:-KING]
    changed = list(piles)
    changed[source], changed[target] = left, joined
    return tuple(changed)


def card_count(piles: Piles) -> int:
    return sum(map(len, piles))


def is_turning(pile: bytes) -> bool:
    return pile[-1:] == b"\0"
