"""A column as a run on a shorter column. A search makes each once, so a move is a look-up.

A card is its code from `spider.fair.piles`. A run is 16 times its highest card, plus its length.
"""

from spider.cards import KING
from spider.fair.piles import RANK, Footing, code
from spider.fair.planner.tactics import Prices
from spider.moves import COLUMNS
from spider.table import Table

# A pile's worth is its disorder, and under that a hash of its cards. A table's is the sum of its
# piles', so tables that differ only in the order of their columns are one. The lowest bits are
# left for the search.
KEY_SHIFT, KEY_BITS = 52, 44
PRICE_SHIFT = KEY_SHIFT + KEY_BITS

# A table's marks count what its columns show, four bits to a count, so that one `&` asks a question
# of all ten. These are where each kind of count starts.
_TOP_CARD, _HEAD_CARD, _STACK_WANTS, _HEAD_RANK = 0, 64, 128, 144

_WORD = (1 << 64) - 1
_MIXER = 0x9E3779B97F4A7C15


class PlanPile:
    __slots__ = (  # noqa: RUF023
        "prices", "loads", "under", "rest", "run", "head", "length", "top", "footing", "down",
        "size", "turning", "breaks", "stack_runs", "wanted", "key", "worth", "marks", "offer",
        "if_joins", "if_hosts", "if_splits",
    )  # fmt: skip

    def __init__(self, prices: Prices, down: int) -> None:
        """Face-down cards alone. If there are any, the top one is about to turn over."""
        self.prices = prices
        self.loads: dict[int, PlanPile] = {}  # what it becomes with each run on it
        self.under = self
        self.rest = self  # `under`, less any finished runs that lay buried there
        self.run = self.head = self.length = self.top = 0
        self.footing = Footing.FLOOR
        self.down = self.size = down
        self.turning = down > 0
        self.breaks = 0
        self.stack_runs = 0  # how many runs make up the top stack, which falls in any suits
        self.wanted = 0  # the rank that the top stack can go on
        self.key = _mix(down, 0)
        self.worth = self.key << KEY_SHIFT
        self.marks = 0
        self.offer = int(not down)  # a bit, ten places up for each rank of its top card
        # Masks for a table's marks. Were it uncovered, could its top run grow, or its top card
        # take a stack? Could part of its top run go on its own suit?
        self.if_joins = self.if_hosts = self.if_splits = 0

    def carrying(self, run: int) -> "PlanPile":
        """The pile after the run is put on it."""
        pile = self.stacked(run)
        return pile.rest if pile.length == KING else pile

    def without(self, count: int) -> "PlanPile":
        return self.rest if count == self.length else self.under.stacked(self.run - count)

    def stacked(self, run: int) -> "PlanPile":
        """The pile with the run on it, even if that finishes it."""
        if run not in self.loads:
            joins = self.top == (run >> 4) + 1
            longer = self.run + (run & RANK)
            self.loads[run] = self.under.stacked(longer) if joins else self._build(run)
        return self.loads[run]

    def _build(self, run: int) -> "PlanPile":
        pile = PlanPile.__new__(PlanPile)
        head, length = divmod(run, 16)
        pile.prices, pile.loads, pile.turning = self.prices, {}, False
        pile.under, pile.rest = self, self.rest if self.length == KING else self
        pile.run, pile.head, pile.length, pile.top = run, head, length, head - length + 1
        pile.down, pile.size, pile.breaks = self.down, self.size + length, self.breaks
        pile.stack_runs, pile.wanted = 1, (head & RANK) + 1
        if not self.length:
            pile.footing = Footing.HIDDEN if self.down else Footing.FLOOR
        elif self.top & RANK == pile.wanted:
            pile.footing = Footing.SEAM
            pile.stack_runs, pile.wanted = self.stack_runs + 1, self.wanted
        else:
            pile.footing = Footing.BREAK
            pile.breaks += 1
        pile.key = _mix(self.key, run)
        disorder = (self.worth >> PRICE_SHIFT) + pile._price()
        pile.worth = disorder << PRICE_SHIFT | pile.key << KEY_SHIFT
        pile._mark()
        return pile

    def rivals(self, marks: int) -> int:
        """How many top runs of a table start at the same rank as this pile's."""
        return marks >> 4 * (_HEAD_RANK + (self.head & RANK)) & 15

    def _mark(self) -> None:
        head, top = self.head, self.top
        self.offer = 1 << COLUMNS * (top & RANK)
        self.marks = _one(_TOP_CARD + top) + _one(_HEAD_CARD + head)
        self.marks += _one(_HEAD_RANK + (head & RANK))
        if self.footing is not Footing.SEAM:
            self.marks += _one(_STACK_WANTS + self.wanted)
        self.if_joins = 15 * (_one(_TOP_CARD + head + 1) + _one(_HEAD_CARD + top - 1))
        self.if_hosts = 15 * _one(_STACK_WANTS + (top & RANK))
        self.if_splits = _one(_TOP_CARD + head + 1) - _one(_TOP_CARD + top + 1)

    def _price(self) -> int:
        """The top run's share of the disorder."""
        prices, under, footing, rank = self.prices, self.under, self.footing, self.head & RANK
        price = prices.per_card * self.length - prices.squared * self.length**2 // 8
        if footing is Footing.FLOOR:
            return price + prices.on_floor + (rank == KING) * prices.king_on_floor
        price += (rank == KING) * prices.king_on_card
        if footing is Footing.HIDDEN:
            return price + prices.on_hidden + prices.per_hidden * min(under.down, 5) // 4
        pure = not under.down and not under.breaks
        if footing is Footing.SEAM:
            return price + prices.on_seam + pure * prices.seam_in_pure
        price += prices.on_higher if rank < under.top & RANK else prices.on_lower
        price += prices.per_rank * (rank - 7) // 4
        return price + pure * prices.first_break + (under.down > 0) * prices.break_over_hidden


def lay_piles(table: Table, prices: Prices) -> list[PlanPile]:
    bases = {column.down: PlanPile(prices, column.down) for column in table.columns}
    piles = []
    for column in table.columns:
        pile = bases[column.down]
        for card in column.up:
            pile = pile.stacked(16 * code(card) + 1)
        piles.append(pile)
    return piles


def _one(count: int) -> int:
    return 1 << 4 * count


def _mix(key: int, run: int) -> int:
    mixed = (1024 * key + run + 1) * _MIXER & _WORD
    return ((mixed ^ mixed >> 29) * _MIXER & _WORD) >> 24
