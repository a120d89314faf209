"""A pretend browser: one store and one clock, shared by any number of tabs."""

import datetime
import json
from pathlib import Path
from zoneinfo import ZoneInfo

from spider.deal_ids import parse_deal_id
from spider.moves import DEAL, parse_line
from spider.play.bank import SUITS_OF, Bank, is_reserved, rows
from spider.play.results import Result
from spider.play.session import Session
from spider.play.storage import StoreError, StoreFull
from spider.shuffles import splitmix64

SAMPLES = Path(__file__).parents[1] / "fixtures" / "storage"


def lines_in(path):
    text = path.read_text(encoding="utf-8")
    return {parse_deal_id(deal): parse_line(line) for deal, line in rows(text)}


WINS = lines_in(SAMPLES / "wins.txt")
BANK = Bank(
    {
        name: tuple(
            deal.number
            for deal in WINS
            if deal.suits == suits and is_reserved(deal) == (name == "daily")
        )
        for name, suits in SUITS_OF.items()
    }
)
ROOMY_BANK = Bank({**BANK.numbers, "1s": tuple(range(1, 200))})  # for games that are only lost
CHRISTMAS = datetime.date(2026, 12, 25)
DAY = 24 * 3600


class MemoryStore:
    def __init__(self, texts=()):
        self.texts = dict(texts)
        self.room = None  # in characters
        self.blocked = False
        self.before = lambda operation: None  # a chance to fail, or to let another tab in

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.texts.items())

    def get(self, key):
        self._enter("get")
        return self.texts.get(key)

    def set(self, key, text):
        self._enter("set")
        growth = len(text) - len(self.texts[key]) if key in self.texts else len(key + text)
        if self.room is not None and growth > 0 and self.size + growth > self.room:
            raise StoreFull
        self.texts[key] = text

    def remove(self, key):
        self._enter("remove")
        self.texts.pop(key, None)

    def keys(self):
        self._enter("keys")
        return list(self.texts)

    def _enter(self, operation):
        self.before(operation)
        if self.blocked:
            raise StoreError


class Device:
    def __init__(self, texts=(), seed=1, bank=BANK, zone="Europe/London"):
        self.store, self.bank, self.zone = MemoryStore(texts), bank, ZoneInfo(zone)
        self._draws = splitmix64(seed)
        self._elapsed = 0.0
        self.set_clock("2026-12-25 12:00")

    def now(self):
        return self._instant.astimezone(self.zone)

    def monotonic(self):
        return self._elapsed

    def wait(self, seconds):
        self._elapsed += seconds
        self.shift_clock(seconds)

    def shift_clock(self, seconds):
        self._instant += datetime.timedelta(seconds=seconds)

    def set_clock(self, local):
        moment = datetime.datetime.fromisoformat(local).replace(tzinfo=self.zone)
        self._instant = moment.astimezone(datetime.UTC)

    def fly_to(self, zone, hours):
        self.zone = ZoneInfo(zone)
        self.wait(hours * 3600)

    def tab(self):
        return Session(self.store, self.bank, self, lambda: next(self._draws))


def begin(session):
    assert session.play((DEAL,))
    return session


def win(session, seconds=0):
    """Play the stored line from the opening, as one action after the first move."""
    line = WINS[session.game.deal_id]
    session.restart()
    assert session.play(line[:1])
    session.clock.wait(seconds)
    assert session.play(line[1:])
    return session


def lose(session):
    if session.game.untouched:
        begin(session)
    assert session.end_game()
    return session


def forfeit(session, suits=None):
    """New game, agreeing to whatever it costs."""
    at_stake = session.free_game_under_way(suits or session.settings.suits)
    return session.new_game(suits, giving_up=at_stake)


def play_on(session, moves):
    """Follow the stored line, a move at a time, until the game's line is so long."""
    for move in WINS[session.game.deal_id][len(session.game.line) : moves]:
        assert session.play((move,))
    return session


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))


def win_daily(session):
    session.open_daily()
    return win(session)


def lose_free_games(session, count, seconds=100):
    for _ in range(count):
        session.new_game()
        assert begin(session).end_game()
        session.clock.wait(seconds)


def years_of_results(years, a_day=10):
    """Each day has a daily, which is won, and free games of which every third is lost."""
    first, results = CHRISTMAS.toordinal() - 365 * years, []
    for day in range(first, CHRISTMAS.toordinal()):
        at = (day - datetime.date(1970, 1, 1).toordinal()) * DAY
        results.append(Result(0, day, 0, at, 1, 4000, 600))
        for game in range(a_day * day + 1, a_day * (day + 1)):
            suits = (1, 2, 4)[day % 3]
            results.append(Result(suits, game, 0, at + game % a_day, game % 3 > 0, 2000, 500))
    return results
