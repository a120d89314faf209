"""A finished game in a few words."""

import datetime

from spider.play.game import Outcome
from spider.play.past_games import PastGame
from spider.text import _, clock_text, conventions


def verdict(past: PastGame) -> str:
    time = clock_text(past.seconds)
    if past.outcome is Outcome.WON:
        return _("Won in {time}", time=time)
    return _("Lost after {time}", time=time)


def day_ended(past: PastGame, now: datetime.datetime) -> str:
    day = datetime.datetime.fromtimestamp(past.ended, now.tzinfo).date()
    names = {0: _("Today"), 1: _("Yesterday")}
    return names.get((now.date() - day).days) or conventions().date(day)
