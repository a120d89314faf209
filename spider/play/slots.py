"""Where games wait: a slot for the free game, one for practice and one for each day's daily."""

import datetime
from dataclasses import replace
from functools import cache

from spider.play.documents import Fields, Format, bad_field, field
from spider.play.game import Game, Mode
from spider.play.ledger import Ledger
from spider.play.saves import GAME
from spider.play.storage import Vault

_PREFIX = "game."
_LAST = "last"
FREE, PRACTICE = _PREFIX + Mode.FREE, _PREFIX + Mode.PRACTICE
_DAILY = f"{_PREFIX}{Mode.DAILY}."

LAST: Format[str] = Format(
    "last", lambda slot: {"slot": slot}, lambda fields: field(fields, "slot", str)
)


def daily_slot(date: datetime.date) -> str:
    return _DAILY + date.isoformat()


def slot_of(game: Game) -> str:
    return daily_slot(game.date) if game.mode is Mode.DAILY and game.date else _PREFIX + game.mode


class Slots:
    def __init__(self, vault: Vault, ledger: Ledger) -> None:
        self._vault, self._ledger = vault, ledger

    @property
    def last_played(self) -> str:
        slot = self._vault.read(_LAST, LAST)
        return slot if slot and slot.startswith(_PREFIX) else FREE

    def mark_played(self, slot: str) -> None:
        if slot != self._vault.read(_LAST, LAST):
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
        return game if result.won else game.give_up()

    def games(self) -> list[Game]:
        return [game for slot in self._vault.names(_PREFIX) if (game := self.load(slot))]

    def dailies(self) -> list[Game]:
        return [game for slot in self._vault.names(_DAILY) if (game := self.load(slot))]

    def save(self, game: Game) -> None:
        if game.outcome:
            self._ledger.record(game)
        self._put(slot_of(game), game)

    def close_dailies_before(self, date: datetime.date) -> None:
        """Empty the earlier days' slots. A game under way in one of them is lost."""
        self._ledger.refresh()
        for slot in self._daily_slots_before(date):
            game = self.load(slot)
            if game and not game.untouched:
                self._ledger.record(game.give_up())
            self._put(slot, None)

    def drop_unbegun_dailies_before(self, date: datetime.date) -> None:
        for slot in self._daily_slots_before(date):
            game = self.stored(slot)
            if game and game.untouched:
                self._put(slot, None)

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
    return GAME.encode(replace(one, seconds=other.seconds)) == GAME.encode(other)
