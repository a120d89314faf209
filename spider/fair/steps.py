"""Moving a falling stack of mixed suits, a run at a time, as in the Tower of Hanoi."""

from typing import NamedTuple

from spider.cards import ACE, KING
from spider.fair.taps import columns_taking
from spider.moves import COLUMNS, Line, Shift
from spider.rules import Reason, check_pick_up
from spider.table import Column, Table

_IMPOSSIBLE = 1 << 20


def in_steps(table: Table, source: int, count: int, target: int) -> Line | None:
    """Legal moves that take a falling stack to `target` and leave the other columns as they were.

    None if we find no way. The moves hold whatever card turns over under the stack.
    """
    if not _is_falling_stack(table, source, count):
        return None
    if target not in (*columns_taking(table, source, count), *table.empty_columns):
        return None
    return _FallingStack(table, source, count).line_to(target)


def step_destinations(table: Table, source: int, count: int) -> dict[int, Line]:
    """Each column that a tap may send a falling stack to, the best first, with the way there."""
    if not _is_falling_stack(table, source, count):
        return {}
    stack = _FallingStack(table, source, count)
    lines = {target: stack.line_to(target) for target in columns_taking(table, source, count)}
    return {target: line for target, line in lines.items() if line}


def _is_falling_stack(table: Table, source: int, count: int) -> bool:
    if not 0 <= source < COLUMNS:
        return False
    refusal = check_pick_up(table, source, count)
    return refusal is None or refusal.reason is Reason.MIXED_SUITS


class _Task(NamedTuple):
    """To move the stack's cards[start:stop] from one place to another."""

    start: int
    stop: int
    gaps: int  # empty columns to spare, the target apart
    into_gap: bool  # the target is empty, so it can be borrowed until the first card arrives
    leaves_gap: bool  # the source can be borrowed once the first card has left

    def split(self, cut: int, on_parent: bool) -> tuple["_Task", "_Task", "_Task"]:
        """Park the cards from `cut` on, move the rest, and bring the parked ones after them."""
        gaps = self.gaps - (not on_parent)
        return (
            _Task(cut, self.stop, gaps + self.into_gap, not on_parent, False),
            _Task(self.start, cut, gaps, self.into_gap, self.leaves_gap),
            _Task(cut, self.stop, gaps + self.leaves_gap, False, not on_parent),
        )


class _FallingStack:
    def __init__(self, table: Table, source: int, count: int) -> None:
        self._table, self._source = table, source
        self._cards = cards = table.columns[source].up[-count:]
        self._seams = [cut for cut in range(1, count) if cards[cut].suit != cards[cut - 1].suit]
        self._parents = {
            cut: index
            for cut in range(1, count)
            for index, column in enumerate(table.columns)
            if index != source and self._can_park(cut, column)
        }
        self._best: dict[_Task, tuple[int, int]] = {}

    def line_to(self, target: int) -> Line | None:
        gaps = tuple(index for index in self._table.empty_columns if index != target)
        count, columns = len(self._cards), self._table.columns
        whole_column = count == columns[self._source].height
        task = _Task(0, count, len(gaps), not columns[target].up, whole_column)
        if self._solve(task)[0] >= _IMPOSSIBLE:
            return None
        return self._moves(task, self._source, target, gaps)

    def _can_park(self, cut: int, column: Column) -> bool:
        parked = self._cards[cut:]
        if not column.up or column.up[-1].rank != parked[0].rank + 1:
            return False
        # Cards that finished a run there would leave the table and never come back.
        return parked[-1].rank != ACE or Column(0, column.up + parked).movable < KING

    def _solve(self, task: _Task) -> tuple[int, int]:
        """The fewest moves, and where to cut the cards first (0 if they move as one)."""
        if task in self._best:
            return self._best[task]
        seams = [cut for cut in self._seams if task.start < cut < task.stop]
        best = (_IMPOSSIBLE if seams else 1, 0)
        if seams:
            parents = [cut for cut in self._parents if task.start < cut < task.stop]
            for cut in sorted({*parents, *(seams if task.gaps else ())}, reverse=True):
                parts = task.split(cut, cut in self._parents)
                moves = sum(self._solve(part)[0] for part in parts)
                if moves < best[0]:
                    best = (moves, cut)
                if moves == 2 * len(seams) + 1:  # every run but the first moves at least twice
                    break
        self._best[task] = best
        return best

    def _moves(self, task: _Task, source: int, target: int, gaps: tuple[int, ...]) -> Line:
        cut = self._solve(task)[1]
        if not cut:
            return (Shift(source, target, task.stop - task.start),)
        on_parent = cut in self._parents
        spot, gaps = (self._parents[cut], gaps) if on_parent else (gaps[0], gaps[1:])
        park, carry, fetch = task.split(cut, on_parent)
        return (
            *self._moves(park, source, spot, (*gaps, target) if task.into_gap else gaps),
            *self._moves(carry, source, target, gaps),
            *self._moves(fetch, spot, target, (*gaps, source) if task.leaves_gap else gaps),
        )
