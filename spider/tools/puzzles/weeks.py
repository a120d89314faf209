"""Putting finds into weeks that are easy on Monday and hard by Sunday."""

import calendar
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from spider.errors import SpiderError
from spider.play.puzzle import Puzzle, PuzzleGoal


class PuzzleLevel(NamedTuple):
    pars: tuple[int, int]  # the least and the most
    pars_of_wins: tuple[int, int]  # which are easier for their length
    suits: tuple[int, ...] = (1, 2, 4)

    def takes(self, puzzle: Puzzle) -> bool:
        least, most = self.pars_of_wins if puzzle.goal is PuzzleGoal.WIN else self.pars
        return least <= puzzle.par <= most and puzzle.deal.suits in self.suits


WEEK = (
    PuzzleLevel((5, 5), (5, 9), suits=(1, 2)),
    PuzzleLevel((6, 6), (9, 11)),
    PuzzleLevel((6, 7), (11, 12)),
    PuzzleLevel((7, 8), (12, 13)),
    PuzzleLevel((8, 9), (13, 14)),
    PuzzleLevel((9, 10), (15, 16)),
    PuzzleLevel((11, 20), (17, 20)),
)
_TALL = 24  # a taller column may be folded on a phone
_WEEKS_PER_WIN = 20  # on each weekday. Hint reaches this goal, if slowly, so it is kept rare


def fill_weeks(finds: Iterable[Puzzle], scheduled: Iterable[Puzzle], weeks: int) -> list[Puzzle]:
    """A puzzle for each day from a Monday, each from a game that no other is from."""
    used = {puzzle.deal for puzzle in scheduled}
    spare = sorted(finds, key=_preference)
    shelves: list[list[Puzzle]] = [[] for _ in WEEK]
    for weekday in reversed(range(len(WEEK))):  # the rarest choose first
        shelf = shelves[weekday]
        for puzzle in _varied([each for each in spare if WEEK[weekday].takes(each)], weeks):
            if len(shelf) < weeks and puzzle.deal not in used:
                used.add(puzzle.deal)
                shelf.append(puzzle)
        if len(shelf) < weeks:
            day = calendar.day_name[weekday]
            raise SpiderError(f"the finds fill only {len(shelf)} of {weeks} {day}s: mine more")
        random.Random(weekday).shuffle(shelf)
    return list(chain.from_iterable(zip(*shelves, strict=True)))


def _preference(puzzle: Puzzle) -> tuple[bool, int, str]:
    tallest = max(column.height for column in puzzle.position.table.columns)
    return tallest > _TALL, -puzzle.par, puzzle.to_row()


def _varied(puzzles: Sequence[Puzzle], weeks: int) -> list[Puzzle]:
    """One of each goal and suit count in turn, with no more wins than a weekday may have."""
    kinds = defaultdict(list)
    for puzzle in puzzles:
        kinds[puzzle.goal, puzzle.deal.suits].append(puzzle)
    turns = [each for each in chain.from_iterable(zip_longest(*kinds.values())) if each]
    wins = [each for each in turns if each.goal is PuzzleGoal.WIN][: weeks // _WEEKS_PER_WIN]
    return wins + [each for each in turns if each.goal is not PuzzleGoal.WIN]
