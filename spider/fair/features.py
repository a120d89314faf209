"""What Plan notices about a position. A feature is a name and a few small numbers.

A stack is a stretch of cards that fall one rank at a time, in any suits. Its depth is the number
of stacks that lie on it. A set of cards is an integer with the bit of each card's code set.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from spider.cards import KING, SUITS
from spider.fair.counter import unseen
from spider.fair.piles import DOWN, PILES_REMEMBERED, RANK, Footing, code, is_turning, runs
from spider.moves import COLUMNS
from spider.table import Table

Feature: TypeAlias = tuple[str, *tuple[int, ...]]

_PACK_SIZE = 104
_ONE_SUIT = 0xFFFF


class Context:
    """What holds throughout a search: the deals left, and the cards that are still unseen."""

    def __init__(self, table: Table) -> None:
        self.deals_left = table.deals_left
        self.suit_shifts = [16 * SUITS.index(suit) for suit in dict.fromkeys(table.pack)]
        self.copies = [0] * 16 * len(SUITS)  # by the card's code
        self.of_rank = [0] * 16
        for card, count in unseen(table).items():
            self.copies[code(card)] = count
            self.of_rank[card.rank] += count
        self.total = max(sum(self.of_rank), 1)
        self._tenths: dict[int, int] = {}

    def tenths(self, ranks: int) -> int:
        """The chance, in tenths, that a new card has one of a set of ranks."""
        if ranks not in self._tenths:
            count = sum(count for rank, count in enumerate(self.of_rank) if ranks >> rank & 1)
            self._tenths[ranks] = 10 * count // self.total
        return self._tenths[ranks]


class Outline(NamedTuple):
    """A pile's own features, and what the features of the whole table need to know of it."""

    features: tuple[Feature, ...]
    size: int
    down: int  # not counting a card that is about to turn over
    turning: bool
    top: int = DOWN
    cards: int = 0  # the set of face-up cards
    links: int = 0  # those that lie on their own suit's next card
    exposed: int = 0  # those in the top stack
    shallow: int = 0  # those in the top two stacks
    wanted: int = 0  # the rank that the top stack can go on, if there is one
    last_stack: bool = False  # no face-up card lies under the top stack
    stack_runs: int = 0  # how many runs make up the top stack


@lru_cache(PILES_REMEMBERED)
def outline(pile: bytes) -> Outline:
    down = pile.count(DOWN)
    if not pile:
        return Outline((("gap",),), 0, 0, False)
    if is_turning(pile):
        return Outline((("turning", min(down - 1, 5)),), len(pile), down - 1, True)

    pieces = runs(pile)
    found: list[Feature] = [("top_run", pieces[0].head & RANK, pieces[0].footing)]
    cards = links = exposed = shallow = in_stack = 0
    stacks: list[tuple[int, bool, int]] = []  # as the last three fields of an Outline
    king_depths = []
    for head, length, footing, rise in pieces:
        rank, depth = head & RANK, len(stacks)
        members = (1 << length) - 1 << head - length + 1
        cards |= members
        links |= members & members >> 1
        exposed |= members if depth < 1 else 0
        shallow |= members if depth < 2 else 0
        if not in_stack:
            found.append(("tail", rank - length + 1, min(depth, 3)))
        in_stack += 1
        found.append(("run", min(length, 12), min(depth, 2)))
        if footing is Footing.SEAM:
            found.append(("seam", rank, min(depth, 1)))
            continue
        found.append(("head", rank, min(depth, 2), footing - 1))
        found.append(("stack", min(in_stack, 6), min(depth, 2)))
        if footing is Footing.BREAK:
            found.append(("step", max(-3, min(rise, 3)) + 3))
        if rank == KING and footing is not Footing.FLOOR:
            king_depths.append(depth)
        stacks.append((rank + 1 if rank < KING else 0, footing is not Footing.BREAK, in_stack))
        in_stack = 0

    breaks, hidden = len(stacks) - 1, min(down, 5)
    found += [("breaks", hidden, min(breaks, 5)), ("runs", hidden, min(len(pieces), 8))]
    if king_depths:
        found.append(("king", hidden, min(breaks - king_depths[0], 3)))
    sets = cards, links, exposed, shallow
    return Outline(tuple(found), len(pile), down, False, pile[-1], *sets, *stacks[0])


def table_features(outlines: Sequence[Outline], context: Context, dealing: bool) -> list[Feature]:
    """The features that no one pile decides, just before a deal or else a new card."""
    _, sizes, downs, turning, tops, *sets, wanted, last_stacks, stack_runs = zip(
        *outlines, strict=True
    )
    gaps = sizes.count(0)
    found: list[Feature] = [
        ("stage", dealing, context.deals_left),
        ("gaps", dealing, min(gaps, 4)),
        ("finished", (_PACK_SIZE - sum(sizes) - COLUMNS * context.deals_left) // KING),
        ("face_down", min(sum(downs) // 3, 14)),
        ("open", downs.count(0)),
    ]
    cards, links, exposed, shallow = map(_union, sets)
    for shift in context.suit_shifts:
        missing = KING - (cards >> shift & _ONE_SUIT).bit_count()
        found.append(("links", min(missing, 3), (links >> shift & _ONE_SUIT).bit_count()))
        if missing < 2:
            found.append(("exposed", missing, (exposed >> shift & _ONE_SUIT).bit_count()))
            found.append(("shallow", missing, (shallow >> shift & _ONE_SUIT).bit_count()))

    helps = frees = 0
    for rank, last, run_count, down in zip(wanted, last_stacks, stack_runs, downs, strict=True):
        if not rank:
            continue
        can_move = run_count <= 1 << gaps
        helps |= can_move << rank
        if last:
            found.append(("wants", min(context.of_rank[rank], 6), min(down, 2)))
            frees |= can_move << rank
    if not dealing:
        top_ranks = _union([1 << (top & RANK) for top in tops])
        in_suit = sum([context.copies[top - 1] for top in set(tops) if top != DOWN])
        found += [
            ("sure_turns", min(sum(turning), 4)),
            ("fits", context.tenths(top_ranks >> 1)),
            ("fits_suit", 10 * in_suit // context.total),
            ("helps", context.tenths(helps)),
            ("frees", context.tenths(frees)),
        ]
    return found


def _union(sets: Sequence[int]) -> int:
    return reduce(or_, sets)
