"""Wakes the page when the clock's figure changes, which redraws it, and watches for midnight."""

from typing import TYPE_CHECKING

from ui.host import Cancel

if TYPE_CHECKING:
    from ui.app import App

_IDLE_SECONDS = 15
_SHORTEST_SECONDS = 0.25  # a clock that stands still just short of a second must not spin


class Ticker:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._today = app.session.today
        self._set_for: tuple[int, bool] | None = None  # a game's tag, and whether it is under way
        self._stop: Cancel = lambda: None

    def follow(self) -> None:
        if self._set_for != (self._app.game.tag, self._app.game.under_way):
            self._tick()

    def _tick(self) -> None:
        app, game = self._app, self._app.game
        self._stop()
        self._set_for = game.tag, game.under_way
        wait = 1 - app.session.seconds % 1 if game.under_way else _IDLE_SECONDS
        self._stop = app.host.later(max(wait, _SHORTEST_SECONDS), self._tick)
        if self._today != app.session.today:
            self._today = app.session.today
            app.catch_up()
