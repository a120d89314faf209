"""What the player has learned of a deal outside a game that counts.

It outlasts the game in which it was learned, so that leaving a deal and coming back frees nothing.
"""

from binascii import crc32
from enum import StrEnum
from typing import TypeAlias

from spider.partial import AnyPosition
from spider.play.documents import Fields, Format, field
from spider.play.game import Game, Mode
from spider.play.ledger import Ledger
from spider.play.storage import Vault

_NAME = "foreknowledge"
_MOST_OF_A_KIND = 1000


class Learned(StrEnum):
    HINTED = "hinted"
    COACHED = "coached"
    PRACTISED = "practised"  # to its end


Fingerprints: TypeAlias = dict[Learned, list[str]]  # of each kind, the oldest first


def _encode(known: Fingerprints) -> Fields:
    return {kind: " ".join(known.get(kind, ())) for kind in Learned}


def _decode(fields: Fields) -> Fingerprints:
    return {kind: field(fields, kind, str).split()[-_MOST_OF_A_KIND:] for kind in Learned}


FOREKNOWLEDGE = Format(_NAME, _encode, _decode)


def same_cards(one: AnyPosition, other: AnyPosition) -> bool:
    """Whatever the rule that they are played by."""
    return one.stock == other.stock and one.columns == other.columns


class Foreknowledge:
    def __init__(self, vault: Vault, ledger: Ledger) -> None:
        self._vault, self._ledger = vault, ledger

    @property
    def fingerprints(self) -> Fingerprints:
        return self._vault.read(_NAME, FOREKNOWLEDGE) or {kind: [] for kind in Learned}

    def check(self) -> None:
        self._vault.read(_NAME, FOREKNOWLEDGE)

    def has(self, kind: Learned, opening: AnyPosition) -> bool:
        known = self.fingerprints[kind]
        return bool(known) and _fingerprint(opening) in known

    def add(self, kind: Learned, opening: AnyPosition) -> None:
        self.merge({kind: [_fingerprint(opening)]})

    def learn_from(self, game: Game) -> None:
        """Note what would go with the game. One that is under way will end, and says the rest."""
        if game.untouched and game.hinted:
            self.add(Learned.COACHED if game.coached else Learned.HINTED, game.opening)
        # A past day's deal comes round again only when the schedule starts over.
        practised = game.mode is Mode.PRACTICE and game.outcome and game.date is None
        if practised and game.deal_id and not self._ledger.has_finished(game.deal_id):
            self.add(Learned.PRACTISED, game.opening)

    def charge(self, game: Game) -> Game:
        """A new game, with the help that its deal has had already."""
        if self.has(Learned.COACHED, game.opening):
            return game.charge_coach()
        return game.charge_hint() if self.has(Learned.HINTED, game.opening) else game

    def count_unknown(self, other: Fingerprints) -> int:
        known = self.fingerprints
        return sum(len({*other[kind]}.difference(known[kind])) for kind in other)

    def merge(self, other: Fingerprints) -> None:
        if self.count_unknown(other):
            known = self.fingerprints
            joined = {
                kind: [*dict.fromkeys(known[kind] + other.get(kind, []))][-_MOST_OF_A_KIND:]
                for kind in Learned
            }
            self._vault.write(_NAME, FOREKNOWLEDGE, joined)


def _fingerprint(opening: AnyPosition) -> str:
    piles = ["".join(map(str, pile)) for pile in (*opening.columns, *opening.stock)]
    return f"{crc32(' '.join(piles).encode()):08x}"
