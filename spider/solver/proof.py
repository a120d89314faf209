"""The complete search, which alone may call a position unwinnable."""

from spider.jobs import Job
from spider.moves import Line
from spider.position import Position, play
from spider.rules import legal_moves
from spider.solver.answer import Answer, Verdict

MOST_POSITIONS = 50_000


def prove(position: Position, limit: int = MOST_POSITIONS) -> Job[Answer]:
    """Try every legal move, and give up with "unknown" after `limit` positions."""
    seen = {position}
    waiting: list[tuple[Position, Line]] = [(position, ())]
    while waiting:
        here, line = waiting.pop()
        if here.won:
            return Answer(Verdict.WINNABLE, line)
        if len(seen) > limit:
            return Answer(Verdict.UNKNOWN)
        for move in legal_moves(here.table):
            after = play(here, move).position
            if after not in seen:
                seen.add(after)
                waiting.append((after, (*line, move)))
        yield len(seen)
    return Answer(Verdict.UNWINNABLE)
