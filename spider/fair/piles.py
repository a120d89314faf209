"""The visible table in a form that is quick to search.

A pile is a column as bytes, the buried card first: rank + 16 × suit, or DOWN. Piles compare the
same way on every machine, so they can break ties. A pile that ends in DOWN has a card about to
turn over: nobody knows which, so nothing moves from it or onto it.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from spider.cards import KING, SUITS, Card
from spider.moves import COLUMNS
from spider.table import Table

DOWN = 0
RANK = 15  # the mask that takes the rank from a card

Piles: TypeAlias = tuple[bytes, ...]
Hop: TypeAlias = tuple[int, int, int]  # source, target, count: the fields of a Shift

PILES_REMEMBERED = 1 << 13


class Shape(NamedTuple):
    top: int  # the exposed card; DOWN too for an empty pile
    run: int  # how many cards can move
    down: int  # face-down cards, not counting one that is about to turn over
    breaks: int  # face-up cards on a face-up card that is not one rank higher
    seams: int  # cards on a parent of another suit
    order: int  # the sum of the squares of the runs' lengths


def code(card: Card) -> int:
    return card.rank + 16 * SUITS.index(card.suit)


def piles_of(table: Table) -> Piles:
    return tuple(bytes(column.down) + bytes(map(code, column.up)) for column in table.columns)


@lru_cache(PILES_REMEMBERED)
def shape(pile: bytes) -> Shape:
    up = pile.lstrip(b"\0")
    if not up:
        return Shape(DOWN, 0, max(len(pile) - 1, 0), 0, 0, 0)
    run, breaks, seams, order = 1, 0, 0, 0
    for under, over in pairwise(up):
        if under == over + 1:
            run += 1
            continue
        if under & RANK == (over & RANK) + 1:
            seams += 1
        else:
            breaks += 1
        order += run * run
        run = 1
    return Shape(up[-1], run, len(pile) - len(up), breaks, seams, order + run * run)


def hops(piles: Piles) -> list[Hop]:
    """Every legal move, but for those that differ only in which column is the empty one."""
    shapes = [shape(pile) for pile in piles]
    tops: dict[int, list[int]] = {}
    for index, column in enumerate(shapes):
        tops.setdefault(column.top & RANK, []).append(index)
    gap = piles.index(b"") if b"" in piles else None
    found = []
    for source, column in enumerate(shapes):
        for count in range(1, column.run + 1):
            for target in tops.get((column.top & RANK) + count, ()):
                found.append((source, target, count))
            if gap is not None and count < len(piles[source]):
                found.append((source, gap, count))
    return found


def after(piles: Piles, hop: Hop) -> Piles:
    """The piles after a legal move, less any run that it finishes."""
    source, target, count = hop
    changed = list(piles)
    changed[source] = piles[source][:-count]
    changed[target] = without_finished_run(piles[target] + piles[source][-count:])
    return tuple(changed)


def without_finished_run(pile: bytes) -> bytes:
    return pile[:-KING] if shape(pile).run == KING else pile


def card_count(piles: Piles) -> int:
    return sum(map(len, piles))


def is_turning(pile: bytes) -> bool:
    return pile[-1:] == b"\0"


def gaps_block_deal(piles: Piles) -> bool:
    return b"" in piles and card_count(piles) >= COLUMNS
