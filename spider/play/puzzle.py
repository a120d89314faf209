"""A puzzle, the row of text that it is kept in, and which date it belongs to."""

import datetime
from enum import StrEnum
from typing import NamedTuple

from spider.deal_ids import DealId, parse_deal_id
from spider.formats import read_deal, to_deal_text
from spider.moves import Line, format_line, parse_line
from spider.play.daily import Era, place_of
from spider.position import Position
from spider.table import Table

PUZZLE_FILE = "deals/puzzles.txt"
# Each era starts on a Monday and has whole weeks, so that a puzzle keeps its weekday for ever.
PUZZLE_SCHEDULE = (Era(datetime.date(2026, 11, 30), 420),)
FIRST_PUZZLE_DATE = PUZZLE_SCHEDULE[0].start


class PuzzleGoal(StrEnum):
    RUN = "run"
    COLUMN = "column"  # one more empty column than at the start
    WIN = "win"

    def is_reached(self, start: Table, table: Table) -> bool:
        match self:
            case PuzzleGoal.RUN:
                return len(table.finished) > len(start.finished)
            case PuzzleGoal.COLUMN:
                return len(table.empty_columns) > len(start.empty_columns)
            case PuzzleGoal.WIN:
                return table.won


class Puzzle(NamedTuple):
    goal: PuzzleGoal
    deal: DealId  # the game that the table arose in
    line: Line  # a shortest answer
    position: Position

    @property
    def par(self) -> int:
        return len(self.line)

    @classmethod
    def from_row(cls, row: str) -> "Puzzle":
        goal, deal, line, *table = row.split("; ")
        position = read_deal("\n".join(table))
        return cls(PuzzleGoal(goal), parse_deal_id(deal), parse_line(line), position)

    def to_row(self) -> str:
        table = to_deal_text(self.position).splitlines()
        return "; ".join((self.goal, str(self.deal), format_line(self.line), *table))


def puzzle_for(date: datetime.date, schedule: str) -> Puzzle:
    """`schedule` is the text of `PUZZLE_FILE`."""
    return Puzzle.from_row(schedule.splitlines()[place_of(date, PUZZLE_SCHEDULE)])


def is_open(date: datetime.date, today: datetime.date) -> bool:
    """Any other date has a puzzle that is still to come."""
    return FIRST_PUZZLE_DATE <= date <= today or date == today


def shows_a_new_card(start: Table, table: Table) -> bool:
    """Whether a card has been turned over or dealt since the start."""
    return (table.face_down, table.deals_left) != (start.face_down, start.deals_left)
