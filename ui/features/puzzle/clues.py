"""What the player is told of a puzzle: its goal, and for a nudge where its answer is heading."""

from spider.moves import Shift
from spider.play.puzzle import Puzzle, PuzzleGoal
from spider.position import walk
from spider.text import _
from ui.board.stage import Mark


def task(puzzle: Puzzle) -> str:
    if puzzle.goal is PuzzleGoal.RUN:
        return _("Finish a run, king to ace.")
    if puzzle.goal is PuzzleGoal.WIN:
        return _("Win the game.")
    if puzzle.position.table.empty_columns:
        return _("End with one more empty column.")
    return _("Empty a column.")


def aim(puzzle: Puzzle) -> tuple[str, list[Mark]]:
    """Where the answer ends. A win ends everywhere."""
    *_earlier, brink, last = walk(puzzle.position, puzzle.line)
    if puzzle.goal is PuzzleGoal.RUN:
        column = last.finished[0][0]
        pile = brink.position.table.columns[column]
        king = pile.up[-pile.movable].label
        # Translators: a nudge. {king} is a card, such as K♥.
        text = _("Build the run on {king}, in column {column}.", column=column + 1, king=king)
        return text, [Mark(column, 0, "target")]
    if puzzle.goal is PuzzleGoal.COLUMN:
        cleared = {*last.position.table.empty_columns} - {*brink.position.table.empty_columns}
        text = _("The last move empties column {column}.", column=min(cleared) + 1)
        return text, [Mark(min(cleared), 0, "target")]
    return "", []


def opening(puzzle: Puzzle) -> tuple[str, Mark]:
    """The cards that move first, but not where to."""
    first = puzzle.line[0]
    assert isinstance(first, Shift)
    card = puzzle.position.table.columns[first.source].up[-first.count].label
    # Translators: the column is where the card lies now, not where it goes.
    text = _("Move this first: {card}, in column {column}.", card=card, column=first.source + 1)
    return text, Mark(first.source, first.count, "hint")
