"""What the player saw of a game: the way in to the review of decisions."""

from spider.moves import Line
from spider.position import Position, walk
from spider.review.decisions import Decision, split


def decisions_of(start: Position, line: Line) -> tuple[Decision, ...]:
    """Raises `IllegalMove`, with the move's number."""
    return split(start.table, ((step.move, step.position.table) for step in walk(start, line)))
