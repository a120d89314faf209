"""Finished games, at 20 bytes each, so that every one of them can be kept for good.

Keeping them all, rather than totals, makes any two collections mergeable: take the union.
"""

import re
from binascii import a2b_base64, b2a_base64, crc32
from collections.abc import Iterable, Iterator
from struct import Struct
from typing import NamedTuple

from spider.cards import PACKS
from spider.deal_ids import DealId
from spider.play.documents import Fields, Format, bad_field, field
from spider.play.game import Game, Mode, Outcome

DAILY_LEVEL = 0  # the other levels are suit counts
LEVELS = (DAILY_LEVEL, *PACKS)
WON, HINTED, COACHED, UNDONE, HOUSE_RULE = 1, 2, 4, 8, 16
RESET = 32  # in a backup, and imported from one: it no longer counted on its own device
NO_SCORE = -1
EXACT_NUMBERS = 1 << 31

_ROW = Struct(">BIhIBHIh")
ROW_BYTES = _ROW.size
_VERSION_1_BYTES = 18  # such a row ends before its Classic score
_DEAL_BYTES, _DEAL_AND_TAG_BYTES = 5, 7
_HALF_THE_TAGS = 1 << 15
_LARGEST = (1 << 32) - 1
_BEST_SCORE, _BEST_CLASSIC_SCORE = 7000, 1300
_LAST_DAY = 3_652_059  # the ordinal of 9999-12-31


class Result(NamedTuple):
    level: int
    deal: int  # `deal_code`; for a daily, the ordinal of its date
    tag: int  # the game's tag; for a daily, the minutes by which its zone was ahead of UTC
    at: int  # when it finished, in seconds since 1970
    flags: int
    score: int
    seconds: int
    classic_score: int = NO_SCORE

    @property
    def won(self) -> bool:
        return bool(self.flags & WON)

    def points(self, classic: bool) -> int:
        return self.classic_score if classic else self.score

    @property
    def unaided(self) -> bool:
        """With no undo and no hint."""
        return not self.flags & (HINTED | UNDONE)

    @property
    def precedence(self) -> tuple[int, int, "Result"]:
        """Of two rows for one game the least counts: the first finish, and the same in each tab."""
        return self.at, self.flags, self

    @property
    def identity(self) -> bytes:
        """The start of the row, which says what game it is. A date has only one daily."""
        size = _DEAL_BYTES if self.level == DAILY_LEVEL else _DEAL_AND_TAG_BYTES
        return _ROW.pack(*self)[:size]


def deal_code(deal: DealId) -> int:
    """The deal's number if it is a small one of ours, and otherwise a fingerprint above those."""
    if not deal.program and deal.number < EXACT_NUMBERS:
        return deal.number
    return EXACT_NUMBERS | crc32(str(deal).encode())


def rows_of_deal(deal: DealId) -> bytes:
    """How the row of every free game of the deal begins."""
    return _ROW.pack(deal.suits, deal_code(deal), 0, 0, 0, 0, 0, 0)[:_DEAL_BYTES]


def result_of(game: Game, at: int = 0, zone_minutes: int = 0) -> Result:
    """The row for a free or daily game."""
    assert game.deal_id is not None
    if game.mode is Mode.DAILY and game.date:
        level, deal, tag = DAILY_LEVEL, game.date.toordinal(), zone_minutes
    else:
        level, deal, tag = game.suits, deal_code(game.deal_id), game.tag - _HALF_THE_TAGS
    flags = WON * (game.outcome is Outcome.WON) | HINTED * bool(game.hints)
    flags |= COACHED * game.coached | UNDONE * bool(game.undos)
    flags |= HOUSE_RULE * game.deal_on_empty
    at, seconds = min(max(at, 0), _LARGEST), min(int(game.seconds), _LARGEST)
    return Result(level, deal, tag, at, flags, game.score.total, seconds, game.classic_score.total)


def pack(results: Iterable[Result]) -> bytes:
    return b"".join([_ROW.pack(*result) for result in results])


def unpack(rows: bytes) -> Iterator[Result]:
    return map(Result._make, _ROW.iter_unpack(rows))


def deals_in(rows: bytes, level: int) -> set[int]:
    return {row[1] for row in _ROW.iter_unpack(rows) if row[0] == level}


def search(rows: bytes, start: bytes) -> Iterator[Result]:
    """The rows that begin with these bytes, found without unpacking the others."""
    place = rows.find(start)
    while place >= 0:
        if place % ROW_BYTES == 0:
            yield Result._make(_ROW.unpack_from(rows, place))
        place = rows.find(start, place + 1)


def is_plausible(result: Result) -> bool:
    return (
        result.level in LEVELS
        and result.flags <= WON | HINTED | COACHED | UNDONE | HOUSE_RULE | RESET
        and result.score <= _BEST_SCORE
        and NO_SCORE <= result.classic_score <= _BEST_CLASSIC_SCORE
        and (result.level != DAILY_LEVEL or 1 <= result.deal <= _LAST_DAY)
    )


def salvage(text: str) -> bytes:
    """The whole rows that are left in a damaged page."""
    found = re.search(r'"rows":\s*"([A-Za-z0-9+/]*)', text)
    letters = found[1] if found else ""
    rows = a2b_base64(letters[: len(letters) - len(letters) % 4])
    if re.search(r'"version":\s*1\b', text):
        rows = _widen(rows)
    return pack(filter(is_plausible, unpack(rows[: len(rows) - len(rows) % ROW_BYTES])))


def _widen(rows: bytes) -> bytes:
    """The whole rows of version 1, as they are now."""
    ends = range(_VERSION_1_BYTES, len(rows) + 1, _VERSION_1_BYTES)
    no_score = NO_SCORE.to_bytes(ROW_BYTES - _VERSION_1_BYTES, signed=True)
    return b"".join([rows[end - _VERSION_1_BYTES : end] + no_score for end in ends])


def _encode(rows: bytes) -> Fields:
    return {"rows": b2a_base64(rows, newline=False).decode(), "check": crc32(rows)}


def _decode(fields: Fields, row_bytes: int = ROW_BYTES) -> bytes:
    letters, check = field(fields, "rows", str), field(fields, "check", int)
    try:
        rows = a2b_base64(letters)
    except ValueError:
        raise bad_field("rows") from None
    if len(rows) % row_bytes or crc32(rows) != check:
        raise bad_field("rows")
    return rows


def _from_version_1(fields: Fields) -> Fields:
    return _encode(_widen(_decode(fields, _VERSION_1_BYTES)))


PAGE = Format("results", _encode, _decode, (_from_version_1,))
