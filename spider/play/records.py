"""Totals and streaks, worked out from the results and never stored."""

import datetime
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from spider.play.clock import zone_minutes
from spider.play.results import COACHED, DAILY_LEVEL, HINTED, HOUSE_RULE, NO_SCORE, WON, Result

# Only crossing the date line moves a clock on by more than this, and it can skip a whole date.
_DATE_LINE_MINUTES = 12 * 60


class Records(NamedTuple):
    played: int
    won: int
    best_time: int | None
    best_score: int | None
    best_classic_score: int | None
    played_unaided: int  # with no undo and no hint
    won_unaided: int
    streak: int
    longest: int

    @property
    def win_percent(self) -> int | None:
        return _percent(self.won, self.played)

    @property
    def unaided_win_percent(self) -> int | None:
        return _percent(self.won_unaided, self.played_unaided)


class Feat(Enum):
    BEST_TIME = auto()
    BEST_SCORE = auto()
    BEST_CLASSIC_SCORE = auto()
    LONGEST_STREAK = auto()


def records_of(results: Sequence[Result]) -> Records:
    """The records of one level's results, in the ledger's order, as of the last of them."""
    wins = [result for result in results if result.flags & WON]
    contenders = [win for win in wins if not win.flags & (COACHED | HOUSE_RULE)]
    best_classic = max([win.classic_score for win in contenders], default=NO_SCORE)
    streaks = _streaks(results)
    return Records(
        played=len(results),
        won=len(wins),
        best_time=min([win.seconds for win in contenders if not win.flags & HINTED], default=None),
        best_score=max([win.score for win in contenders], default=None),
        best_classic_score=None if best_classic == NO_SCORE else best_classic,
        played_unaided=sum(result.unaided for result in results),
        won_unaided=sum(win.unaided for win in wins),
        streak=streaks[-1] if streaks else 0,
        longest=max(streaks, default=0),
    )


def daily_records(
    results: Sequence[Result], now: datetime.datetime, unfinished: Sequence[datetime.date] = ()
) -> Records:
    """The daily's records, whose streak also ends when a day is missed.

    A day is not missed while it is today, or while its game is `unfinished` but under way.
    """
    today = now.date().toordinal()
    due = today - 1 if today - 1 in [date.toordinal() for date in unfinished] else today
    streaks = _streaks(results)
    # Results after today were played before a flight west or on a wrong clock. They carry on a
    # streak that leads up to them, and they never end one that does not.
    last = sum(result.deal <= today for result in results) - 1
    while 0 <= last < len(results) - 1 and _follows(results[last], *results[last + 1][1:3]):
        last += 1
    streak = 0
    if last >= 0 and (results[last].deal >= due or _follows(results[last], due, zone_minutes(now))):
        streak = streaks[last]
    if last < len(results) - 1:
        streak = max(streak, streaks[-1])
    return records_of(results)._replace(streak=streak)


def feats_of(result: Result, results: Sequence[Result]) -> list[Feat]:
    """The records that a result set when it was made. None, if they have been reset since."""
    if not result.won or result not in results:
        return []
    place = results.index(result)
    before, after = records_of(results[:place]), records_of(results[: place + 1])
    beaten = {
        Feat.BEST_TIME: after.best_time != before.best_time,
        Feat.BEST_SCORE: after.best_score != before.best_score,
        Feat.BEST_CLASSIC_SCORE: after.best_classic_score != before.best_classic_score,
        Feat.LONGEST_STREAK: after.longest > max(before.longest, 1),
    }
    return [feat for feat in Feat if beaten[feat]]


def _percent(won: int, played: int) -> int | None:
    """To the nearest whole number, but 100 only with no loss and 0 only with no win."""
    if not played:
        return None
    nearest = (200 * won + played) // (2 * played)
    return min(max(nearest, 1), 99) if 0 < won < played else nearest


def _streaks(results: Sequence[Result]) -> list[int]:
    """The length of the streak after each result."""
    streaks, streak, previous = [], 0, None
    for result in results:
        if result.level == DAILY_LEVEL:
            if previous and not _follows(previous, result.deal, result.tag):
                streak = 0
            previous = result
        streak = streak + 1 if result.flags & WON else 0
        streaks.append(streak)
    return streaks


def _follows(daily: Result, day: int, zone: int) -> bool:
    """Whether a day, lived in that zone, is the player's next after the daily's."""
    gap = day - daily.deal
    return gap == 1 or (gap == 2 and zone - daily.tag > _DATE_LINE_MINUTES)
