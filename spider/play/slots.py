"""Where games wait: a slot for each suit count's free game, each daily and each other game."""

import datetime
from dataclasses import replace
from functools import cache

from spider.play.archive import Archive
from spider.play.catching_up import add_late_days
from spider.play.documents import Fields, Format, bad_field, field
from spider.play.foreknowledge import Foreknowledge
from spider.play.game import Game, Mode, Outcome
from spider.play.ledger import Ledger
from spider.play.saves import GAME
from spider.play.storage import Vault

_LAST = "last"
_PREFIX = "games."
_DAILY, _PRACTICE = f"{_PREFIX}{Mode.DAILY}.", f"{_PREFIX}{Mode.PRACTICE}."

LAST: Format[str] = Format(
    "last", lambda slot: {"slot": slot}, lambda fields: field(fields, "slot", str)
)


def free_slot(suits: int) -> str:
    return f"{_PREFIX}{Mode.FREE}.{suits}s"


def daily_slot(date: datetime.date) -> str:
    return _DAILY + date.isoformat()


def slot_of(game: Game) -> str:
    if game.mode is Mode.DAILY and game.date:
        return daily_slot(game.date)
    return free_slot(game.suits) if game.mode is Mode.FREE else f"{_PRACTICE}{game.tag}"


class Slots:
    def __init__(
        self, vault: Vault, ledger: Ledger, foreknowledge: Foreknowledge, archive: Archive
    ) -> None:
        self._archive = archive
        self._vault, self._ledger, self._foreknowledge = vault, ledger, foreknowledge

    @property
    def last_played(self) -> str:
        return self._vault.read(_LAST, LAST) or ""

    def last_game(self) -> Game | None:
        slot = self.last_played
        return self.load(slot) if slot.startswith(_PREFIX) else None

    def mark_played(self, slot: str) -> None:
        if slot != self.last_played:
            self._vault.write(_LAST, LAST, slot)

    def stored(self, slot: str) -> Game | None:
        """The slot's game, the same object for as long as no tab changes it."""
        return self._vault.read(slot, _format_for(slot))

    def load(self, slot: str) -> Game | None:
        game = self.stored(slot)
        return game and self.settled(game)

    def settled(self, game: Game) -> Game | None:
        """The game as the ledger has it. A result is final, whatever a slot says.

        None if the game was finished in some other way than this copy of it can show.
        """
        result = self._ledger.find(game)
        if result is None:
            return game
        if result.won != game.position.won:
            return None
        return game if game.outcome else replace(game, outcome=Outcome.LOST)

    def games(self) -> list[Game]:
        """All of them, the one last acted on first."""
        return sorted(self._games(_PREFIX), key=lambda game: -game.played_at)

    def dailies(self) -> list[Game]:
        return self._games(_DAILY)

    def practice_games(self) -> list[Game]:
        return self._games(_PRACTICE)

    def save(self, game: Game) -> None:
        if game.outcome:
            self.record(game)
        self._foreknowledge.learn_from(game)
        self._put(slot_of(game), game)

    def record(self, game: Game) -> str | None:
        """Count a finished game and keep its line. Gives the name of its result's page, if new."""
        if game.catching_up and game.date and game.outcome is Outcome.WON:
            add_late_days(self._vault, [game.date])
        page, result = self._ledger.record(game), self._ledger.find(game)
        if result is None or result.won == game.position.won:
            self._archive.keep(game, result.at if result else game.played_at)
        return page

    def drop_idle_practice(self) -> None:
        """Practice that is over or was never begun is kept only until other practice opens."""
        for game in self.practice_games():
            if not game.under_way:
                self._put(slot_of(game), None)

    def close_dailies_before(self, date: datetime.date) -> None:
        """Empty the earlier days' slots. A game under way in one of them is lost."""
        self._ledger.refresh()
        for slot in self._daily_slots_before(date):
            game = self.load(slot)
            if game and not game.untouched:
                self.record(game.give_up())
            self._put(slot, None)

    def drop_unbegun_dailies_before(self, date: datetime.date) -> None:
        for slot in self._daily_slots_before(date):
            game = self.stored(slot)
            if game and game.untouched:
                self._put(slot, None)

    def _games(self, prefix: str) -> list[Game]:
        return [game for slot in self._vault.names(prefix) if (game := self.load(slot))]

    def _daily_slots_before(self, date: datetime.date) -> list[str]:
        return [slot for slot in self._vault.names(_DAILY) if slot < daily_slot(date)]

    def _put(self, slot: str, game: Game | None) -> None:
        self._vault.write(slot, _format_for(slot), game)


@cache
def _format_for(slot: str) -> Format[Game]:
    """A game in another's slot is damage, like anything else that should not be there."""

    def decode(fields: Fields) -> Game:
        game = GAME.decode(fields)
        if slot_of(game) != slot:
            raise bad_field("mode")
        return game

    return replace(GAME, decode=decode)


def same_but_for_the_clock(one: Game, other: Game) -> bool:
    timed_alike = replace(one, seconds=other.seconds, played_at=other.played_at)
    return GAME.encode(timed_alike) == GAME.encode(other)
