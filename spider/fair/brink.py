"""The table on the brink of a new card, which is where two lines are compared."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from spider.cards import KING, Card
from spider.moves import DEAL, Line, Shift
from spider.table import Column, Table


class Brink(NamedTuple):
    table: Table  # a column with only face-down cards is about to turn one over
    dealing: bool  # the next thing is a deal

    @property
    def turning(self) -> tuple[int, ...]:
        """The columns in which a card is about to turn over."""
        return tuple(n for n, column in enumerate(self.table.columns) if _is_turning(column))

    @property
    def gaps(self) -> tuple[int, ...]:
        return tuple(n for n, column in enumerate(self.table.columns) if not column.height)

    @property
    def is_open(self) -> bool:
        """No new card is coming: the line stopped short of one."""
        return not self.dealing and not self.turning

    def show(self, cards: Iterator[Card]) -> Table:
        """The table if the next new cards were these."""
        table = self.table
        if self.dealing:
            dealt = [Column(column.down, (*column.up, next(cards))) for column in table.columns]
            table = _with_columns(replace(table, deals_left=table.deals_left - 1), dealt)
        turned = (
            Column(c.down - 1, (next(cards),)) if _is_turning(c) else c for c in table.columns
        )
        return replace(table, columns=tuple(turned))


def brink_of(table: Table, line: Line) -> Brink:
    """Where a legal line ends. Only its last move may bring a new card."""
    for move in line:
        if isinstance(move, Shift):
            table = shifted(table, move)
    return Brink(table, DEAL in line[-1:])


def shifted(table: Table, shift: Shift) -> Table:
    columns = list(table.columns)
    source, target = columns[shift.source], columns[shift.target]
    columns[shift.source] = Column(source.down, source.up[: -shift.count])
    columns[shift.target] = Column(target.down, target.up + source.up[-shift.count :])
    return _with_columns(table, columns)


def without_circles(table: Table, line: Line) -> Line:
    """The line, less every stretch that ends where it began."""
    tables, moves = [table], list(line[:0])
    for move in line:
        if isinstance(move, Shift) and (table := shifted(table, move)) in tables:
            met = tables.index(table)
            del tables[met + 1 :], moves[met:]
        else:
            tables.append(table)
            moves.append(move)
    return tuple(moves)


def _with_columns(table: Table, columns: list[Column]) -> Table:
    """Whole runs leave."""
    finished = table.finished
    for index, column in enumerate(columns):
        while len(column.up) >= KING and column.movable == KING:
            finished += column.up[-1].suit
            column = columns[index] = Column(column.down, column.up[:-KING])
    return replace(table, columns=tuple(columns), finished=finished)


def _is_turning(column: Column) -> bool:
    return column.down > 0 and not column.up
