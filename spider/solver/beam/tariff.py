"""The shortener's prices, which are learned: spider/tools/train/tariffs.py makes them.

A table has a row for each thing that a run can lie on, then one for each thing that the next card
from the stock can land on. A row has a number for each case of each of its terms.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from operator import add
from pathlib import Path
from typing import TypeAlias

from spider.cards import KING, SUITS, Card
from spider.solver.beam.columns import (
    EVERY_SUIT,
    KEY_SHIFT,
    ON_HIDDEN,
    PRICE_SHIFT,
    SHAPE_UNITS,
    BeamColumn,
    ColumnMaker,
)

Tariff: TypeAlias = Sequence[Sequence[int]]  # the tables that `TABLES` names
_Rows: TypeAlias = list[list[list[int]]]

FOLDER = Path(__file__).with_name("tariffs")
# A position's prices are the sum of two tables: one for the deals left, one for its runs.
MOST_DEALS, RUNS_A_BAND, BANDS = 5, 12, 6
TABLES = (
    *(f"deals {left}" for left in range(MOST_DEALS + 1)),
    *(f"runs {band * RUNS_A_BAND}" for band in range(BANDS)),
)
# What a card lies on. The last two are for the next deal alone.
GROUND, OTHER_SUIT, HIGHER, LOWER, OWN_SUIT, NO_DEAL = range(6)
RUN_ROWS, TOP_ROWS = 4, 6
# A wait is how far off a card is: 0 to 4 on the table, by the runs that cover it, and then these.
NEXT_DEAL, LATER_DEAL, NEVER = 5, 6, 7
# Each term with its number of cases. "Parent" and "child" mean of the same suit.
RUN_TERMS = {
    "head": 14,  # its highest rank
    "breaks": 8 * 2,  # the breaks beneath it, and whether a king heads it
    "length": 13,
    "buried": 3
    * 4,  # whether it buries a card that it could go on, and higher or lower of its suit
    "parent": 8 * 4,  # the wait for its parent, and the breaks beneath it
    "covered_child": 8,  # the wait for the child of the card that it covers
    "covered_parent": 8,  # the wait for the parent of the run that it covers
    "covered_rank": 14,
    "seams": 6,  # the runs beneath it that are not breaks
}
TOP_TERMS = {
    "top_rank": 14,
    "top_breaks": 8,  # in the whole column
    "top_parent": 8,  # the wait for the top run's parent
    "top_child": 8,  # and for its child
    "dealt_rank": 14,
    "dealt_parent": 8,
    "dealt_buried": 3,
}
RUN_ROW, TOP_ROW = sum(RUN_TERMS.values()), sum(TOP_TERMS.values())
TABLE_SIZE = RUN_ROWS * RUN_ROW + TOP_ROWS * TOP_ROW


@cache
def trained_tariff(suits: int) -> Tariff:
    lines = tariff_file(FOLDER, suits).read_text(encoding="utf-8").splitlines()
    return [list(map(int, line.partition(":")[2].split())) for line in lines]


def tariff_file(folder: Path, suits: int) -> Path:
    return folder / f"{suits}s.txt"


def format_tariff(tariff: Tariff) -> str:
    named = zip(TABLES, tariff, strict=True)
    return "".join(f"{name}: {' '.join(map(str, table))}\n" for name, table in named)


def emboldened(tariff: Tariff, boldness: int) -> Tariff:
    """With so much more to pay for each run that has yet to move: shorter lines, but fewer wins."""
    extra = [0] * TABLE_SIZE
    for row in range(RUN_ROWS):
        extra[row * RUN_ROW : row * RUN_ROW + KING] = [boldness] * KING
    joined = RUN_ROWS * RUN_ROW + OWN_SUIT * TOP_ROW
    extra[joined : joined + KING + 1] = [-boldness] * (KING + 1)
    by_deals, by_runs = tariff[: MOST_DEALS + 1], tariff[MOST_DEALS + 1 :]
    return [*(list(map(add, table, extra)) for table in by_deals), *by_runs]


class TariffColumns(ColumnMaker):
    """Columns priced for a short win.

    A column's price cannot depend on the other columns. So the waits are those of one position,
    the `leader`, and the beam is priced afresh every few moves. `dealt` is about to land on it.
    """

    def __init__(
        self,
        tariff: Tariff,
        stock: Sequence[Sequence[Card]],
        leader: Sequence[BeamColumn],
        dealt: Sequence[Card] = (),
    ) -> None:
        super().__init__(stock[0] if stock else ())
        band = min((sum([column.runs for column in leader]) + len(dealt)) // RUNS_A_BAND, BANDS - 1)
        by_deals, by_runs = tariff[min(len(stock), MOST_DEALS)], tariff[MOST_DEALS + 1 + band]
        table = list(map(add, by_deals, by_runs))
        self._run_rows = _rows(table[: RUN_ROWS * RUN_ROW], RUN_TERMS)
        self._top_rows = _rows(table[RUN_ROWS * RUN_ROW :], TOP_TERMS)

        # By 16 × suit + rank: the wait for that card's parent, and for its child.
        self._parent_wait, self._child_wait = [NEVER] * 64, [NEVER] * 64
        for wait, cards in ((0, dealt), *zip((NEXT_DEAL, *[LATER_DEAL] * 9), stock, strict=False)):
            for card in cards:
                self._expect(SUITS.index(card.suit), card.rank, card.rank, wait)
        for top in leader:
            column, covers = top, 1 if dealt else 0
            while column.cards:
                self._expect(column.suit, column.high, column.low, min(covers, 3) + (covers > 4))
                column, covers = column.below, covers + 1
        for ground in self._grounds:
            ground.value += self._top_price(ground) << PRICE_SHIFT

    def _expect(self, suit: int, high: int, low: int, wait: int) -> None:
        under, over = 16 * suit + low - 1, 16 * suit + high + 1
        self._parent_wait[under] = min(self._parent_wait[under], wait)
        self._child_wait[over] = min(self._child_wait[over], wait)

    def _price(self, column: BeamColumn) -> None:
        below, high, low, suit = column.below, column.high, column.low, 16 * column.suit
        breaks = column.breaks = below.breaks
        if not below.cards:
            footing = GROUND
        elif below.low == high + 1 and not column.run & ON_HIDDEN:
            footing = OTHER_SUIT
        else:
            footing = HIGHER if below.low > high else LOWER
            column.breaks += 1

        own = below.parents >> suit & 0xFFFF
        buries = 8 if own >> high + 1 & 1 else 4 if below.parents >> high + 1 & EVERY_SUIT else 0
        buries += (2 if own >> high + 2 else 0) + (1 if own & (1 << low) - 1 else 0)
        seams, covered = below.runs - breaks, 16 * below.suit
        row = self._run_rows[footing]  # in the order of `RUN_TERMS`
        column.price = price = (
            below.price
            + row[0][high]
            + row[1][(2 * breaks if breaks < 7 else 14) + (high == KING)]
            + row[2][high - low]
            + row[3][buries]
            + row[4][4 * self._parent_wait[suit + high] + (breaks if breaks < 3 else 3)]
            + row[5][self._child_wait[covered + below.low]]
            + row[6][self._parent_wait[covered + below.high]]
            + row[7][below.low]
            + row[8][seams if seams < 5 else 5]
        )
        price += self._top_price(column)
        shape = column.breaks * SHAPE_UNITS[column.place]
        column.value = (price << PRICE_SHIFT) + (column.key << KEY_SHIFT) + shape

    def _top_price(self, column: BeamColumn) -> int:
        """For what is on top of a column, and for the card that will be dealt on it."""
        low, parent_wait = column.low, self._parent_wait
        if self._coming:
            suit, parent = self._coming[column.place]
            if low == parent:
                footing = OWN_SUIT if column.suit == suit else OTHER_SUIT
            else:
                footing = HIGHER if low > parent else LOWER if low else GROUND
            row, fits = self._top_rows[footing], column.parents >> parent & EVERY_SUIT
            buries = 2 if fits >> 16 * suit & 1 else 1 if fits else 0
            price = (
                row[4][parent - 1] + row[5][parent_wait[16 * suit + parent - 1]] + row[6][buries]
            )
        else:
            row, price = self._top_rows[NO_DEAL], 0
        suit, breaks = 16 * column.suit, column.breaks
        return (
            price
            + row[0][low]
            + row[1][breaks if breaks < 7 else 7]
            + row[2][parent_wait[suit + column.high]]
            + row[3][self._child_wait[suit + low]]
        )


def _rows(numbers: list[int], terms: dict[str, int]) -> _Rows:
    """For each row, the numbers of each term."""
    spans = list(pairwise(accumulate(terms.values(), initial=0)))
    starts = range(0, len(numbers), sum(terms.values()))
    return [[numbers[row + start : row + stop] for start, stop in spans] for row in starts]
