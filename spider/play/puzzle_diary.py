"""How the player has done at each date's puzzle, and the tries that are in hand.

An entry only ever grows, and every change is a merge into what is stored now. So tabs and imports
can come in any order.
"""

import datetime
import re
from collections.abc import Mapping
from enum import IntFlag
from typing import NamedTuple, TypeAlias

from spider.moves import Line, format_line, parse_line
from spider.play.clock import Clock, zone_minutes
from spider.play.documents import Fields, Format, bad_field, list_of
from spider.play.records import Records, daily_records
from spider.play.results import DAILY_LEVEL, WON, Result
from spider.play.storage import Vault

_DAYS, _TRIES = "puzzles", "puzzle-tries"
_TRIES_KEPT = 7
_DAYS_TO_FINISH = 1  # one that was begun on its date still counts on the next


class PuzzleMark(IntFlag):
    NONE = 0
    AT_PAR = 1
    ON_TIME = 2  # solved in time for the streak
    NUDGED = 4
    SHOWN = 8  # the answer has been seen, and nothing after that counts


class PuzzleDay(NamedTuple):
    moves: int = 0  # of the best solution, if there is one
    aided: bool = False  # that came after a nudge
    marks: PuzzleMark = PuzzleMark.NONE
    zone: int | None = None  # minutes ahead of UTC, if it was begun on its own date

    @property
    def settled(self) -> bool:
        return bool(self.moves) or PuzzleMark.SHOWN in self.marks

    def joined(self, other: "PuzzleDay") -> "PuzzleDay":
        moves, aided = min((day[:2] for day in (self, other) if day.moves), default=(0, False))
        zone = min((day.zone for day in (self, other) if day.zone is not None), default=None)
        return PuzzleDay(moves, aided, self.marks | other.marks, zone)


PuzzleDays: TypeAlias = Mapping[datetime.date, PuzzleDay]


class PuzzleDiary:
    def __init__(self, vault: Vault, clock: Clock) -> None:
        self._vault, self._clock = vault, clock

    @property
    def days(self) -> PuzzleDays:
        return self._vault.read(_DAYS, PUZZLE_DAYS) or {}

    def day(self, date: datetime.date) -> PuzzleDay:
        return self.days.get(date, PuzzleDay())

    def records(self) -> Records:
        """The streak goes by the daily's own rules."""
        begun = {date: day for date, day in sorted(self.days.items()) if day.zone is not None}
        results = [_as_result(date, day) for date, day in begun.items() if day.settled]
        unfinished = [date for date, day in begun.items() if not day.settled]
        return daily_records(results, self._clock.now(), unfinished)

    def note(self, date: datetime.date, marks: PuzzleMark = PuzzleMark.NONE) -> None:
        """The player has made a move, or taken help."""
        now = self._clock.now()
        zone = zone_minutes(now) if now.date() == date and self.day(date).zone is None else None
        self.merge({date: PuzzleDay(marks=marks, zone=zone)})

    def note_solution(self, date: datetime.date, moves: int, par: int) -> None:
        self.note(date)
        day = self.day(date)
        if PuzzleMark.SHOWN in day.marks:
            return
        on_time = day.zone is not None and (self._clock.now().date() - date).days <= _DAYS_TO_FINISH
        marks = PuzzleMark(PuzzleMark.AT_PAR * (moves <= par) + PuzzleMark.ON_TIME * on_time)
        self.merge({date: PuzzleDay(moves, PuzzleMark.NUDGED in day.marks, marks)})

    def news_in(self, theirs: PuzzleDays) -> PuzzleDays:
        """The entries that a merge would add or change."""
        ours = self.days
        joined = {date: day.joined(ours.get(date, day)) for date, day in theirs.items()}
        return {date: day for date, day in joined.items() if day != ours.get(date)}

    def merge(self, theirs: PuzzleDays) -> None:
        if news := self.news_in(theirs):
            self._vault.write(_DAYS, PUZZLE_DAYS, {**self.days, **news})
            self._vault.flush()

    @property
    def tries(self) -> Mapping[datetime.date, Line]:
        """The moves on the table of each of the puzzles played last."""
        return self._vault.read(_TRIES, PUZZLE_TRIES) or {}

    def keep_try(self, date: datetime.date, line: Line) -> None:
        others = [(other, moves) for other, moves in self.tries.items() if other != date]
        self._vault.write(_TRIES, PUZZLE_TRIES, dict([*others, (date, line)][-_TRIES_KEPT:]))
        self._vault.flush()


def _as_result(date: datetime.date, day: PuzzleDay) -> Result:
    flags = WON * (PuzzleMark.ON_TIME in day.marks)
    return Result(DAILY_LEVEL, date.toordinal(), day.zone or 0, 0, flags, 0, 0)


def _encode_days(days: PuzzleDays) -> Fields:
    rows = (
        f"{date} {moves} {aided:d} {marks:d} {'-' if zone is None else zone}"
        for date, (moves, aided, marks, zone) in sorted(days.items())
    )
    return {"days": list(rows)}


def _decode_days(fields: Fields) -> PuzzleDays:
    days = {}
    for date, rest in _dated_rows(fields, "days").items():
        found = re.fullmatch("([0-9]{1,9}) ([01]) ([0-9]|1[0-5]) (-|-?[0-9]{1,4})", rest)
        if found is None:
            raise bad_field("days")
        zone = None if found[4] == "-" else int(found[4])
        days[date] = PuzzleDay(int(found[1]), found[2] == "1", PuzzleMark(int(found[3])), zone)
    return days


def _encode_tries(tries: Mapping[datetime.date, Line]) -> Fields:
    return {"tries": [f"{date} {format_line(line)}" for date, line in tries.items()]}


def _decode_tries(fields: Fields) -> Mapping[datetime.date, Line]:
    return {date: parse_line(line) for date, line in _dated_rows(fields, "tries").items()}


def _dated_rows(fields: Fields, name: str) -> dict[datetime.date, str]:
    rows = (row.partition(" ") for row in list_of(fields, name, str))
    try:
        return {datetime.date.fromisoformat(date): rest for date, _, rest in rows}
    except ValueError:
        raise bad_field(name) from None


PUZZLE_DAYS = Format(_DAYS, _encode_days, _decode_days)
PUZZLE_TRIES = Format(_TRIES, _encode_tries, _decode_tries)
