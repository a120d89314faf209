"""A deal of which some hidden cards are not known, as in a game that is played in another app."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias, cast

from spider.cards import SUITS, Card, whole_suit
from spider.position import Position
from spider.table import Column, Table

UNKNOWN = "??"  # how an unknown card is written
Cards: TypeAlias = tuple[Card | None, ...]  # None is an unknown card


@dataclass(frozen=True, slots=True)
class PartialPosition:
    """Like a `Position`, with None for each face-down or stock card that is not known.

    It is no kind of `Position`, so nothing that gives a verdict can be handed one.
    """

    table: Table
    hidden: tuple[Cards, ...]
    stock: tuple[Cards, ...]

    @property
    def won(self) -> bool:
        return self.table.won

    @property
    def columns(self) -> tuple[Cards, ...]:
        pairs = zip(self.hidden, self.table.columns, strict=True)
        return tuple(hidden + column.up for hidden, column in pairs)

    @property
    def unknown(self) -> int:
        """How many cards are not known."""
        return sum(cards.count(None) for cards in (*self.hidden, *self.stock))

    @property
    def unseen(self) -> Counter[Card]:
        """The cards that the unknown ones are, in some order."""
        sets = Counter(self.table.pack) - Counter(self.table.finished)
        in_play = Counter(card for suit in sets.elements() for card in whole_suit(suit))
        known = (card for cards in (*self.columns, *self.stock) for card in cards if card)
        return in_play - Counter(known)

    def with_deal_on_empty(self, allowed: bool = True) -> "PartialPosition":
        return replace(self, table=replace(self.table, deal_on_empty=allowed))

    def settled(self) -> "AnyPosition":
        """The whole truth if only one arrangement of the unseen cards fits, or else itself."""
        unseen = self.unseen
        if len(unseen) > 1:
            return self

        def filled(piles: tuple[Cards, ...]) -> tuple[tuple[Card, ...], ...]:
            return tuple(tuple(card or next(iter(unseen)) for card in pile) for pile in piles)

        return Position(self.table, filled(self.hidden), filled(self.stock))


AnyPosition: TypeAlias = Position | PartialPosition


def lay_out_partly(
    columns: Sequence[Sequence[Card | None]],
    down: Sequence[int],
    stock: Sequence[Sequence[Card | None]],
    pack: str,
    finished: str = "",
    deal_on_empty: bool = False,
) -> PartialPosition:
    """From cards that are known to be sound: all face-up ones known, and none too many or few."""
    piles = list(zip(columns, down, strict=True))
    visible = tuple(
        Column(count, cast("tuple[Card, ...]", tuple(cards[count:]))) for cards, count in piles
    )
    return PartialPosition(
        Table(visible, len(stock), finished, "".join(sorted(pack, key=SUITS.index)), deal_on_empty),
        tuple(tuple(cards[:count]) for cards, count in piles),
        tuple(map(tuple, stock)),
    )


def as_seen(table: Table) -> PartialPosition:
    """The table alone, with every hidden card unknown."""
    hidden = tuple((None,) * column.down for column in table.columns)
    return PartialPosition(table, hidden, ((None,) * len(table.columns),) * table.deals_left)
