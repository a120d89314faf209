"""What every scheduled puzzle must be."""

from spider.play.puzzle import Puzzle, shows_a_new_card
from spider.position import IllegalMove, walk


def fault_in_answer(puzzle: Puzzle) -> str:
    """Empty if the line reaches the goal with its last move, and sees no new card before that."""
    start = puzzle.position.table
    try:
        *before, last = (step.position.table for step in walk(puzzle.position, puzzle.line))
    except IllegalMove as problem:
        return str(problem)
    if any(shows_a_new_card(start, table) for table in before):
        return "the answer needs a guess"
    reached = [puzzle.goal.is_reached(start, table) for table in (*before, last)]
    return "" if reached[-1] and not any(reached[:-1]) else "the answer does not end at the goal"
