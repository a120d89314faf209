"""Moves and lines, and their notation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from spider.errors import BadInput, quote
from spider.text import _

COLUMNS = 10
LONGEST_LINE = 20_000


@dataclass(frozen=True, slots=True)
class Shift:
    """Take `count` cards from one column to another. Columns count from 0 here, from 1 in text."""

    source: int
    target: int
    count: int = 1

    def __str__(self) -> str:
        columns = f"{self.source + 1}-{self.target + 1}"
        return columns if self.count == 1 else f"{columns}x{self.count}"


@dataclass(frozen=True, slots=True)
class Deal:
    """Put a card from the stock on every column."""

    def __str__(self) -> str:
        return "D"


DEAL = Deal()
Move: TypeAlias = Shift | Deal
Line: TypeAlias = tuple[Move, ...]

_SHIFT = re.compile(r"(10|[1-9])-(10|[1-9])(?:[xX×]([1-9][0-9]{0,2}))?")


def parse_move(text: str) -> Move:
    if text in ("D", "d"):
        return DEAL
    match = _SHIFT.fullmatch(text)
    if match is None:
        raise BadInput(
            _(
                "{text} is not a move: write 3-7, 3-7x4 or D, with columns from 1 to 10",
                text=quote(text),
            )
        )
    return Shift(int(match[1]) - 1, int(match[2]) - 1, int(match[3] or 1))


def parse_line(text: str) -> Line:
    notations = text.split(maxsplit=LONGEST_LINE)
    if len(notations) > LONGEST_LINE:
        # Translators: a line is a list of moves. The limit is 20,000.
        raise BadInput(_("the line has more than {limit} moves", limit=LONGEST_LINE))
    line = []
    for number, notation in enumerate(notations, 1):
        try:
            line.append(parse_move(notation))
        except BadInput as problem:
            raise BadInput(_("move {number}: {problem}", number=number, problem=problem)) from None
    return tuple(line)


def format_line(line: Iterable[Move]) -> str:
    return " ".join(map(str, line))
