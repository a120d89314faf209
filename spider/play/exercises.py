"""Your mistakes: reviewed decisions, which come back at growing intervals until they are got right.

An exercise carries its own table, so it outlasts its game's place in History.
"""

import datetime
from binascii import crc32
from typing import NamedTuple

from spider.play.documents import Fields, Format, field, list_of, whole
from spider.play.past_games import packed_line_in, table_in
from spider.play.saves import decode_day
from spider.play.storage import Vault

WAITS = (1, 2, 4, 8, 16, 32)  # days: after the review, and then after each miss
MOST_WAITING, _MOST_SOLVED = 200, 2000
_NAME = "exercises"
_DAYS_LOST_FLYING_WEST = 1


class Exercise(NamedTuple):
    table: str  # deal text
    played: str  # packed lines
    better: str
    played_percent: int
    better_percent: int
    seen: datetime.date  # in its review, or at its last miss
    misses: int = 0

    @property
    def identity(self) -> str:
        return f"{crc32(self.table.encode(errors='replace')):08x}"

    def days_until_due(self, today: datetime.date) -> int:
        """One that was seen on a clock set far ahead is due, and does not wait for that date."""
        passed = (today - self.seen).days
        wait = WAITS[min(self.misses, len(WAITS) - 1)]
        return 0 if passed < -_DAYS_LOST_FLYING_WEST else max(0, wait - passed)


class Workbook(NamedTuple):
    waiting: tuple[Exercise, ...] = ()  # the oldest first
    solved: tuple[str, ...] = ()  # identities, so that no review or import brings one back

    def due(self, today: datetime.date) -> list[Exercise]:
        return [each for each in self.waiting if not each.days_until_due(today)]

    def joined(self, other: "Workbook") -> "Workbook":
        """Of two copies of an exercise, the one that has been tried more often counts."""
        solved = dict.fromkeys((*self.solved, *other.solved))
        waiting = {each.identity: each for each in self.waiting}
        for theirs in other.waiting:
            ours = waiting.get(theirs.identity)
            if ours is None or theirs.misses > ours.misses:
                waiting[theirs.identity] = theirs
        unsolved = (each for identity, each in waiting.items() if identity not in solved)
        by_age = sorted(unsolved, key=lambda each: each.seen)
        return Workbook(tuple(by_age[-MOST_WAITING:]), tuple(solved)[-_MOST_SOLVED:])


def read_workbook(vault: Vault) -> Workbook:
    return vault.read(_NAME, WORKBOOK) or Workbook()


def add_to_workbook(vault: Vault, news: Workbook) -> None:
    """Every change is a merge into what is stored now, whichever tab stored it."""
    if (joined := (stored := read_workbook(vault)).joined(news)) != stored:
        vault.write(_NAME, WORKBOOK, joined)
        vault.flush()


def note_attempt(vault: Vault, exercise: Exercise, right: bool, today: datetime.date) -> None:
    missed = exercise._replace(seen=today, misses=exercise.misses + 1)
    add_to_workbook(vault, Workbook(solved=(exercise.identity,)) if right else Workbook((missed,)))


def _encode(workbook: Workbook) -> Fields:
    waiting = [each._asdict() | {"seen": each.seen.isoformat()} for each in workbook.waiting]
    return {"waiting": waiting, "solved": " ".join(workbook.solved)}


def _decode(fields: Fields) -> Workbook:
    waiting = tuple(map(_decode_exercise, list_of(fields, "waiting", dict)))
    return Workbook().joined(Workbook(waiting, tuple(field(fields, "solved", str).split())))


def _decode_exercise(fields: Fields) -> Exercise:
    return Exercise(
        table_in(fields),
        packed_line_in(fields, "played"),
        packed_line_in(fields, "better"),
        whole(fields, "played_percent", most=100),
        whole(fields, "better_percent", most=100),
        decode_day(fields, "seen"),
        whole(fields, "misses"),
    )


WORKBOOK = Format(_NAME, _encode, _decode)
