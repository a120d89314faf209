"""What a player can see. Nothing here can hold a hidden card."""

from dataclasses import dataclass
from typing import NamedTuple

from spider.cards import RUNS_TO_WIN, Card


class Column(NamedTuple):
    down: int  # how many face-down cards
    up: tuple[Card, ...]  # the buried card first; empty only when the whole column is

    @property
    def height(self) -> int:
        return self.down + len(self.up)

    @property
    def movable(self) -> int:
        """The length of the run that ends at the top."""
        up = self.up
        first = len(up) - 1
        while first > 0 and up[first - 1] == (up[first].rank + 1, up[first].suit):
            first -= 1
        return len(up) - max(first, 0)


@dataclass(frozen=True, slots=True)
class Table:
    columns: tuple[Column, ...]
    deals_left: int
    finished: str  # the suit of each finished run, the earliest first
    pack: str  # the suit of each of the eight sets that the game is played with
    deal_on_empty: bool = False  # the house rule: empty columns do not stop a deal

    @property
    def suits(self) -> int:
        return len(set(self.pack))

    @property
    def face_down(self) -> int:
        return sum(column.down for column in self.columns)

    @property
    def cards(self) -> int:
        """How many lie in the columns, face up or down."""
        return sum(column.height for column in self.columns)

    @property
    def empty_columns(self) -> tuple[int, ...]:
        return tuple(index for index, column in enumerate(self.columns) if not column.up)

    @property
    def won(self) -> bool:
        return len(self.finished) == RUNS_TO_WIN
