"""Which deal belongs to which date."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from spider.deal_ids import DealId
from spider.play.bank import DAILY, SUITS_OF, Bank


class Era(NamedTuple):
    """From `start` on, the schedule runs through the bank's first `length` dailies."""

    start: datetime.date
    length: int


# To extend the schedule, add an era that starts after its release. Never change an old one.
SCHEDULE = (Era(datetime.date(2026, 12, 1), 400),)
FIRST_DATE = SCHEDULE[0].start


def place_of(date: datetime.date, schedule: Sequence[Era] = SCHEDULE) -> int:
    """Which of the bank's dailies the date gets. An extension begins with its first new deal."""
    era, first = schedule[0], 0
    for later in schedule[1:]:
        if later.start <= date:
            era, first = later, era.length
    return (first + (date - era.start).days) % era.length


def daily_deal(bank: Bank, date: datetime.date) -> DealId:
    numbers = bank.numbers[DAILY]
    return DealId(SUITS_OF[DAILY], numbers[place_of(date) % len(numbers)])


def is_on_the_calendar(date: datetime.date, today: datetime.date) -> bool:
    """Any other date's deal is one that is still to come."""
    return FIRST_DATE <= date <= today or date == today
