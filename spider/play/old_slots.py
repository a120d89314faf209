"""The slots of storage version 1, which had one free game and one practice game.

They are emptied into today's at each start, because a tab of that version may still be open and
go on writing to them. A slot is removed only once its game is safely stored, so a migration that
was cut short, or found no room, is simply done again.
"""

from spider.play.game import Game, Mode
from spider.play.merging import merge_games
from spider.play.saves import GAME
from spider.play.slots import Slots, slot_of
from spider.play.storage import Vault

_PREFIX = "game."


def old_slot_of(game: Game) -> str:
    return _PREFIX + game.mode + (f".{game.date}" if game.mode is Mode.DAILY else "")


def empty_old_slots(vault: Vault, slots: Slots) -> None:
    old = {name: game for name in vault.names(_PREFIX) if (game := vault.read(name, GAME))}
    for name, saved in old.items():
        game = slots.settled(saved)
        if game is None or game.opening.won:  # version 1 took an empty table for a win
            continue
        for arrival in merge_games(slots.games(), [game], ending=()):
            game = arrival.game
            slots.save(game)
        vault.flush()
        if slots.last_played == name:
            slots.mark_played(slot_of(game))
    vault.flush()
    if vault.all_saved:
        for name, saved in old.items():
            if vault.read(name, GAME) is saved:  # or else the other tab has just moved
                vault.write(name, GAME, None)
        vault.flush()
