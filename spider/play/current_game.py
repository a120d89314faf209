"""The game on the table: its actions, its clock, and keeping it in step with other tabs."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace

from spider.moves import Line
from spider.play.archive import PAST_PREFIX, REVIEWS_PREFIX, Archive
from spider.play.clock import Clock, Stopwatch
from spider.play.foreknowledge import Foreknowledge
from spider.play.game import Game, Mode
from spider.play.history import Landmark
from spider.play.ledger import Ledger
from spider.play.slots import Slots, same_but_for_the_clock, slot_of
from spider.play.storage import Store, Vault


class CurrentGame(ABC):
    """Every action saves, and says whether it was taken.

    It is not taken if it cannot apply, or if the game had moved on in another tab: the player
    chose it for a position that is gone. An illegal move raises `IllegalMove`.
    """

    game: Game

    def __init__(self, store: Store, clock: Clock, entropy: Callable[[], int]) -> None:
        self.clock, self._entropy = clock, entropy
        self.vault = Vault(store, expendable=(REVIEWS_PREFIX, PAST_PREFIX))
        self.ledger = Ledger(self.vault, clock, entropy)
        self.foreknowledge = Foreknowledge(self.vault, self.ledger)
        self.archive = Archive(self.vault)
        self.slots = Slots(self.vault, self.ledger, self.foreknowledge, self.archive)
        self._stopwatch = Stopwatch(clock)
        self._visible = True
        self.paused = False
        self._stored: Game | None = None  # what our slot held when we last looked
        # Our game has been won in another tab. Its result arrives a moment before its slot does,
        # so we wait for that, and move on only if the player acts first.
        self._won_elsewhere = False

    @property
    def today(self) -> datetime.date:
        return self.clock.now().date()

    @property
    def seconds(self) -> float:
        return self._stopwatch.seconds

    def play(self, line: Line) -> bool:
        return self._act(lambda game: game.play(line))

    def replace_last(self, line: Line, counted: int = 1) -> bool:
        return self._act(lambda game: game.replace_last(line, counted))

    def finish(self, line: Line) -> bool:
        return self._act(lambda game: game.finish(line))

    def undo(self) -> bool:
        return self._act(Game.undo)

    def undo_to(self, moves: int) -> bool:
        return self._act(lambda game: game.undo_to(moves))

    def undo_before(self, landmark: Landmark) -> bool:
        """One of `game.landmarks`."""
        return self._act(lambda game: game.undo_before(landmark))

    def redo(self) -> bool:
        return self._act(Game.redo)

    def restart(self) -> bool:
        return self._act(Game.restart)

    def retell(self, change: Callable[[Game], Game]) -> bool:
        """Apply one of `spider.play.following`'s changes."""
        return self._act(change)

    def charge_hint(self) -> bool:
        return self._act(Game.charge_hint)

    def charge_coach(self) -> bool:
        return self._act(Game.charge_coach)

    def end_game(self) -> bool:
        return self._act(Game.give_up)

    def set_visible(self, visible: bool) -> bool:
        """The clock stands still while the game is out of sight. Whether the game changed.

        It is out of sight in a hidden tab, and also behind a playback or a review.
        """
        changed = self.save()
        self._visible = visible
        self._set_clock(self.seconds)
        return changed

    def set_paused(self, paused: bool) -> bool:
        """Stop or start the clock. Whether the game changed. Any action ends a pause."""
        changed = self.save()
        self.paused = paused and not self.game.outcome
        self._set_clock(self.seconds)
        return changed

    def save(self) -> bool:
        """Catch up, then store the time on the clock. Whether the game changed."""
        changed = self.catch_up()
        if self.game.under_way and self.seconds > self.game.seconds and not self._won_elsewhere:
            game = replace(self.game, seconds=self.seconds)
            self.slots.save(game)
            self._show(game)
            self.vault.flush()
        return changed

    def catch_up(self) -> bool:
        """Take in what other tabs and the calendar have done. Whether the game changed."""
        self.ledger.refresh()
        changed = self._follow(recheck=True)
        self.vault.flush()
        return changed

    @abstractmethod
    def _successor(self) -> Game:
        """The game to show when ours is no more."""

    def _act(self, action: Callable[[Game], Game]) -> bool:
        if self._follow():
            self.vault.flush()
            return False
        if self._won_elsewhere:
            self._take_up(self._successor())
            return False
        before = self.game
        game = action(before)
        if game is before:
            return False
        if game.mode is Mode.DAILY and game.date and game.moves and not before.moves:
            self.slots.close_dailies_before(game.date)
        now = int(self.clock.now().timestamp())
        self._take_up(replace(game, seconds=self.seconds, played_at=now))
        return True

    def _take_up(self, game: Game) -> None:
        """Put the game on the table, and save it."""
        self.slots.save(game)
        self.slots.mark_played(slot_of(game))
        self.paused = False
        self._show(game)
        self.vault.flush()

    def _show(self, game: Game) -> None:
        self.game, self._stored = game, self.slots.stored(slot_of(game))
        self._won_elsewhere = False
        self.paused &= not game.outcome
        self._set_clock(game.seconds)

    def _set_clock(self, seconds: float) -> None:
        self._stopwatch.set(seconds, self._visible and not self.paused and self.game.under_way)

    def _follow(self, recheck: bool = False) -> bool:
        """Adopt the slot's game if another tab has changed it. Whether ours was out of date."""
        ours, slot = self.game, slot_of(self.game)
        overdue = ours.is_overdue(self.today)
        stored = self.slots.stored(slot)
        if stored is self._stored and not overdue and not recheck:
            return False
        self.ledger.refresh()
        latest = self.slots.load(slot) if stored else self.slots.settled(ours)
        self._won_elsewhere = latest is None
        if overdue and (latest is None or latest.untouched):
            self._take_up(self._successor())
            return True
        if latest is None:
            return False
        changed = not same_but_for_the_clock(ours, latest)
        if changed or latest.seconds > self.seconds:
            self._show(latest)
        self._stored = stored
        return changed
