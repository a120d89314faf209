"""Where a tap sends a run."""

from spider.rules import check_pick_up
from spider.table import Table


def destinations(table: Table, source: int, count: int) -> tuple[int, ...]:
    """The columns that a tap may send a column's top `count` cards to, the best first."""
    if check_pick_up(table, source, count):
        return ()
    return columns_taking(table, source, count)


def columns_taking(table: Table, source: int, count: int) -> tuple[int, ...]:
    """The columns that suit the first of these face-up cards, in tap order, movable or not."""
    first = table.columns[source].up[-count]

    def run_joined(index: int) -> int:
        column = table.columns[index]
        return column.movable if column.up[-1].suit == first.suit else 0

    parents = [
        index
        for index, column in enumerate(table.columns)
        if index != source and column.up and column.up[-1].rank == first.rank + 1
    ]
    gaps = table.empty_columns if count < table.columns[source].height else ()
    return (*sorted(parents, key=run_joined, reverse=True), *gaps)
