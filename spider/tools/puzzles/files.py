"""Files with a puzzle in each row: the schedule, and the miner's finds."""

from collections.abc import Iterable
from pathlib import Path

from spider.errors import BadInput
from spider.play.puzzle import PUZZLE_FILE, Puzzle
from spider.tools.assets import ROOT

SCHEDULE_FILE = ROOT / PUZZLE_FILE


def read_puzzles(path: Path) -> list[Puzzle]:
    puzzles = []
    for number, row in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        try:
            puzzles += [Puzzle.from_row(row)] if row.strip() else []
        except BadInput as problem:
            raise BadInput(f"{path}, row {number}: {problem}") from None
        except ValueError:
            raise BadInput(f"{path}, row {number}: this is not a puzzle") from None
    return puzzles


def append_puzzles(path: Path, puzzles: Iterable[Puzzle]) -> None:
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write("".join(f"{puzzle.to_row()}\n" for puzzle in puzzles))
