"""How a puzzle has gone, in words."""

from spider.play.puzzle_diary import PuzzleDay, PuzzleMark
from spider.text import _, ngettext


def describe_day(day: PuzzleDay | None) -> str:
    if day is None:
        return _("Not played")
    if day.moves:
        return describe_solution(day.moves, PuzzleMark.AT_PAR in day.marks)
    # Translators: the state of a puzzle that the player gave up on.
    return _("Answer seen") if PuzzleMark.SHOWN in day.marks else _("Under way")


def describe_solution(moves: int, at_par: bool) -> str:
    if at_par:
        # Translators: "par" is the fewest moves in which a puzzle can be solved, as in golf.
        return ngettext("Solved at par, in {n} move", "Solved at par, in {n} moves", moves)
    return ngettext("Solved in {n} move", "Solved in {n} moves", moves)


def describe_par(par: int) -> str:
    # Translators: "par" is the fewest moves in which a puzzle can be solved, as in golf.
    return ngettext("Par is {n} move.", "Par is {n} moves.", par)
