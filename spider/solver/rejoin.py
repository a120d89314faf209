"""Rejoining a known win after a detour, which costs far less than a new search."""

from collections.abc import Iterator

from spider.jobs import Job
from spider.moves import COLUMNS, Line, Move, Shift
from spider.position import Position, play
from spider.rules import check, legal_moves
from spider.solver.answer import Verdict
from spider.solver.knowledge import Knowledge, Route
from spider.table import Table

_MOST_NEARBY = 120
_MOST_FOLLOWED = 12
_MOST_SKIPPED = 3


def rejoin(position: Position, guide: Route, knowledge: Knowledge) -> Job[Line | None]:
    """Moves that lead to a known win. `guide` wins from a position a little before this one.

    A detour that can be taken back is found among the positions nearby. One that cannot is often
    harmless, or was due later anyway: then the guide's moves still work, give or take a few.
    """
    nearby: list[tuple[Position, Line]] = []
    for here, line in _nearby(position):
        if knowledge.verdict(here) is Verdict.WINNABLE:
            return line
        nearby.append((here, line))
        yield 0
    for here, line in nearby[:_MOST_FOLLOWED]:
        if rest := (yield from _follow(here, guide, knowledge)):
            return line + rest
    return None


def _nearby(position: Position) -> Iterator[tuple[Position, Line]]:
    """Positions within a few shifts, the nearest first."""
    found: list[tuple[Position, Line]] = [(position, ())]
    seen = {position}
    yield found[0]
    for here, line in found:
        for move in legal_moves(here.table):
            if isinstance(move, Shift) and (after := play(here, move).position) not in seen:
                seen.add(after)
                found.append((after, (*line, move)))
                yield found[-1]
                if len(found) == _MOST_NEARBY:
                    return


def _follow(position: Position, guide: Route, knowledge: Knowledge) -> Job[Line | None]:
    line: list[Move] = []
    skipped = 0
    for before, step in zip(guide.positions, guide.steps, strict=False):
        if before.table.deals_left > position.table.deals_left:
            continue
        moves = _like(step.move, before.table, position.table)
        move = next((move for move in moves if check(position.table, move) is None), None)
        if move is None:
            skipped += 1
            if skipped > _MOST_SKIPPED:
                return None
            continue
        position = play(position, move).position
        line.append(move)
        if knowledge.verdict(position) is Verdict.WINNABLE:
            return tuple(line)
        yield 0
    return None


def _like(move: Move, then: Table, now: Table) -> Iterator[Move]:
    """Moves that put the same card on the same parent, in the same columns if possible."""
    if not isinstance(move, Shift):
        yield move
        return
    card, parent = then.columns[move.source].up[-move.count], then.columns[move.target].up[-1:]
    targets = [t for t in (move.target, *range(COLUMNS)) if now.columns[t].up[-1:] == parent]
    for source in (move.source, *range(COLUMNS)):
        up = now.columns[source].up
        count = card.rank - up[-1].rank + 1 if up else 0
        if 0 < count <= len(up) and up[-count] == card:
            yield from (Shift(source, target, count) for target in targets)
