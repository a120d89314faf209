"""What a failed search teaches about other positions.

A search that fails has dug each column down to some run, its *floor*, and no further. What lies
under the floors played no part. So every position with the same stock, the same number of cards
and the same runs from the floors up is lost too, however the rest is arranged.
"""

from collections.abc import Sequence
from typing import TypeAlias

from spider.moves import COLUMNS
from spider.solver.piles import Pile, Run

Floors: TypeAlias = tuple[int, ...]  # the least height, in runs, that each column can ever have


class _Branch:
    """The patterns that agree on one column, from its top run down to here."""

    __slots__ = ("deeper", "ending")

    def __init__(self) -> None:
        self.ending = 0  # a bit for each pattern that asks no more of this column
        self.deeper: dict[Run, _Branch] = {}


class LostPatterns:
    """The lost patterns for one stock and one number of cards."""

    def __init__(self) -> None:
        self._columns = [_Branch() for _ in range(COLUMNS)]
        self._depths: list[list[int]] = []
        self._fitting: dict[Pile, int] = {}

    def __len__(self) -> int:
        return len(self._depths)

    def add(self, piles: Sequence[Pile], floors: Floors) -> None:
        bit = 1 << len(self._depths)
        depths = [pile.height - floor for pile, floor in zip(piles, floors, strict=True)]
        for branch, pile, depth in zip(self._columns, piles, depths, strict=True):
            for _ in range(depth + 1):
                branch = branch.deeper.get(pile.run) or branch.deeper.setdefault(
                    pile.run, _Branch()
                )
                pile = pile.below
            branch.ending |= bit
        self._depths.append(depths)
        self._fitting.clear()

    def match(self, piles: Sequence[Pile]) -> Floors | None:
        """The floors of a position that fits a pattern, and so is lost."""
        known = self._fitting
        fitting = -1
        for column, pile in enumerate(piles):
            bits = known.get(pile)
            if bits is None:
                bits = known[pile] = self._fit(column, pile)
            fitting &= bits
            if not fitting:
                return None
        depths = self._depths[fitting.bit_length() - 1]
        return tuple([pile.height - depth for pile, depth in zip(piles, depths, strict=True)])

    def _fit(self, column: int, pile: Pile) -> int:
        bits, branch = 0, self._columns[column].deeper.get(pile.run)
        while branch:
            bits |= branch.ending
            pile = pile.below
            branch = branch.deeper.get(pile.run)
        return bits
