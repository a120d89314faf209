"""Dailies that were won late, and the months that have every day filled."""

import datetime
from collections import Counter
from collections.abc import Iterable

from spider.play.documents import Fields, Format, bad_field, field
from spider.play.ledger import Ledger
from spider.play.results import DAILY_LEVEL
from spider.play.storage import Vault

_NAME = "late"
_DAY = datetime.timedelta(1)


def _encode(days: frozenset[datetime.date]) -> Fields:
    return {"days": " ".join(sorted(day.isoformat() for day in days))}


def _decode(fields: Fields) -> frozenset[datetime.date]:
    try:
        return frozenset(map(datetime.date.fromisoformat, field(fields, "days", str).split()))
    except ValueError:
        raise bad_field("days") from None


LATE_DAYS = Format(_NAME, _encode, _decode)


def late_days(vault: Vault) -> frozenset[datetime.date]:
    return vault.read(_NAME, LATE_DAYS) or frozenset()


def add_late_days(vault: Vault, days: Iterable[datetime.date]) -> None:
    known = late_days(vault)
    if (joined := known.union(days)) != known:
        vault.write(_NAME, LATE_DAYS, joined, precious=True)


def filled_days(vault: Vault, ledger: Ledger) -> frozenset[datetime.date]:
    """Those that were won, in time or late."""
    wins = (result for result in ledger.results(DAILY_LEVEL) if result.won)
    return late_days(vault).union(datetime.date.fromordinal(win.deal) for win in wins)


def days_of_month(date: datetime.date) -> list[datetime.date]:
    last = 31 if date.month == 12 else (date.replace(date.year, date.month + 1, 1) - _DAY).day
    return [date.replace(day=day) for day in range(1, last + 1)]


def trophies(filled: Iterable[datetime.date]) -> list[datetime.date]:
    """The first day of each month that has every day filled, the earliest first."""
    counts = Counter(day.replace(day=1) for day in filled)
    return sorted(first for first, count in counts.items() if count == len(days_of_month(first)))
