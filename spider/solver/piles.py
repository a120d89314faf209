"""Columns as the complete search sees them: runs stacked on one another, each stack made once.

A face-down card counts as a run of one. That loses nothing: it can only move once it is on top,
and by then it is face up.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from spider.cards import ACE, KING, Card
from spider.moves import COLUMNS
from spider.position import Position


class Run(NamedTuple):
    suit: str
    high: int
    low: int


_NO_RUN = Run("", 0, 0)


class Lift(NamedTuple):
    """A way to pick cards up."""

    parent: int  # the rank that they can go on
    run: Run
    rest: "Pile"


class Pile:
    """A run on top of a smaller pile, or bare ground."""

    __slots__ = ("below", "cards", "height", "lifts", "mess", "prime", "rank", "run", "with_run")

    def __init__(self, below: "Pile | None", run: Run, prime: int) -> None:
        self.below, self.run = below or self, run
        # A position is named exactly, in any order of its piles, by the product of their primes.
        self.prime = prime
        self.rank = run.low
        self.height: int = below.height + 1 if below else 0
        self.cards: int = below.cards + run.high - run.low + 1 if below else 0
        self.mess: int = below.mess + (1 if below.rank == run.high + 1 else 2) if below else 0
        self.lifts: tuple[Lift, ...] | None = None
        self.with_run: dict[Run, Pile] = {}


class Piles:
    """Makes piles, so that equal ones are the same object."""

    POSITIONS_PER_PILE = 4  # the memory that a pile takes, against a position

    def __init__(self) -> None:
        self._primes = _primes()
        self._stacked: dict[tuple[Pile, Run], Pile] = {}
        # Each column has ground of its own, so a pile knows its place. Once nothing is left to
        # deal, places no longer matter, and a column that is emptied becomes `anywhere`.
        self.grounds = [Pile(None, _NO_RUN, next(self._primes)) for _ in range(COLUMNS)]
        self.anywhere = Pile(None, _NO_RUN, next(self._primes))

    def __len__(self) -> int:
        return len(self._stacked)

    def read(self, position: Position) -> list[Pile]:
        piles = []
        for pile, hidden, column in zip(
            self.grounds, position.hidden, position.table.columns, strict=True
        ):
            for run in (*map(single, hidden), *_runs(column.up)):
                pile = self._stack(pile, run)
            piles.append(pile)
        return piles

    def put(self, pile: Pile, run: Run) -> Pile:
        """The pile after a run has landed on it, and left again if that finished a suit."""
        top = pile.run
        if top.suit != run.suit or top.low != run.high + 1:
            after = self._stack(pile, run)
        elif top.high == KING and run.low == ACE:
            after = pile.below
        else:
            after = self._stack(pile.below, Run(run.suit, top.high, run.low))
        pile.with_run[run] = after
        return after

    def lifts(self, pile: Pile) -> tuple[Lift, ...]:
        suit, high, low = pile.run
        splits = (
            Lift(rank + 1, Run(suit, rank, low), self._stack(pile.below, Run(suit, high, rank + 1)))
            for rank in range(low, high)
        )
        pile.lifts = (*splits, Lift(high + 1, pile.run, pile.below)) if pile.height else ()
        return pile.lifts

    def _stack(self, below: Pile, run: Run) -> Pile:
        pile = self._stacked.get((below, run))
        if pile is None:
            pile = self._stacked[below, run] = Pile(below, run, next(self._primes))
        return pile


def single(card: Card) -> Run:
    return Run(card.suit, card.rank, card.rank)


def holds_whole_run(position: Position) -> bool:
    """Play never leaves one on the table, so the searches do not model its leaving later."""
    runs = (run for column in position.table.columns for run in _runs(column.up))
    return any(run.high == KING and run.low == ACE for run in runs)


def _runs(cards: Sequence[Card]) -> list[Run]:
    runs: list[Run] = []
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
