"""Has the worker think about one table at a time, and remembers what it found."""

from collections.abc import Callable
from functools import partial

from spider.fair.ideas import Advice
from spider.fair.requests import PlanAhead
from spider.table import Table
from ui.worker.client import Asked, Searches

_REMEMBERED = 50  # so that Undo needs no new search


class Planning:
    """`done` is told of each table whose search has ended, even if that failed."""

    def __init__(self, searches: Searches, done: Callable[[Table], object]) -> None:
        self._searches, self._done = searches, done
        self._found: dict[Table, Advice] = {}
        self._table: Table | None = None
        self._asked: Asked | None = None

    def found(self, table: Table) -> Advice | None:
        return self._found.get(table)

    def think_about(self, table: Table | None, awaited: bool) -> None:
        """None stops it. A search that has failed is tried again only if the player awaits it."""
        if table != self._table and self._asked:
            self._asked.cancel()
            self._asked = None
        fresh, self._table = table != self._table, table
        if self._asked and awaited:
            self._asked.hurry()
        elif table and not self._asked and table not in self._found and (fresh or awaited):
            answered = partial(self._answered, table)
            self._asked = self._searches.ask(
                PlanAhead(table), answered, failed=answered, background=not awaited
            )

    def _answered(self, table: Table, found: Advice | None = None) -> None:
        self._asked = None
        if found is not None:
            self._found[table] = found
        if len(self._found) > _REMEMBERED:
            del self._found[next(iter(self._found))]
        self._done(table)
