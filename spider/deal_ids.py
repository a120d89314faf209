"""Deal ids: `2s-42`, `pysol-4s-14934`, `kpat-2s-7`."""

import re
from dataclasses import dataclass

from spider.cards import PACKS
from spider.errors import BadInput, quote
from spider.position import Position
from spider.shuffles import kpat_deal, own_deal, pysol_deal
from spider.text import _

_SHUFFLES = {"": own_deal, "pysol": pysol_deal, "kpat": kpat_deal}
LAST_NUMBER = {"": 2**53 - 1, "pysol": 10**20 - 1, "kpat": 2**31 - 1}
_ID = re.compile(r"(?:(pysol|kpat)-)?([0-9]{1,3})s-([0-9]{1,60})")


@dataclass(frozen=True, slots=True)
class DealId:
    suits: int
    number: int
    program: str = ""  # "pysol" or "kpat" for that program's game numbers

    def __post_init__(self) -> None:
        if self.program not in _SHUFFLES:
            raise BadInput(
                _(
                    "{text} is not a deal id: write one like 2s-42, pysol-4s-14934 or kpat-2s-7",
                    text=quote(str(self)),
                )
            )
        if self.suits not in PACKS:
            raise BadInput(_("{text}: a game has 1, 2 or 4 suits", text=quote(str(self))))
        limit = LAST_NUMBER[self.program]
        if not 1 <= self.number <= limit:
            raise BadInput(
                _(
                    "{text}: the number must be from 1 to {limit}",
                    text=quote(str(self)),
                    limit=str(limit),
                )
            )

    def __str__(self) -> str:
        own = f"{self.suits}s-{self.number}"
        return f"{self.program}-{own}" if self.program else own

    def opening(self) -> Position:
        return _SHUFFLES[self.program](self.suits, self.number)


def looks_like_deal_id(text: str) -> bool:
    """Whether it was meant as an id, even a wrong one, and not as a file's name or a deal."""
    return re.fullmatch(r"(?i)([a-z]+-)?[0-9]+s-[\w-]*", text.strip()) is not None


def parse_deal_id(text: str) -> DealId:
    match = _ID.fullmatch(text.strip().lower())
    if match is None:
        raise BadInput(
            _(
                "{text} is not a deal id: write one like 2s-42, pysol-4s-14934 or kpat-2s-7",
                text=quote(text),
            )
        )
    return DealId(int(match[2]), int(match[3]), match[1] or "")
