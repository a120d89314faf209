"""The complete search, which alone may call a position unwinnable.

It goes a stage at a time: every position that can be reached without dealing, then the deal from
each. It leaves a position out for three reasons only, and none can hide a win:

- it has been seen, or differs from one seen only in which of the emptied columns holds what,
  with nothing left to deal;
- an earlier search has proved it lost;
- it fits a lost pattern (see `lost_patterns`).
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import prod
from typing import TypeAlias

from spider.cards import KING
from spider.jobs import Job
from spider.moves import COLUMNS, DEAL, Line, Move, Shift
from spider.position import Position, replay
from spider.solver.answer import Answer, Verdict
from spider.solver.lost_patterns import Floors, LostPatterns
from spider.solver.piles import Pile, Piles, Run, holds_whole_run, single
from spider.solver.relaxed.search import MOST_OUTLINES, is_lost

MOST_POSITIONS = 20_000_000
# These bound the memory, at about 150 MB together.
_LARGEST_STAGE = 250_000
_MOST_REMEMBERED = 400_000
_MOST_PILES = 60_000
_MOST_PATTERNS = 10_000
_POSITIONS_PER_YIELD = 100

_Stock: TypeAlias = tuple[tuple[Run, ...], ...]
# How each position was reached: from which, and by what source, target and run.
_Trail: TypeAlias = dict[int, tuple[int, int, int, Run] | None]
_Reached: TypeAlias = tuple[int, int, list[Pile]]  # mess, name, piles


class _Won(Exception):
    def __init__(self, line: Line) -> None:
        self.line = line


class _TooLarge(Exception):
    pass


def prove(position: Position, limit: int = MOST_POSITIONS) -> Job[Answer]:
    """Try every legal move, and give up with "unknown" after about `limit` positions."""
    return Prover().prove(position, limit)


class Prover:
    """Keeps what it has proved, which shortens later searches in the same game.

    It runs one search at a time.
    """

    def __init__(self) -> None:
        self._visited = self._limit = 0
        self._forget()

    def _forget(self) -> None:
        self._piles = Piles()
        self._lost: dict[_Stock, dict[int, Floors]] = {}
        self._patterns: dict[tuple[_Stock, int], LostPatterns] = {}

    def prove(self, position: Position, limit: int = MOST_POSITIONS) -> Job[Answer]:
        if any(map(holds_whole_run, position.table.columns)):
            # Only a typed position can hold one, and piles do not model its leaving later.
            return Answer(Verdict.UNKNOWN)
        if len(self._piles) > _MOST_PILES // 2:
            self._forget()
        self._visited, self._limit = 0, limit
        piles = self._piles.read(position)
        stock = tuple(tuple(map(single, deal)) for deal in position.stock)
        try:
            if not (
                self._patterns_for(piles, stock).match(piles)
                or (yield from self._count_outlines(position))
            ):
                yield from self._refute(piles, stock)
        except _TooLarge:
            return Answer(Verdict.UNKNOWN)
        except _Won as win:
            if replay(position, win.line).won:
                return Answer(Verdict.WINNABLE, win.line)
            return Answer(Verdict.UNKNOWN)
        return Answer(Verdict.UNWINNABLE)

    def _count_outlines(self, position: Position) -> Job[bool]:
        return is_lost(position, min(self._limit, MOST_OUTLINES))

    def _patterns_for(self, piles: Sequence[Pile], stock: _Stock) -> LostPatterns:
        key = stock, sum([pile.cards for pile in piles])
        if key not in self._patterns or len(self._patterns[key]) > _MOST_PATTERNS:
            self._patterns[key] = LostPatterns()
        return self._patterns[key]

    def _refute(self, start: list[Pile], stock: _Stock) -> Job[Floors]:
        """Show that a position is lost, or raise `_Won` or `_TooLarge`."""
        trail: _Trail = {}
        floors: set[Floors] = set()
        reached = yield from self._shift_about(start, stock, trail, floors)
        if stock:
            yield from self._deal_from_each(reached, stock, trail, floors)
        lowest = tuple(map(min, zip(*floors, strict=True)))
        self._patterns_for(start, stock).add(start, lowest)
        if sum(map(len, self._lost.values())) + len(trail) > _MOST_REMEMBERED:
            for lost in self._lost.values():
                lost.clear()
        self._lost[stock].update(dict.fromkeys(trail, lowest))
        return lowest

    def _shift_about(
        self, start: list[Pile], stock: _Stock, trail: _Trail, floors: set[Floors]
    ) -> Job[list[_Reached]]:
        """Every position within reach without a deal, the tidiest first."""
        put, lifts = self._piles.put, self._piles.lifts
        anywhere = None if stock else self._piles.anywhere
        lost = self._lost.setdefault(stock, {})
        lowest = [pile.height for pile in start]
        name = prod([pile.prime for pile in start])
        trail[name] = None
        waiting: list[_Reached] = [(sum([pile.mess for pile in start]), name, start)]
        reached = []
        while waiting:
            mess, name, piles = here = heappop(waiting)
            if stock:
                reached.append(here)
            elif not mess:
                raise _Won(_line_to(name, trail))
            if self._count(len(trail)):
                yield self._visited
            takers = _takers(piles, every_gap=bool(stock))
            for source, pile in enumerate(piles):
                for parent, run, rest in pile.lifts or lifts(pile):
                    if not takers[parent]:
                        continue
                    if not rest.height:
                        rest = anywhere or rest
                    lifted = name // pile.prime * rest.prime
                    for target in takers[parent]:
                        if target == source:
                            continue
                        under = piles[target]
                        landed = under.with_run.get(run) or put(under, run)
                        new = lifted // under.prime * landed.prime
                        if new in trail:
                            continue
                        if rest.height < lowest[source]:
                            lowest[source] = rest.height
                        if landed.height < lowest[target]:
                            lowest[target] = landed.height
                        if new in lost:
                            floors.add(lost[new])
                            continue
                        trail[new] = name, source, target, run
                        after = piles.copy()
                        after[source], after[target] = rest, landed
                        change = rest.mess + landed.mess - pile.mess - under.mess
                        heappush(waiting, (mess + change, new, after))
        floors.add(tuple(lowest))
        return reached

    def _deal_from_each(
        self, reached: list[_Reached], stock: _Stock, trail: _Trail, floors: set[Floors]
    ) -> Job[None]:
        put, later = self._piles.put, stock[1:]
        reached.sort()
        for _, name, piles in reached:
            if self._count(len(trail)):
                yield self._visited
            if not all(pile.height for pile in piles) and (
                sum([pile.cards for pile in piles]) >= COLUMNS
            ):
                continue
            dealt = [
                pile.with_run.get(card) or put(pile, card)
                for pile, card in zip(piles, stock[0], strict=True)
            ]
            try:
                floors.add(
                    self._patterns_for(dealt, later).match(dealt)
                    or (yield from self._refute(dealt, later))
                )
            except _Won as win:
                raise _Won((*_line_to(name, trail), DEAL, *win.line)) from None

    def _count(self, stage_size: int) -> bool:
        """Count a position, and say whether it is time to yield."""
        self._visited += 1
        if self._visited % _POSITIONS_PER_YIELD:
            return False
        if (
            self._visited > self._limit
            or stage_size > _LARGEST_STAGE
            or len(self._piles) > _MOST_PILES
        ):
            raise _TooLarge
        return True


def _takers(piles: list[Pile], every_gap: bool) -> list[tuple[int, ...]]:
    """For each rank of parent, the columns that take a run which needs it."""
    takers: list[tuple[int, ...]] = [()] * (KING + 2)
    for column, pile in enumerate(piles):
        takers[pile.rank] += (column,)
    if gaps := takers[0] if every_gap else takers[0][:1]:
        return [columns + gaps for columns in takers]
    return takers


def _line_to(name: int, trail: _Trail) -> Line:
    moves: list[Move] = []
    while step := trail[name]:
        name, source, target, run = step
        moves.append(Shift(source, target, run.high - run.low + 1))
    return tuple(reversed(moves))
