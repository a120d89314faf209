"""Wakes the page when the clock's figure changes, which redraws it, and watches for midnight."""

from ui.kit.host import Cancel, Host
from ui.state.events import (
    Event,
)
from ui.state.play import Play

_IDLE_SECONDS = 15
_SHORTEST_SECONDS = 0.25  # a clock that stands still just short of a second must not spin


class Ticker:
    def __init__(self, play: Play, host: Host) -> None:
        self._play, self._host = play, host
        self._today = play.session.today
        self._set_for: tuple[int, bool] | None = None  # a game's tag, and whether it is under way
        self._stop: Cancel = lambda: None
        play.listen(self._follow)

    def _follow(self, _event: Event) -> None:
        if self._set_for != (self._play.game.tag, self._play.game.under_way):
            self._wind()

    def _wind(self) -> None:
        game = self._play.game
        self._stop()
        self._set_for = game.tag, game.under_way
        wait = 1 - self._play.session.seconds % 1 if game.under_way else _IDLE_SECONDS
        self._stop = self._host.later(max(wait, _SHORTEST_SECONDS), self._tick)

    def _tick(self) -> None:
        self._wind()
        if self._today != (today := self._play.session.today):
            self._today = today
            self._play.catch_up()
