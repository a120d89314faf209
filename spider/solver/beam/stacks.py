"""Columns as the beam sees them: runs stacked on one another, each stack made and priced once.

Runs and values are packed into integers, so that the search's inner loop only adds and looks up.
A position's value is the sum of its ten stacks' values, and has three fields:

    price | key | shape

Sorting by value sorts by price. The key stands for the position; should two ever share one, the
beam only overlooks a position. The shape says how many breaks each column has.
"""

from collections.abc import Sequence

from spider.cards import ACE, KING, SUITS, Card
from spider.moves import COLUMNS
from spider.position import Position
from spider.solver.beam.weights import Weights

_KEY_SHIFT, PRICE_SHIFT = 32, 74
SHAPE = (1 << _KEY_SHIFT) - 1
KEY = (1 << PRICE_SHIFT) - 1 - SHAPE
_STACK_KEY = (1 << 38) - 1  # ten of these fit in the field
_SHAPE_UNITS = tuple(7**column for column in range(COLUMNS))

# A run is `suit << 8 | high << 4 | low`, with this bit if it lies on a face-down card.
_ON_HIDDEN = 1 << 10
_RUN_BITS = 11
_LOW, _HIGH = 0x0F, 0xF0
_EVERY_SUIT = 0x0001_0001_0001_0001  # in a set of cards, which has sixteen bits for each suit


class Stack:
    """A run on top of a smaller stack, or the bare ground of a column."""

    __slots__ = (
        *("below", "breaks", "cards", "column", "high", "index", "key"),
        *("lifted", "low", "parents", "price", "run", "suit", "value"),
    )
    below: "Stack"  # the ground has none
    column: int
    cards: int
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
    index: int  # plus a run, the key in `Stacks.landed`


class Stacks:
    """Makes the stacks of one stage. `coming` is the deal that ends it, if there is one."""

    def __init__(self, weights: Weights, coming: Sequence[Card]) -> None:
        self._weights = weights
        self._coming = [(SUITS.index(card.suit), card.rank + 1) for card in coming]
        self._made: dict[int, Stack] = {}
        self._copies: dict[Stack, Stack] = {}
        self.landed: dict[int, Stack] = {}  # what `put` has answered
        self._grounds = [self._ground(column) for column in range(COLUMNS)]

    def read(self, position: Position) -> list[Stack]:
        stacks = []
        for stack, cards, hidden in zip(
            self._grounds, position.columns, position.hidden, strict=True
        ):
            for row, card in enumerate(cards):
                run = single(card) | (_ON_HIDDEN if 0 < row <= len(hidden) else 0)
                stack = self._stack(*_joined(stack, run))
            stacks.append(stack)
        return stacks

    def copy(self, stack: Stack) -> Stack:
        """A stack of the stage before, priced for this one."""
        if not stack.cards:
            return self._grounds[stack.column]
        if stack not in self._copies:
            self._copies[stack] = self._stack(self.copy(stack.below), stack.run)
        return self._copies[stack]

    def put(self, stack: Stack, run: int) -> Stack:
        """The stack after a run has landed on it, and left again if that finished a suit."""
        landed = self.landed.get(stack.index + run)
        if landed is None:
            below, top = _joined(stack, run)
            finished = top & (_HIGH | _LOW) == KING << 4 | ACE
            landed = self.landed[stack.index + run] = below if finished else self._stack(below, top)
        return landed

    def split(self, stack: Stack, rank: int) -> tuple[Stack, int]:
        """What stays, and the run that leaves, when the cards on this rank are picked up."""
        rest = self._stack(stack.below, stack.run & ~_LOW | rank)
        return rest, stack.lifted & ~_HIGH | rank - 1 << 4

    def _ground(self, column: int) -> Stack:
        ground = Stack()
        ground.column, ground.index = column, ~column << _RUN_BITS
        ground.cards = ground.run = ground.high = ground.low = 0
        ground.breaks = ground.parents = ground.price = 0
        # With nothing left to deal, the order of the columns makes no difference.
        ground.key = _scrambled(column + 1 if self._coming else 0)
        ground.value = ground.key << _KEY_SHIFT
        return ground

    def _stack(self, below: Stack, run: int) -> Stack:
        # A whole run that a typed position holds will leave as soon as it is uncovered.
        if below.low == ACE and below.high == KING:
            return self._stack(below.below, run | _ON_HIDDEN)
        stack = self._made.get(below.index + run)
        if stack is None:
            stack = self._made[below.index + run] = Stack()
            stack.index = len(self._made) << _RUN_BITS
            stack.below, stack.column = below, below.column
            stack.run, stack.lifted = run, run & ~_ON_HIDDEN
            stack.suit, stack.high, stack.low = run >> 8 & 3, run >> 4 & _LOW, run & _LOW
            stack.cards = below.cards + stack.high - stack.low + 1
            stack.parents = below.parents | 1 << 16 * stack.suit + stack.low
            stack.key = _scrambled(below.key + run)
            self._price(stack)
        return stack

    def _price(self, stack: Stack) -> None:
        weights, below, high = self._weights, stack.below, stack.high
        price, breaks, on_hidden = below.price, below.breaks, stack.run & _ON_HIDDEN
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
            if buried := below.parents >> high + 1 & _EVERY_SUIT:
                price += weights.over_parent
                if buried >> 16 * stack.suit & 1:
                    price += weights.over_own_parent
        links = high - stack.low
        price += weights.high_rank * (high - 7) // 6 - weights.long_run * links * links // 24
        price += weights.run_over_breaks * links * breaks // 16
        stack.price, stack.breaks = price, breaks

        if self._coming:
            suit, rank = self._coming[stack.column]
            if stack.low == rank:
                price -= weights.awaits_own_suit if stack.suit == suit else weights.awaits_other
        shape = breaks * _SHAPE_UNITS[stack.column]
        stack.value = (price << PRICE_SHIFT) + (stack.key << _KEY_SHIFT) + shape


def single(card: Card) -> int:
    return SUITS.index(card.suit) << 8 | card.rank << 4 | card.rank


def _joined(stack: Stack, run: int) -> tuple[Stack, int]:
    """The stack beneath and the run on top, once a run has joined any that it continues."""
    # A run on a face-down card never joins it: that bit makes the suits differ.
    if stack.low == (run >> 4 & _LOW) + 1 and stack.suit == run >> 8:
        return stack.below, stack.run & ~_LOW | run & _LOW
    return stack, run


def _scrambled(number: int) -> int:
    product = (number + 1) * 0x9E3779B97F4A7C15
    return (product ^ product >> 47) & _STACK_KEY
