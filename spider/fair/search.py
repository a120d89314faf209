"""A best-first search of the visible cards, on which Hint and Plan are built.

It has one property that keeps advice from going round in circles. If a search reaches a position
by some line, then a search from part-way along that line, with the same budget, reaches it too,
and with less effort. This holds because:

- a move's price depends only on the move and the position that it is made in;
- ties are broken by the move and the position, never by the order of discovery;
- a position is searched again when it is reached with less effort, and the budget counts it once.

So whatever the second search visits before that position, the first had visited too.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from spider.cards import KING
from spider.fair.piles import (
    DOWN,
    PILES_REMEMBERED,
    RANK,
    Footing,
    Hop,
    Piles,
    after,
    is_turning,
    movable,
    runs,
)

# The disorder of a pile. Each run also earns the square of its length.
_CARD, _FACE_DOWN, _SEAM, _BREAK, _RISING_BREAK = 20, 70, 60, 25, 35

# The effort of a move. While looking for a card to turn, an idle move, from one parent to another
# of the wrong suit, costs extra. So does any move before the card is seen: it could have waited.
# That goes most for taking a parent that another run wants, and for starting on a deep column.
_MOVE, _IDLE = 2, 30
_EARLY_IN_SUIT, _EARLY_OFF_SUIT, _EARLY_INTO_GAP = 6, 8, 26
_EARLY_CONTESTED, _EARLY_PER_FACE_DOWN = 10, 1

_JUMP_THE_QUEUE = 1000


class Style(NamedTuple):
    """What a search cares for, and which moves it tries."""

    gap: int  # the worth of an empty column
    hasty: bool = False  # turn a card with as little done beforehand as may be
    split_into_gaps: bool = False
    # Split runs onto any parent, not only to make a longer one, and overlook no card to turn.
    last_resort: bool = False


TURN_A_CARD = Style(gap=100, hasty=True)
PREPARE_TO_DEAL = Style(gap=-20, split_into_gaps=True)
FILL_THE_GAPS = Style(gap=-1000, split_into_gaps=True)
TRY_EVERYTHING = Style(gap=100, split_into_gaps=True, last_resort=True)


class Node(NamedTuple):
    piles: Piles
    price: int  # the effort so far, plus the change in disorder: lower is better
    effort: int
    turning: bool  # a card has been uncovered on the way
    came_by: "tuple[Node, Hop] | None"

    def up_to_first_turn(self) -> tuple[Hop, ...]:
        """The moves that lead here, as far as they can be made without seeing a new card."""
        hops, node = [], self
        while node.came_by:
            node, hop = node.came_by
            if not node.turning:
                hops.append(hop)
        return tuple(reversed(hops))


def explore(start: Piles, style: Style, budget: int) -> Iterator[Node]:
    """Up to `budget` positions, `start` first. The search goes on past cards that turn over."""
    least_effort: dict[Piles, int] = {}
    queue: list[tuple[int, Hop, Node, int, int]] = []
    node: Node | None = Node(start, 0, 0, False, None)
    while node:
        least_effort[node.piles] = node.effort
        if len(least_effort) > budget:
            return
        yield node
        for hop, change, effort in options(node.piles, style, node.turning):
            place = price = node.price + change + effort
            if style.last_resort and not node.turning and is_turning(node.piles[hop[0]][: -hop[2]]):
                place -= _JUMP_THE_QUEUE
            heappush(queue, (place, hop, node, price, node.effort + effort))
        node = None
        while queue and not node:
            _, hop, parent, price, effort = heappop(queue)
            piles = after(parent.piles, hop)
            if effort < least_effort.get(piles, effort + 1):
                turning = parent.turning or is_turning(piles[hop[0]]) or is_turning(piles[hop[1]])
                node = Node(piles, price, effort, turning, (parent, hop))


def options(piles: Piles, style: Style, turning: bool = False) -> list[tuple[Hop, int, int]]:
    """The moves worth trying, each with the change in disorder that it makes and its effort."""
    gap_worth, hasty, split_into_gaps, last_resort = style
    early = hasty and not turning
    tops: dict[int, list[int]] = {}
    for index, pile in enumerate(piles):
        if pile:
            tops.setdefault(pile[-1] & RANK, []).append(index)
    gap = piles.index(b"") if b"" in piles else None
    heads = [pile[-length] & RANK for pile in piles if (length := movable(pile))] if early else []

    found = []
    for source, pile in enumerate(piles):
        for count, head, left_behind, footing, lifting in _lifts(pile):
            base = _MOVE
            if early and footing is Footing.HIDDEN:
                base += _EARLY_PER_FACE_DOWN * (len(pile) - count)
            if footing is Footing.FLOOR:
                lifting -= gap_worth
            elif gap is not None and (split_into_gaps or not left_behind):
                effort = base + early * _EARLY_INTO_GAP
                found.append(((source, gap, count), lifting + gap_worth, effort))
            targets = tops.get((head & RANK) + 1, ())
            if early and heads.count(head & RANK) > len(targets):
                base += _EARLY_CONTESTED
            for target in targets:
                parents = piles[target]
                joined = movable(parents) if parents[-1] == head + 1 else 0
                if left_behind and joined <= left_behind and not last_resort:
                    continue
                if not joined:
                    landing = _SEAM
                    idle = hasty and footing is Footing.SEAM
                    effort = base + early * _EARLY_OFF_SUIT + idle * _IDLE
                else:
                    landing = -2 * count * joined
                    effort = base + early * _EARLY_IN_SUIT
                    if count + joined == KING:
                        landing = disorder(parents[:-joined]) - disorder(parents)
                        landing -= disorder(pile[-count:]) + gap_worth * (joined == len(parents))
                found.append(((source, target, count), lifting + landing, effort))
    return found


@lru_cache(PILES_REMEMBERED)
def disorder(pile: bytes) -> int:
    total = _CARD * len(pile) + _FACE_DOWN * (pile.count(DOWN) - is_turning(pile))
    for run in runs(pile):
        total -= run.length * run.length
        if run.footing is Footing.SEAM:
            total += _SEAM
        elif run.footing is Footing.BREAK:
            total += _BREAK if run.rise < 0 else _RISING_BREAK
    return total


@lru_cache(PILES_REMEMBERED)
def _lifts(pile: bytes) -> tuple[tuple[int, int, int, Footing | None, int], ...]:
    """Each way to pick cards up, as (count, head, rest of the run, footing, change in disorder)."""
    length = movable(pile)
    if not length:
        return ()
    whole = disorder(pile[:-length]) + disorder(pile[-length:]) - disorder(pile)
    splits = (
        (count, pile[-count], length - count, None, 2 * count * (length - count))
        for count in range(1, length)
    )
    return (*splits, (length, pile[-length], 0, runs(pile)[0].footing, whole))
