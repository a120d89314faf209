"""A small best-first search of the visible cards, and the moves worth trying, for Hint.

A search from part-way along a line finds the same end, with less effort, which keeps hints from
going round in circles. `planner/search.py` gives the conditions, which hold here too.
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

# The effort of a move. An early one, made before the next card is seen, takes more the more it may
# be regretted.
_MOVE, _EARLY, _EARLY_OFF_SUIT = 2, 6, 2
_EARLY_NO_SPARE_PARENT, _EARLY_TOO_FEW_PARENTS, _EARLY_PER_FACE_DOWN = 12, 24, 1
# For moves that seldom help: an early one into a gap, one from one parent of the wrong suit to
# another, and splitting a run other than to build on a king.
_EARLY_INTO_GAP, _SEAM_TO_SEAM, _IDLE_SPLIT = 60, 30, 100

GAP = 100  # the worth of an empty column


class HintNode(NamedTuple):
    piles: Piles
    price: int  # the effort so far, plus the change in disorder: lower is better
    effort: int
    turning: bool  # a card has been uncovered on the way
    came_by: "tuple[HintNode, Hop] | None"

    def up_to_first_turn(self) -> tuple[Hop, ...]:
        """The moves that lead here, as far as they can be made without seeing a new card."""
        hops, node = [], self
        while node.came_by:
            node, hop = node.came_by
            if not node.turning:
                hops.append(hop)
        return tuple(reversed(hops))


class _Lift(NamedTuple):
    """A way to pick cards up from a pile."""

    cards: int
    rank: int  # of the highest
    parent: int  # the card that they would continue in suit
    left_behind: int  # how much of their run stays
    change: int  # in disorder, were they to lie on nothing
    empties: bool = False
    on_seam: bool = False
    hidden_under: int = 0  # the face-down cards, if the next card is one


def explore(start: Piles, budget: int) -> Iterator[HintNode]:
    """Up to `budget` positions, `start` first. The search goes on past cards that turn over."""
    least_effort: dict[Piles, int] = {}
    known_options: dict[Piles, list[tuple[Hop, int, int]]] = {}
    queue: list[tuple[int, Hop, HintNode, int]] = []
    node: HintNode | None = HintNode(start, 0, 0, False, None)
    while node:
        least_effort[node.piles] = node.effort
        if len(least_effort) > budget:
            return
        yield node
        if node.piles not in known_options:
            known_options[node.piles] = options(node.piles, early=not node.turning)
        for hop, change, effort in known_options[node.piles]:
            heappush(queue, (node.price + change + effort, hop, node, node.effort + effort))
        node = None
        while queue and not node:
            price, hop, parent, effort = heappop(queue)
            piles = after(parent.piles, hop)
            if effort < least_effort.get(piles, effort + 1):
                turning = parent.turning or is_turning(piles[hop[0]]) or is_turning(piles[hop[1]])
                node = HintNode(piles, price, effort, turning, (parent, hop))


def options(
    piles: Piles, *, early: bool = True, split_into_gaps: bool = False
) -> list[tuple[Hop, int, int]]:
    """The moves worth trying, each with the change in disorder that it makes and its effort."""
    lifts = list(map(_lifts, piles))
    parents_of: list[tuple[int, ...]] = [()] * (KING + 1)  # by the rank that they take
    for index, pile in enumerate(piles):
        if lifts[index]:
            parents_of[(pile[-1] & RANK) - 1] += (index,)
    gap = piles.index(b"") if b"" in piles else None
    heads = [ways[-1].rank for ways in lifts if ways] if early else []

    found = []
    for source, ways in enumerate(lifts):
        for lift in ways:
            targets = parents_of[lift.rank]
            if not targets and (gap is None or (lift.left_behind and not split_into_gaps)):
                continue
            count, rank, parent, left_behind, lifting, empties, on_seam, hidden_under = lift
            base = _MOVE + early * (_EARLY + _EARLY_PER_FACE_DOWN * hidden_under)
            if empties:
                lifting -= GAP
            elif gap is not None and (split_into_gaps or not left_behind):
                effort = base + early * _EARLY_INTO_GAP
                found.append(((source, gap, count), lifting + GAP, effort))
            if early and (spare := len(targets) - heads.count(rank)) <= 0:
                base += _EARLY_TOO_FEW_PARENTS if spare else _EARLY_NO_SPARE_PARENT
            for target in targets:
                pile = piles[target]
                joined = len(lifts[target]) if pile[-1] == parent else 0
                if left_behind and joined <= left_behind:
                    continue
                if not joined:
                    landing = _SEAM
                    effort = base + early * _EARLY_OFF_SUIT + on_seam * _SEAM_TO_SEAM
                else:
                    landing = -2 * count * joined
                    idle = left_behind > 0 and rank + joined < KING
                    effort = base + idle * _IDLE_SPLIT
                if count + joined == KING:
                    landing = disorder(pile[:-joined]) - disorder(pile)
                    landing -= disorder(piles[source][-count:]) + GAP * (joined == len(pile))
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
def _lifts(pile: bytes) -> tuple[_Lift, ...]:
    """One for each card of the movable run, the whole run last."""
    length = movable(pile)
    lifts = []
    for count in range(1, length + 1):
        head, rest = pile[-count], length - count
        lifts.append(_Lift(count, head & RANK, head + 1, rest, 2 * count * rest))
    if lifts:
        footing, under = runs(pile)[0].footing, pile[:-length]
        lifts[-1] = lifts[-1]._replace(
            change=disorder(under) + disorder(pile[-length:]) - disorder(pile),
            empties=footing is Footing.FLOOR,
            on_seam=footing is Footing.SEAM,
            hidden_under=len(under) if footing is Footing.HIDDEN else 0,
        )
    return tuple(lifts)
