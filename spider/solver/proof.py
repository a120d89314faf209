"""The complete search, which alone may call a position unwinnable.

It first searches `easier_game`, which settles most lost positions. If that game can be won, it
tries every legal move of the real one.
"""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from math import prod
from typing import TypeAlias

from spider.cards import KING
from spider.jobs import Job
from spider.moves import DEAL, Line, Move, Shift
from spider.position import Position, replay
from spider.rules import must_fill_gaps
from spider.solver.answer import Answer, Verdict
from spider.solver.easier_game.search import is_lost
from spider.solver.proof_columns import ProofColumn, ProofColumns, single

# For each of the two searches. It bounds the memory, at about 100 MB.
MOST_POSITIONS = 150_000
_POSITIONS_PER_YIELD = 100

# A move as (source, target, cards). A deal moves no cards.
_Hop: TypeAlias = tuple[int, int, int]
# For each position's name, the name of the one before it and the move between them.
_Trail: TypeAlias = dict[int, tuple[int, _Hop] | None]
_Next: TypeAlias = tuple[int, list[ProofColumn], _Hop]


def prove(
    position: Position, limit: int = MOST_POSITIONS, real_limit: int = MOST_POSITIONS
) -> Job[Answer]:
    """A winning line, a proof of loss, or "unknown" once a search holds `limit` positions.

    `real_limit` can set a lower one for the search of the real game.
    """
    if (yield from is_lost(position, limit)):
        return Answer(Verdict.UNWINNABLE)
    return (yield from try_every_move(position, min(limit, real_limit)))


def try_every_move(position: Position, limit: int) -> Job[Answer]:
    """The tidiest position first. Yields the number of positions seen.

    It skips only a position that it has seen or, with nothing left to deal, one that differs
    from such a position only in the order of its columns.
    """
    game = RealGame(position)
    name = name_of(game.start)
    trail: _Trail = {name: None}
    waiting = [(len(position.stock), 0, name, game.start)]
    next_yield = 0
    while waiting:
        deals_left, _, name, columns = heappop(waiting)
        if not deals_left and not any(column.cards for column in columns):
            line = _line_to(name, trail)
            won = replay(position, line).won
            return Answer(Verdict.WINNABLE, line) if won else Answer(Verdict.UNKNOWN)
        if len(trail) + len(game.maker) * ProofColumns.POSITIONS_PER_COLUMN > limit:
            return Answer(Verdict.UNKNOWN)
        if not (next_yield := (next_yield + 1) % _POSITIONS_PER_YIELD):
            yield len(trail)
        for new, after, hop in game.shifts(name, columns, deals_left, trail):
            trail[new] = name, hop
            heappush(waiting, (deals_left, sum([column.mess for column in after]), new, after))
        if (dealt := game.deal(columns, deals_left)) and (new := name_of(dealt)) not in trail:
            trail[new] = name, (0, 0, 0)
            heappush(waiting, (deals_left - 1, 0, new, dealt))
    return Answer(Verdict.UNWINNABLE)


def name_of(columns: list[ProofColumn]) -> int:
    # The columns also tell how many deals are left: fewer than 13 deals never make whole runs.
    return prod([column.prime for column in columns])


class RealGame:
    """Every legal move, made quickly."""

    def __init__(self, position: Position) -> None:
        self.maker = ProofColumns()
        self.start = self.maker.read(position)
        self._stock, self._deal_on_empty = position.stock, position.table.deal_on_empty

    def shifts(
        self, name: int, columns: list[ProofColumn], deals_left: int, seen: Container[int]
    ) -> Iterator[_Next]:
        """Those that lead to a position whose name has not been seen."""
        maker = self.maker
        takers: list[tuple[int, ...]] = [()] * (KING + 2)
        for index, column in enumerate(columns):
            takers[column.rank] += (index,)
        gaps = takers[0] if deals_left else takers[0][:1]
        for source, column in enumerate(columns):
            for parent, run, rest in column.pick_ups or maker.pick_ups(column):
                left = rest if deals_left or rest.cards else maker.anywhere
                for target in takers[parent] + gaps:
                    if target == source:
                        continue
                    under = columns[target]
                    landed = under.with_run.get(run) or maker.put(under, run)
                    new = name // (column.prime * under.prime) * (left.prime * landed.prime)
                    if new not in seen:
                        after = columns.copy()
                        after[source], after[target] = left, landed
                        yield new, after, (source, target, run.high - run.low + 1)

    def deal(self, columns: list[ProofColumn], deals_left: int) -> list[ProofColumn] | None:
        """The columns after the next deal, if it is allowed."""
        if not deals_left:
            return None
        heights = [column.cards for column in columns]
        if 0 in heights and must_fill_gaps(sum(heights), self._deal_on_empty):
            return None
        return list(map(self.maker.put, columns, map(single, self._stock[-deals_left])))


def _line_to(name: int, trail: _Trail) -> Line:
    moves: list[Move] = []
    while step := trail[name]:
        name, (source, target, cards) = step
        moves.append(Shift(source, target, cards) if cards else DEAL)
    return tuple(reversed(moves))
