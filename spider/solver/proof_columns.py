"""Columns as the complete search sees them: runs stacked on one another, each column made once.

A face-down card counts as a run of one. That loses nothing: it can only move once it is on top,
and by then it is face up.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from spider.cards import ACE, KING, Card
from spider.moves import COLUMNS
from spider.position import Position


class ProofRun(NamedTuple):
    suit: str
    high: int
    low: int


_NO_RUN = ProofRun("", 0, 0)


class PickUp(NamedTuple):
    """A way to pick cards up."""

    parent: int  # the rank that they can go on
    run: ProofRun
    rest: "ProofColumn"


class ProofColumn:
    """A run on top of a shorter column, or bare ground."""

    __slots__ = ("below", "cards", "mess", "pick_ups", "prime", "rank", "run", "with_run")

    def __init__(self, below: "ProofColumn | None", run: ProofRun, prime: int) -> None:
        self.below, self.run = below or self, run
        # A position is named exactly, in any order of its columns, by the product of their primes.
        self.prime = prime
        self.rank = run.low
        self.cards: int = below.cards + run.high - run.low + 1 if below else 0
        self.mess: int = below.mess + (1 if below.rank == run.high + 1 else 2) if below else 0
        self.pick_ups: tuple[PickUp, ...] | None = None
        self.with_run: dict[ProofRun, ProofColumn] = {}

    def uncovered(self) -> "ProofColumn":
        """What is left when the top run goes, and with it any whole runs that it lay on."""
        rest = self.below
        while rest.run.high == KING and rest.run.low == ACE:
            rest = rest.below
        return rest


class ProofColumns:
    """Makes columns, so that equal ones are the same object."""

    POSITIONS_PER_COLUMN = 4  # the memory that a column takes, against a position

    def __init__(self) -> None:
        self._primes = _primes()
        self._stacked: dict[tuple[ProofColumn, ProofRun], ProofColumn] = {}
        # Each column has ground of its own, so it knows its place. Once nothing is left to
        # deal, places no longer matter, and a column that is emptied becomes `anywhere`.
        self.grounds = [ProofColumn(None, _NO_RUN, next(self._primes)) for _ in range(COLUMNS)]
        self.anywhere = ProofColumn(None, _NO_RUN, next(self._primes))

    def __len__(self) -> int:
        return len(self._stacked)

    def read(self, position: Position) -> list[ProofColumn]:
        columns = []
        grounds = self.grounds if position.stock else [self.anywhere] * COLUMNS
        for column, hidden, seen in zip(
            grounds, position.hidden, position.table.columns, strict=True
        ):
            for run in (*map(single, hidden), *_runs(seen.up)):
                column = self._stack(column, run)
            columns.append(column)
        return columns

    def put(self, column: ProofColumn, run: ProofRun) -> ProofColumn:
        """The column after a run has landed on it, and left again if that finished a suit."""
        top = column.run
        if top.suit != run.suit or top.low != run.high + 1:
            after = self._stack(column, run)
        elif top.high == KING and run.low == ACE:
            after = column.uncovered()
        else:
            after = self._stack(column.below, ProofRun(run.suit, top.high, run.low))
        column.with_run[run] = after
        return after

    def pick_ups(self, column: ProofColumn) -> tuple[PickUp, ...]:
        suit, high, low = column.run
        splits = (
            PickUp(
                rank + 1,
                ProofRun(suit, rank, low),
                self._stack(column.below, ProofRun(suit, high, rank + 1)),
            )
            for rank in range(low, high)
        )
        whole = PickUp(high + 1, column.run, column.uncovered())
        column.pick_ups = (*splits, whole) if column.cards else ()
        return column.pick_ups

    def _stack(self, below: ProofColumn, run: ProofRun) -> ProofColumn:
        column = self._stacked.get((below, run))
        if column is None:
            column = self._stacked[below, run] = ProofColumn(below, run, next(self._primes))
        return column


def single(card: Card) -> ProofRun:
    return ProofRun(card.suit, card.rank, card.rank)


def _runs(cards: Sequence[Card]) -> list[ProofRun]:
    runs: list[ProofRun] = []
    for card in cards:
        if runs and (runs[-1].low - 1, runs[-1].suit) == card:
            runs[-1] = runs[-1]._replace(low=card.rank)
        else:
            runs.append(single(card))
    return runs


def _primes() -> Iterator[int]:
    """2, 3, 5, ..., sieved a stretch at a time."""
    stretch = 4096
    for start in count(0, stretch):
        is_prime = bytearray([1]) * stretch
        for factor in range(2, int((start + stretch) ** 0.5) + 1):
            first = max(factor * factor - start, -start % factor)
            is_prime[first::factor] = bytes(len(range(first, stretch, factor)))
        yield from (n for n, flag in enumerate(is_prime, start) if flag and n > 1)
