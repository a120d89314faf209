"""A bank's grades, and the fair lines of its easy deals: reading, checking and adding to them.

Each is a folder beside the bank's parts, with a file for each part and a row for each deal.
`grades/` has the id, the grade and the games won and played: `2s-1 easy 15/16`. `fair-lines/` has
the id and the line.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from spider.deal_ids import DealId, parse_deal_id
from spider.difficulty import GRADES, Difficulty
from spider.errors import BadInput, SpiderError, quote
from spider.moves import format_line, parse_line
from spider.play.bank import SUITS_OF, part_for, rows
from spider.position import replay
from spider.solver.grading import Grading
from spider.tools.bank_files import fault_at, read_part, refuse, write_part

T = TypeVar("T")

_GRADES, _FAIR_LINES = "grades", "fair-lines"
_GRADE = re.compile(f"({'|'.join(GRADES)}) ([0-9]{{1,6}})/([0-9]{{1,6}})")


def read_gradings(folder: Path, on_fault: Callable[[str], None] = refuse) -> dict[DealId, Grading]:
    """Every grade that is well formed. The fair lines are not replayed."""
    lines = dict(_read(folder / _FAIR_LINES, parse_line, on_fault))
    return {
        deal: grading._replace(fair_line=lines.get(deal, ()))
        for deal, grading in _read(folder / _GRADES, _parse_grade, on_fault)
    }


def sound_gradings(folder: Path, on_fault: Callable[[str], None] = refuse) -> dict[DealId, Grading]:
    """Without any easy deal whose fair line does not win under the rules."""
    sound = {}
    for deal, grading in read_gradings(folder, on_fault).items():
        try:
            easy = grading.grade is Difficulty.EASY
            if easy and not replay(deal.opening(), grading.fair_line).won:
                raise SpiderError("it is missing, or does not win")
        except SpiderError as problem:
            on_fault(f"{folder / _FAIR_LINES}, the line for {deal}: {problem}")
        else:
            sound[deal] = grading
    return sound


def store_gradings(folder: Path, gradings: Mapping[DealId, Grading]) -> None:
    """The lines go first, so that being killed leaves no easy deal without one."""
    lines = {deal: format_line(each.fair_line) for deal, each in gradings.items()}
    _update(folder / _FAIR_LINES, lines)
    grades = {deal: f"{each.grade} {each.won}/{each.played}" for deal, each in gradings.items()}
    _update(folder / _GRADES, grades)


def _parse_grade(text: str) -> Grading:
    if found := _GRADE.fullmatch(text):
        return Grading(Difficulty(found[1]), int(found[2]), int(found[3]))
    raise BadInput(f"{quote(text)} is not a grade like “easy 15/16”")


def _read(
    folder: Path, parse: Callable[[str], T], on_fault: Callable[[str], None]
) -> Iterator[tuple[DealId, T]]:
    for part in SUITS_OF:
        for row, text in enumerate(read_part(folder, part).splitlines(), 1):
            try:
                for name, rest in rows(text):
                    if part_for(deal := parse_deal_id(name)) != part:
                        raise BadInput(f"{name} does not belong in this file")
                    yield deal, parse(rest)
            except BadInput as problem:
                on_fault(fault_at(folder, part, row, problem))


def _update(folder: Path, texts: Mapping[DealId, str]) -> None:
    """An empty text leaves its deal with no row."""
    folder.mkdir(exist_ok=True)
    for part in SUITS_OF:
        if news := {str(deal): text for deal, text in texts.items() if part_for(deal) == part}:
            joined = dict(rows(read_part(folder, part))) | news
            in_order = sorted(joined, key=lambda name: (len(name), name))
            write_part(folder, part, {name: joined[name] for name in in_order if joined[name]})
