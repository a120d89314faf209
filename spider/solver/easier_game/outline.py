"""A position of the easier game, and how a real one becomes it.

A set of cards of several ranks is a bit mask with a byte for each rank.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from spider.cards import ACE, KING, Card
from spider.position import Position
from spider.solver.easier_game.tiers import CARD_BITS, CARDS, Group, Tier

RANKS = range(ACE, KING + 1)


class CoverCard:
    """A card that does not lie on a parent. It is known exactly, and so is its column."""

    __slots__ = ("below", "bit", "endings", "own_suit", "rank")

    def __init__(
        self, card: int, chain: int, ends: int, own_suit: int, below: "CoverCard | None"
    ) -> None:
        """Under it lies a falling chain made of some of `chain`, which stops at one of `ends`.

        `own_suit` are those ends that it would form a run with, and `below` heads the chain.
        """
        self.rank = (card.bit_length() - 1) // CARD_BITS
        self.bit = of_rank(card, self.rank)
        self.below, self.own_suit = below, own_suit
        self.endings = {
            rank: (of_rank(ends, rank), chain >> rank * CARD_BITS << rank * CARD_BITS)
            for rank in RANKS
            if of_rank(ends, rank)
        }


class Outline(NamedTuple):
    tiers: tuple[Tier, ...]  # by the rank of the parents; kings are the children of the last
    covers: tuple[CoverCard | None, ...]  # the uppermost of each column
    awake: int  # the cards that may be under no cover
    met: int  # the cards that have ever been awake
    spare: int  # the columns that are empty, or hold a card that is only parked
    # A finished run stays in its groups, where it fills as many parents as it brings.
    finished: str
    deals_left: int


class CardBits:
    """Gives each card of a position a bit, and makes equal covers and tiers the same object."""

    def __init__(self, position: Position) -> None:
        pack = position.table.pack
        self.suits = {suit: sum(1 << i for i, s in enumerate(pack) if s == suit) for suit in pack}
        self.same_suit = [
            sum(mask for mask in self.suits.values() if mask & cards) for cards in range(CARDS + 1)
        ]
        self.cover = cache(CoverCard)
        self.tiers: dict[tuple[Group, ...], Tier] = {}
        self._unused = {(rank, suit): mask for rank in RANKS for suit, mask in self.suits.items()}
        self.stock = [self._take(deal) for deal in position.stock]
        self.start = self._outline(position)

    def _take(self, cards: Iterable[Card]) -> list[int]:
        taken = []
        for card in cards:
            unused = self._unused[card]
            self._unused[card] = unused & unused - 1
            taken.append((unused & -unused) << card.rank * CARD_BITS)
        return taken

    def _outline(self, position: Position) -> Outline:
        empty = Tier(self.same_suit, self.tiers, (Group(),))
        shut: list[list[Group]] = [[] for _ in range(KING + 2)]
        bare = [0] * (KING + 2)
        covers, awake, spare = [], 0, 0
        for column, cards in enumerate(position.columns):
            cover, chain = None, 0
            parent, rank = 1 << CARD_BITS + column, cards[0].rank + 1 if cards else 0
            down = position.table.columns[column].down
            for row, (card, bit) in enumerate(zip(cards, self._take(cards), strict=True)):
                if not row or (row > down and card.rank == rank - 1):
                    shut[rank].append(Group(parent, of_rank(bit, card.rank)))
                else:
                    shut[rank].append(Group(parent, covered=1))
                    cover, chain = self.cover(bit, chain, parent << rank * CARD_BITS, 0, cover), 0
                chain |= bit
                parent, rank = of_rank(bit, card.rank), card.rank
            if cards:
                bare[rank] |= parent
            else:
                spare |= 1 << column
            covers.append(cover)
            awake |= chain
        tiers = tuple(map(empty.remade, map(Group, bare), shut))
        return Outline(tiers, tuple(covers), awake, awake, spare, "", len(self.stock))


def of_rank(cards: int, rank: int) -> int:
    return cards >> rank * CARD_BITS & CARDS
