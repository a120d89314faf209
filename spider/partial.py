"""A deal of which some hidden cards are not known, as in a game that is played in another app."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, TypeAlias, cast

from spider.cards import SUITS, Card, whole_suit
from spider.errors import SpiderError
from spider.moves import COLUMNS, Move, Shift
from spider.position import IllegalMove, Position, Step, face_up_after, play
from spider.rules import check
from spider.table import Column, Table
from spider.text import _

UNKNOWN = "??"  # how an unknown card is written
Cards: TypeAlias = tuple[Card | None, ...]  # None is an unknown card


class Spot(NamedTuple):
    """Where a card lies, in a way that holds for as long as it is not moved."""

    pile: int  # a column, or from `COLUMNS` on a row of the stock, the one dealt last first
    row: int  # in a column from the buried card, and in the stock the column that it is dealt to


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
        return +self._unaccounted()

    @property
    def surplus(self) -> list[Card]:
        """The cards that it holds more often than the game does. A sound position has none."""
        return list(-self._unaccounted())

    def with_deal_on_empty(self, allowed: bool = True) -> "PartialPosition":
        return replace(self, table=replace(self.table, deal_on_empty=allowed))

    def with_cards(self, cards: Mapping[Spot, Card | None]) -> "PartialPosition":
        piles = [list(pile) for pile in piles_of(self)]
        for spot, card in cards.items():
            piles[spot.pile][spot.row] = card
        table, stock = self.table, piles[COLUMNS:][::-1]
        down = [column.down for column in table.columns]
        return lay_out_partly(
            piles[:COLUMNS], down, stock, table.pack, table.finished, table.deal_on_empty
        )

    def settled(self) -> "AnyPosition":
        """The whole truth if only one arrangement of the unseen cards fits, or else itself."""
        unseen = self.unseen
        if len(unseen) > 1:
            return self

        def filled(piles: tuple[Cards, ...]) -> tuple[tuple[Card, ...], ...]:
            return tuple(tuple(card or next(iter(unseen)) for card in pile) for pile in piles)

        return Position(self.table, filled(self.hidden), filled(self.stock))

    def _unaccounted(self) -> Counter[Card]:
        sets = Counter(self.table.pack) - Counter(self.table.finished)
        cards = Counter(card for suit in sets.elements() for card in whole_suit(suit))
        cards.subtract(card for pile in piles_of(self) for card in pile if card)
        return cards


@dataclass(frozen=True, slots=True)
class PartialStep:
    """A `Step` that leaves some cards unknown."""

    move: Move
    position: PartialPosition
    turned: tuple[tuple[int, Card], ...]
    finished: tuple[tuple[int, str], ...]


AnyPosition: TypeAlias = Position | PartialPosition
AnyStep: TypeAlias = Step | PartialStep


class CardNeeded(SpiderError):
    """A legal move shows an unknown card. `table` is as far as the move gets without it."""

    def __init__(self, spot: Spot, table: Table) -> None:
        super().__init__(spot, table)
        self.spot, self.table = spot, table
        self.dealt = spot.pile >= COLUMNS
        self.column = spot.row if self.dealt else spot.pile

    def __str__(self) -> str:
        if self.dealt:
            return _("Which card is dealt to column {column}?", column=self.column + 1)
        return _("Which card turned over in column {column}?", column=self.column + 1)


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


def piles_of(position: AnyPosition) -> tuple[Cards, ...]:
    """Every pile, as a `Spot` numbers them."""
    return (*position.columns, *position.stock[::-1])


def tells_all_of(position: AnyPosition, other: AnyPosition) -> bool:
    """Whether it is the other position, with perhaps more of its cards known."""
    return position.table == other.table and all(
        theirs in (None, ours)
        for piles in zip(piles_of(position), piles_of(other), strict=True)
        for ours, theirs in zip(*piles, strict=True)
    )


def play_any(position: AnyPosition, move: Move) -> AnyStep:
    """As `play`, but it stops at an unknown card with `CardNeeded`."""
    if isinstance(position, Position):
        return play(position, move)
    table, stock = position.table, position.stock
    if refusal := check(table, move):
        raise IllegalMove(move, refusal)

    needed = []
    if isinstance(move, Shift):
        changed, finished = face_up_after(table, move)
    else:
        dealt, stock = list(filter(None, takewhile(bool, stock[0]))), stock[1:]
        changed, finished = face_up_after(table, dealt)
        needed = [Spot(COLUMNS + len(stock), len(dealt))] if len(dealt) < COLUMNS else []

    columns, hidden, turned = list(table.columns), list(position.hidden), []
    for index, up in changed.items():
        if not up and hidden[index]:
            if card := hidden[index][-1]:
                up, hidden[index] = (card,), hidden[index][:-1]
                turned.append((index, card))
            else:
                needed.append(Spot(index, len(hidden[index]) - 1))
        columns[index] = Column(len(hidden[index]), up)

    runs = table.finished + "".join(suit for _column, suit in finished)
    seen = Table(tuple(columns), len(stock), runs, table.pack, table.deal_on_empty)
    if needed:
        raise CardNeeded(needed[0], seen)
    return PartialStep(move, PartialPosition(seen, tuple(hidden), stock), tuple(turned), finished)


def walk_any(position: AnyPosition, line: Iterable[Move]) -> Iterator[AnyStep]:
    """As `walk`, up to an `IllegalMove` or a `CardNeeded`."""
    for number, move in enumerate(line, 1):
        try:
            step = play_any(position, move)
        except IllegalMove as error:
            raise IllegalMove(move, error.refusal, number) from None
        position = step.position
        yield step
