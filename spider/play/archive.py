"""The player's History: the latest finished games, each under a key of its own.

A key says when its game ended, which game it is and how long its line is. So games are ordered,
told apart and dropped without being read, and no tab overwrites what another has kept.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from spider.play.game import Game, Outcome
from spider.play.past_games import PAST_GAME, Marks, PastGame, identity_of, past_game
from spider.play.storage import Vault

PAST_PREFIX, REVIEWS_PREFIX = "history.", "reviews."
MOST_GAMES = 500
MOST_MOVES = 250_000  # in all their lines together
_NAME = re.compile(rf"{re.escape(PAST_PREFIX)}([0-9]{{10}})\.([0-9a-fA-F]{{8}})\.([0-9]{{1,5}})")


class _Shelved(NamedTuple):
    order: int
    identity: str
    length: int

    @property
    def name(self) -> str:
        return f"{PAST_PREFIX}{self.order:010}.{self.identity}.{self.length}"


class Archive:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def identities(self) -> list[str]:
        """The latest first. No game is read."""
        return [each.identity for each in self._shelf()]

    def games(self) -> Iterator[PastGame]:
        """The latest first, each read as it is reached."""
        return filter(None, map(self._read, self._shelf()))

    def find(self, identity: str) -> PastGame | None:
        return next(filter(None, map(self._read, self._copies(identity))), None)

    def keep(self, game: Game, ended: int) -> None:
        shelf, identity = self._shelf(), identity_of(game)
        if all(each.identity != identity for each in shelf):
            past = past_game(game, ended)
            # A clock set back must not make the latest game the first to go.
            order = max([past.ended, *(each.order + 1 for each in shelf[:1])])
            self._vault.write(_Shelved(order, identity, past.length).name, PAST_GAME, past)
            self._trim()

    def forget(self, identity: str) -> None:
        for each in self._copies(identity):
            self._vault.write(each.name, PAST_GAME, None)

    def mark(self, identity: str, marks: Marks) -> None:
        for each in self._copies(identity):
            if past := self._read(each):
                self._vault.write(each.name, PAST_GAME, past._replace(marks=marks))

    def news_in(self, others: Iterable[PastGame]) -> list[PastGame]:
        """Those that would be kept, and add a game, a win in place of a loss, or a review."""
        shelf = {each.identity: each for each in self._shelf()}
        news = {
            other.identity: other
            for other in others
            if other.identity not in shelf or _improves(other, self._read(shelf[other.identity]))
        }
        joined = {identity: _shelved(other) for identity, other in news.items()} | shelf
        kept = _within_limits(sorted(joined.values(), reverse=True))
        return [news[each.identity] for each in kept if each.identity in news]

    def merge(self, others: Iterable[PastGame]) -> None:
        shelf = {each.identity: each for each in self._shelf()}
        for other in self.news_in(others):
            place = _shelved(other)
            if ours := shelf.get(other.identity):
                self._vault.write(ours.name, PAST_GAME, None)
                place = place._replace(order=ours.order)
            self._vault.write(place.name, PAST_GAME, other)
        self._trim()

    def _everything(self) -> list[_Shelved]:
        found = filter(None, map(_NAME.fullmatch, self._vault.names(PAST_PREFIX, present=True)))
        return [_Shelved(int(name[1]), name[2], int(name[3])) for name in found][::-1]

    def _shelf(self) -> list[_Shelved]:
        """Where two tabs have each kept a game, the first to do so counts."""
        return sorted({each.identity: each for each in self._everything()}.values(), reverse=True)

    def _copies(self, identity: str) -> list[_Shelved]:
        return [each for each in reversed(self._everything()) if each.identity == identity]

    def _read(self, shelved: _Shelved) -> PastGame | None:
        return self._vault.read(shelved.name, PAST_GAME)

    def _trim(self) -> None:
        kept = set(_within_limits(self._shelf()))
        for each in self._everything():
            if each not in kept:
                self._vault.write(each.name, PAST_GAME, None)


def _shelved(past: PastGame) -> _Shelved:
    return _Shelved(past.ended, past.identity, past.length)


def _within_limits(latest_first: list[_Shelved]) -> list[_Shelved]:
    totals = accumulate(each.length for each in latest_first)
    return latest_first[: min(MOST_GAMES, sum(total <= MOST_MOVES for total in totals))]


def _improves(theirs: PastGame, ours: PastGame | None) -> bool:
    if ours is None:
        return True
    if theirs.outcome is Outcome.WON and ours.outcome is Outcome.LOST:
        return theirs.ended < ours.ended  # as with results
    return theirs.packed_line == ours.packed_line and bool(theirs.marks) and not ours.marks
