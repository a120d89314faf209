"""Deal ids: `2s-42`, `pysol-4s-14934`, `kpat-2s-7`."""

import re
import unicodedata
from dataclasses import dataclass

from spider.cards import PACKS
from spider.errors import BadInput, quote
from spider.position import Position
from spider.shuffles import kpat_deal, own_deal, pysol_deal
from spider.text import _

_SHUFFLES = {"": own_deal, "pysol": pysol_deal, "kpat": kpat_deal}
LAST_NUMBER = {"": 2**53 - 1, "pysol": 10**20 - 1, "kpat": 2**31 - 1}
_FIRST_LONG_PYSOL_NUMBER = 32_000  # below it, PySolFC writes "ms" before the number
_GAP = r"[ ]*+[-‐-―−_:]?[ ]*+"
_ID = rf"""(?x) [(<"“'‘\#]*+
    (?: (?P<program>pysol|kpat)(?:(?<=pysol)fc)? {_GAP} )?
    (?: (?P<suits>[0-9]{{1,3}}) \ ?s(?:uits?)? {_GAP} )?
    \#? (?P<ms>ms\ ?)? (?P<number>[0-9]{{1,60}}) [.,;:!?)>"”'’]*+"""
_LONGEST_ID = 200  # characters


class SuitCountNeeded(BadInput):
    """Another program's game number, which is a different deal for each number of suits."""

    def __init__(self, program: str, number: int, as_shown: bool) -> None:
        self.program, self.number = program, number
        self.as_shown = as_shown  # as the program itself shows it, which is never with the suits
        one, two, four = (str(DealId(suits, number, program)) for suits in PACKS)
        super().__init__(
            # Translators: the fields are three deal ids to choose from.
            _(
                "how many suits does that game have? Write {one}, {two} or {four}",
                one=one,
                two=two,
                four=four,
            )
        )


@dataclass(frozen=True, slots=True)
class DealId:
    suits: int
    number: int
    program: str = ""  # "pysol" or "kpat" for that program's game numbers

    def __post_init__(self) -> None:
        if self.program not in _SHUFFLES:
            raise _not_an_id(str(self))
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
    return bool(_match(text) or re.fullmatch(r"(?i)([a-z]+-)?[0-9]+s-[\w-]*", text.strip()))


def parse_deal_id(text: str) -> DealId:
    """An id as we write it, or as people do: `2s 42`, `2S–42.`, `4s #ms14934`."""
    match = _match(text)
    if match is None:
        raise _not_an_id(text)
    program, number = match["program"] or "", int(match["number"])
    if match["ms"]:
        if program == "kpat":
            raise _not_an_id(text)
        if number >= _FIRST_LONG_PYSOL_NUMBER:
            raise BadInput(
                _(
                    "{text}: from 32000 up, “ms” stands for another of PySolFC’s shuffles, which "
                    "this game does not have",
                    text=quote(text.strip()),
                )
            )
        program = "pysol"
    if match["suits"] is None:
        raise SuitCountNeeded(program, number, as_shown=match["program"] is None)
    return DealId(int(match["suits"]), number, program)


def _match(text: str) -> re.Match[str] | None:
    text = text.strip()
    if len(text) > _LONGEST_ID:
        return None
    match = re.fullmatch(_ID, unicodedata.normalize("NFKC", text).lower())
    return match if match and any(match.group("program", "suits", "ms")) else None


def _not_an_id(text: str) -> BadInput:
    return BadInput(
        _(
            "{text} is not a deal id: write one like 2s-42, pysol-4s-14934 or kpat-2s-7",
            text=quote(text),
        )
    )
