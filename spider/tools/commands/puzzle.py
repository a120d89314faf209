"""`spider puzzle`: the daily puzzle for a date."""

import argparse
import datetime
import re

from spider.errors import BadInput, quote
from spider.formats import to_deal_file
from spider.moves import format_line
from spider.play.puzzle import PuzzleGoal, puzzle_for
from spider.tools.commands.common import Commands, add_json, print_json
from spider.tools.drawing import draw_visible
from spider.tools.puzzles.files import SCHEDULE_FILE

_TASKS = {
    PuzzleGoal.RUN: "Finish a run",
    PuzzleGoal.COLUMN: "Make one more empty column",
    PuzzleGoal.WIN: "Win the game",
}


# The dates go by the name of `deals`, so that options may come between them as well.
def register(commands: Commands) -> None:
    parser = commands.add_parser("puzzle", help="show the daily puzzle for a date")
    parser.add_argument("deals", nargs="+", metavar="DATE", help="like 2027-01-31, or today")
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    schedule = SCHEDULE_FILE.read_text(encoding="utf-8")
    for number, date in enumerate([_date(text) for text in args.deals]):
        puzzle = puzzle_for(date, schedule)
        line = format_line(puzzle.line)
        if args.json:
            position = to_deal_file(puzzle.position)
            print_json({"date": str(date), "position": position, "goal": puzzle.goal, "line": line})
            continue
        table = draw_visible(f"Puzzle for {date:%A} {date}", puzzle.position.table)
        print("\n" * bool(number) + table, end="\n\n")
        print(f"{_TASKS[puzzle.goal]}. Par is {puzzle.par} moves.", f"Answer: {line}", sep="\n")
    return 0


def _date(text: str) -> datetime.date:
    if text.strip().lower() == "today":
        return datetime.date.today()
    found = re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip())
    if found is None:
        raise BadInput(f"{quote(text)} is not a date: write year, month and day, like 2027-01-31")
    try:
        return datetime.date(*map(int, found.groups()))
    except ValueError as problem:
        raise BadInput(f"{quote(text)} is not a date: {problem}") from None
