"""Which card is under a pointer, and which column a dragged run is over."""

from collections.abc import Collection
from dataclasses import dataclass

from spider.table import Table
from ui.board.folding import fan
from ui.board.layout import Layout, Point

_AT_HOME = 0.25  # of a card's width: a run let go this near its column is being put back
_NEAR_MISS = 10.0  # a press this far past a column's end still means its top card


@dataclass(frozen=True, slots=True)
class Grip:
    """The top `count` cards of a column. None of them is the felt where the column stands."""

    column: int
    count: int


def grip_at(table: Table, layout: Layout, point: Point) -> Grip | None:
    index = layout.column_at(point.x)
    if index is None:
        return None
    tops = fan(table.columns[index], layout).tops
    if not tops or point.y > tops[-1] + layout.card_height + _NEAR_MISS:
        return Grip(index, 0)
    row = max(0, sum(top <= point.y for top in tops) - 1)
    return Grip(index, len(tops) - row)


def is_folded(table: Table, layout: Layout, grip: Grip) -> bool:
    column = table.columns[grip.column]
    return any(column.height - grip.count in fold for fold in fan(column, layout).folds)


def column_under(
    table: Table, layout: Layout, grip: Grip, offset: Point, among: Collection[int]
) -> int | None:
    """Of some columns, the one that the run overlaps most, at any height on the board."""
    tops = fan(table.columns[grip.column], layout).tops
    upper, lower = tops[-grip.count] + offset.y, tops[-1] + layout.card_height + offset.y
    if lower < 0 or upper > layout.height or not among:
        return None
    if abs(offset.x) < layout.card_width * _AT_HOME:
        return None
    left = layout.left(grip.column) + offset.x
    nearest = min(sorted(among), key=lambda column: abs(layout.left(column) - left))
    return nearest if abs(layout.left(nearest) - left) < layout.card_width else None
