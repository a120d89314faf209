"""Columns as the beam sees them: runs stacked on one another, each column made and priced once.

Runs and values are packed into integers, so that the search's inner loop only adds and looks up.
A position's value is the sum of its ten columns' values, and has three fields:

    price | key | shape

Sorting by value sorts by price. The key stands for the position; should two ever share one, the
beam only overlooks a position. The shape says how many breaks each column has.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from spider.cards import ACE, KING, SUITS, Card
from spider.moves import COLUMNS
from spider.position import Position
from spider.solver.beam.weights import Weights

KEY_SHIFT, PRICE_SHIFT = 32, 74
SHAPE = (1 << KEY_SHIFT) - 1
KEY = (1 << PRICE_SHIFT) - 1 - SHAPE
_COLUMN_KEY = (1 << 38) - 1  # ten of these fit in the field
SHAPE_UNITS = tuple(7**place for place in range(COLUMNS))

# A run is `suit << 8 | high << 4 | low`, with this bit if it lies on a face-down card.
ON_HIDDEN = 1 << 10
_RUN_BITS = 11
_LOW, _HIGH = 0x0F, 0xF0
EVERY_SUIT = 0x0001_0001_0001_0001  # in a set of cards, which has sixteen bits for each suit


class BeamColumn:
    """A run on top of a shorter column, or bare ground."""

    __slots__ = (
        *("below", "breaks", "cards", "high", "index", "key", "lifted", "low"),
        *("parents", "place", "price", "run", "runs", "suit", "uncovered", "value"),
    )
    below: "BeamColumn"  # the ground has none
    uncovered: "BeamColumn"  # `below`, less any whole runs, which leave when they come to the top
    place: int  # on the table, from 0
    cards: int
    runs: int
    run: int
    lifted: int  # the run once it is picked up
    suit: int
    high: int
    low: int  # 0 for the ground
    breaks: int  # how many runs lie on a card that is not their parent, or is face down
    parents: int  # the set of each run's last card
    price: int  # without regard to the next deal
    key: int
    value: int
    index: int  # plus a run, the key in `ColumnMaker.landed`


class ColumnMaker(ABC):
    """Makes the columns of one stage. `coming` is the deal that ends it, if there is one."""

    def __init__(self, coming: Sequence[Card]) -> None:
        self._coming = [(SUITS.index(card.suit), card.rank + 1) for card in coming]
        self._made: dict[int, BeamColumn] = {}
        self._copies: dict[BeamColumn, BeamColumn] = {}
        self.landed: dict[int, BeamColumn] = {}  # what `put` has answered
        self._grounds = [self._ground(place) for place in range(COLUMNS)]

    def read(self, position: Position) -> list[BeamColumn]:
        columns = []
        for column, cards, hidden in zip(
            self._grounds, position.columns, position.hidden, strict=True
        ):
            for row, card in enumerate(cards):
                run = single(card) | (ON_HIDDEN if 0 < row <= len(hidden) else 0)
                column = self._stack(*_joined(column, run))
            columns.append(column)
        return columns

    def copy(self, column: BeamColumn) -> BeamColumn:
        """Another maker's column, at this one's prices."""
        if not column.cards:
            return self._grounds[column.place]
        if column not in self._copies:
            self._copies[column] = self._stack(self.copy(column.below), column.run)
        return self._copies[column]

    def put(self, column: BeamColumn, run: int) -> BeamColumn:
        """The column after a run has landed on it, and left again if that finished a suit."""
        landed = self.landed.get(column.index + run)
        if landed is None:
            below, top = _joined(column, run)
            landed = column.uncovered if _is_whole(top) else self._stack(below, top)
            self.landed[column.index + run] = landed
        return landed

    def split(self, column: BeamColumn, rank: int) -> tuple[BeamColumn, int]:
        """What stays, and the run that leaves, when the cards on this rank are picked up."""
        rest = self._stack(column.below, column.run & ~_LOW | rank)
        return rest, column.lifted & ~_HIGH | rank - 1 << 4

    def _ground(self, place: int) -> BeamColumn:
        ground = BeamColumn()
        ground.place, ground.index = place, ~place << _RUN_BITS
        ground.cards = ground.runs = ground.run = ground.suit = ground.high = ground.low = 0
        ground.breaks = ground.parents = ground.price = 0
        # With nothing left to deal, the order of the columns makes no difference.
        ground.key = _scrambled(place + 1 if self._coming else 0)
        ground.value = ground.key << KEY_SHIFT
        return ground

    def _stack(self, below: BeamColumn, run: int) -> BeamColumn:
        column = self._made.get(below.index + run)
        if column is None:
            column = self._made[below.index + run] = BeamColumn()
            column.index = len(self._made) << _RUN_BITS
            column.below, column.place = below, below.place
            column.uncovered = below.uncovered if _is_whole(below.run) else below
            column.run, column.lifted = run, run & ~ON_HIDDEN
            column.suit, column.high, column.low = run >> 8 & 3, run >> 4 & _LOW, run & _LOW
            column.cards = below.cards + column.high - column.low + 1
            column.runs = below.runs + 1
            column.parents = below.parents | 1 << 16 * column.suit + column.low
            column.key = _scrambled(below.key + run)
            self._price(column)
        return column

    @abstractmethod
    def _price(self, column: BeamColumn) -> None:
        """Give a new column its `breaks`, `price` and `value`."""


class BeamColumns(ColumnMaker):
    """Columns priced for finding a win."""

    def __init__(self, weights: Weights, coming: Sequence[Card]) -> None:
        super().__init__(coming)
        self._weights = weights

    def _price(self, column: BeamColumn) -> None:
        weights, below, high = self._weights, column.below, column.high
        price, breaks, on_hidden = below.price, below.breaks, column.run & ON_HIDDEN
        if not below.cards:
            price += weights.king_on_ground if high == KING else weights.on_ground
        elif below.low == high + 1 and not on_hidden:
            price += weights.on_other_suit
        else:
            breaks += 1
            price += weights.on_higher if below.low > high else weights.on_lower
            price += weights.early_break * 2 // (1 + breaks)
            if on_hidden:
                price += weights.on_hidden
            if buried := below.parents >> high + 1 & EVERY_SUIT:
                price += weights.over_parent
                if buried >> 16 * column.suit & 1:
                    price += weights.over_own_parent
        links = high - column.low
        price += weights.high_rank * (high - 7) // 6 - weights.long_run * links * links // 24
        price += weights.run_over_breaks * links * breaks // 16
        column.price, column.breaks = price, breaks

        if self._coming:
            suit, rank = self._coming[column.place]
            if column.low == rank:
                price -= weights.awaits_own_suit if column.suit == suit else weights.awaits_other
        shape = breaks * SHAPE_UNITS[column.place]
        column.value = (price << PRICE_SHIFT) + (column.key << KEY_SHIFT) + shape


def single(card: Card) -> int:
    return SUITS.index(card.suit) << 8 | card.rank << 4 | card.rank


def _is_whole(run: int) -> bool:
    return run & (_HIGH | _LOW) == KING << 4 | ACE


def _joined(column: BeamColumn, run: int) -> tuple[BeamColumn, int]:
    """The column beneath and the run on top, once a run has joined any that it continues."""
    # A run on a face-down card never joins it: that bit makes the suits differ.
    if column.low == (run >> 4 & _LOW) + 1 and column.suit == run >> 8:
        return column.below, column.run & ~_LOW | run & _LOW
    return column, run


def _scrambled(number: int) -> int:
    product = (number + 1) * 0x9E3779B97F4A7C15
    return (product ^ product >> 47) & _COLUMN_KEY
