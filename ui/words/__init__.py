"""The catalogue: every word that a player reads, in a module per topic.

Entries are whole sentences with named `{fields}`, so that a translation can reorder them.
"""

from typing import NamedTuple


class Plural(NamedTuple):
    """An entry whose wording depends on a count, which fills its `{n}` field."""

    one: str
    other: str

    def format(self, n: int, **fields: object) -> str:
        return (self.one if n == 1 else self.other).format(n=n, **fields)
