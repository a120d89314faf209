"""The schedule, and a search that knows nothing but the rules."""

import datetime

from spider.play.puzzle import FIRST_PUZZLE_DATE, shows_a_new_card
from spider.position import play, replay
from spider.rules import legal_moves
from spider.tools.puzzles.files import SCHEDULE_FILE, read_puzzles

SCHEDULE = SCHEDULE_FILE.read_text(encoding="utf-8")
PUZZLES = read_puzzles(SCHEDULE_FILE)


def first_day_with(wanted):
    day, puzzle = next(pair for pair in enumerate(PUZZLES) if wanted(pair[1]))
    return FIRST_PUZZLE_DATE + datetime.timedelta(day), puzzle


def fewest_moves(start, goal, most, guessing=True):
    """Zero if no line of so many moves reaches the goal."""
    seen, layer = {start}, [start]
    for moves in range(1, most + 1):
        reached = [play(each, move).position for each in layer for move in legal_moves(each.table)]
        if any(goal.is_reached(start.table, each.table) for each in reached):
            return moves
        layer = {
            each for each in reached if guessing or not shows_a_new_card(start.table, each.table)
        }
        layer -= seen
        seen |= layer
    return 0


def longer_way(puzzle):
    """The answer with a move and its reversal put in."""
    for made in range(puzzle.par):
        position = replay(puzzle.position, puzzle.line[:made])
        for there in legal_moves(position.table):
            away = play(position, there).position
            for back in legal_moves(away.table):
                if play(away, back).position == position:
                    return (*puzzle.line[:made], there, back, *puzzle.line[made:])
    return None


def guess(puzzle):
    """A first move that shows a new card, if there is one."""
    start = puzzle.position
    steps = (play(start, move) for move in legal_moves(start.table))
    return next((s.move for s in steps if shows_a_new_card(start.table, s.position.table)), None)
