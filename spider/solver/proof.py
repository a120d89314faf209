"""The complete search, which alone may call a position unwinnable.

It first searches an easier game (see `relaxed`), which settles most lost positions. If that game
can be won, it tries every legal move of the real one.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import prod
from typing import TypeAlias

from spider.cards import KING
from spider.jobs import Job
from spider.moves import COLUMNS, DEAL, Line, Move, Shift
from spider.position import Position, replay
from spider.solver.answer import Answer, Verdict
from spider.solver.piles import Pile, Piles, holds_whole_run, single
from spider.solver.relaxed.search import is_lost

# For each of the two searches. It bounds the memory, at about 100 MB.
MOST_POSITIONS = 150_000
_POSITIONS_PER_YIELD = 100

# A move as (source, target, cards). A deal moves no cards.
_Hop: TypeAlias = tuple[int, int, int]
# For each position's name, the name of the one before it and the move between them.
_Trail: TypeAlias = dict[int, tuple[int, _Hop] | None]
_Next: TypeAlias = tuple[int, list[Pile], _Hop]


def prove(
    position: Position, limit: int = MOST_POSITIONS, real_limit: int = MOST_POSITIONS
) -> Job[Answer]:
    """A winning line, a proof of loss, or "unknown" once a search holds `limit` positions.

    `real_limit` can set a lower one for the search of the real game.
    """
    if holds_whole_run(position):
        return Answer(Verdict.UNKNOWN)
    if (yield from is_lost(position, limit)):
        return Answer(Verdict.UNWINNABLE)
    return (yield from try_every_move(position, min(limit, real_limit)))


def try_every_move(position: Position, limit: int) -> Job[Answer]:
    """The tidiest position first. Yields the number of positions seen.

    It skips only a position that it has seen or, with nothing left to deal, one that differs
    from such a position in which of the emptied columns holds what.
    """
    maker = Piles()
    start = maker.read(position)
    # The piles also tell how many deals are left: fewer than 13 deals never make whole runs.
    name = prod(pile.prime for pile in start)
    trail: _Trail = {name: None}
    waiting = [(len(position.stock), 0, name, start)]
    next_yield = 0
    while waiting:
        deals_left, _, name, piles = heappop(waiting)
        if not deals_left and not any(pile.height for pile in piles):
            line = _line_to(name, trail)
            won = replay(position, line).won
            return Answer(Verdict.WINNABLE, line) if won else Answer(Verdict.UNKNOWN)
        if len(trail) + len(maker) * Piles.POSITIONS_PER_PILE > limit:
            return Answer(Verdict.UNKNOWN)
        if not (next_yield := (next_yield + 1) % _POSITIONS_PER_YIELD):
            yield len(trail)
        for new, after, hop in _shifts(maker, name, piles, trail, last_stage=not deals_left):
            trail[new] = name, hop
            heappush(waiting, (deals_left, sum([pile.mess for pile in after]), new, after))
        if deals_left and _may_deal(piles):
            cards = map(single, position.stock[-deals_left])
            after = list(map(maker.put, piles, cards))
            if (new := prod([pile.prime for pile in after])) not in trail:
                trail[new] = name, (0, 0, 0)
                heappush(waiting, (deals_left - 1, 0, new, after))
    return Answer(Verdict.UNWINNABLE)


def _shifts(
    maker: Piles, name: int, piles: list[Pile], seen: _Trail, last_stage: bool
) -> Iterator[_Next]:
    takers: list[tuple[int, ...]] = [()] * (KING + 2)
    for column, pile in enumerate(piles):
        takers[pile.rank] += (column,)
    gaps = takers[0][:1] if last_stage else takers[0]
    for source, pile in enumerate(piles):
        for parent, run, rest in pile.lifts or maker.lifts(pile):
            left = maker.anywhere if last_stage and not rest.height else rest
            for target in takers[parent] + gaps:
                if target == source:
                    continue
                under = piles[target]
                landed = under.with_run.get(run) or maker.put(under, run)
                new = name // (pile.prime * under.prime) * (left.prime * landed.prime)
                if new not in seen:
                    after = piles.copy()
                    after[source], after[target] = left, landed
                    yield new, after, (source, target, run.high - run.low + 1)


def _may_deal(piles: list[Pile]) -> bool:
    return all(pile.height for pile in piles) or sum(pile.cards for pile in piles) < COLUMNS


def _line_to(name: int, trail: _Trail) -> Line:
    moves: list[Move] = []
    while step := trail[name]:
        name, (source, target, cards) = step
        moves.append(Shift(source, target, cards) if cards else DEAL)
    return tuple(reversed(moves))
