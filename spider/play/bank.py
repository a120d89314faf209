"""The bank of deals that the solver has won, and the text that it is kept in.

Each part is a file, `deals/<name>.txt`, with a row per deal: its id, a space and a winning line.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from os import PathLike

from spider.deal_ids import DealId, parse_deal_id
from spider.difficulty import GRADES, Difficulty
from spider.moves import Line, parse_line

DAILY = "daily"
SUITS_OF = {"1s": 1, "2s": 2, "4s": 4, DAILY: 2}
# Two-suit numbers set aside for the schedule, present and future. Free play keeps clear of them.
DAILY_NUMBERS = range(1_000_001, 1_100_001)


def is_reserved(deal: DealId) -> bool:
    """Whether the deal is a daily, or may become one."""
    return not deal.program and deal.suits == SUITS_OF[DAILY] and deal.number in DAILY_NUMBERS


def part_for(deal: DealId) -> str | None:
    """The part where the deal would be kept. Other programs' deals have none."""
    if deal.program:
        return None
    return DAILY if is_reserved(deal) else f"{deal.suits}s"


@dataclass(frozen=True, slots=True)
class Bank:
    """Which deals the bank holds, without their lines."""

    numbers: Mapping[str, tuple[int, ...]]  # by the name of the part, in the order of its file

    @classmethod
    def from_json(cls, text: str) -> "Bank":
        """Read what `index_json` wrote."""
        index = json.loads(text)
        return cls({name: tuple(_spread(index.get(name, ()))) for name in SUITS_OF})

    def free(self, suits: int) -> tuple[DealId, ...]:
        return self._part(f"{suits}s")

    @property
    def daily(self) -> tuple[DealId, ...]:
        """The dailies, in the order of the schedule."""
        return self._part(DAILY)

    def name_of(self, deal: DealId) -> str | None:
        """The part that holds the deal, if any does."""
        name = part_for(deal)
        return name if name and deal.number in self.numbers[name] else None

    def _part(self, name: str) -> tuple[DealId, ...]:
        return tuple(DealId(SUITS_OF[name], number) for number in self.numbers[name])


def index_json(deals_dir: str | PathLike[str]) -> str:
    """The numbers of every deal in a bank's folder: all that the page needs at start-up."""
    from pathlib import Path  # not at the top: the page would pay for it, and never gets here

    index = {}
    for name in SUITS_OF:
        text = Path(deals_dir, f"{name}.txt").read_text(encoding="utf-8")
        index[name] = _spans(parse_deal_id(deal).number for deal, _ in rows(text))
    return json.dumps(index, separators=(",", ":"))


def _spans(numbers: Iterable[int]) -> list[list[int]]:
    """The first and last of each stretch of numbers, so that the index does not grow with them."""
    spans: list[list[int]] = []
    for number in numbers:
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return spans


def _spread(spans: Iterable[int | list[int]]) -> Iterator[int]:
    for span in spans:
        yield from (span,) if isinstance(span, int) else range(span[0], span[1] + 1)


def rows(text: str) -> list[tuple[str, str]]:
    """Each row's deal id and line, both still as text."""
    parted = (row.strip().partition(" ") for row in text.splitlines())
    return [(deal, line) for deal, _, line in parted if deal]


def grades_file(part: str) -> str:
    return f"deals/grades/{part}.txt"


def grades_in(text: str) -> dict[int, Difficulty]:
    """By deal number, from a part's `grades_file`. Any other text has none."""
    found = re.findall(rf"(?m)^[0-9]s-([0-9]+) ({'|'.join(GRADES)}) ", text)
    return {int(number): Difficulty(grade) for number, grade in found}


def find_line(text: str, deal: DealId) -> Line | None:
    """One deal's line, without the cost of reading all the others."""
    line = dict(rows(text)).get(str(deal))
    return None if line is None else parse_line(line)
