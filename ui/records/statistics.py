"""The records screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spider.play.game import Mode
from spider.play.results import DAILY_LEVEL, Result
from ui.markup import Child, Node, el
from ui.records.backup import BackupScreen
from ui.records.calendar import CalendarScreen
from ui.records.figures import describe, number_text, tiles
from ui.screen import Screen
from ui.widgets import clock_text, menu_item, segments
from ui.words import records as words
from ui.words import storage

if TYPE_CHECKING:
    from ui.app import App

RECENT_GAMES = 30
_PITCH, _BAR, _HEIGHT = 12, 8, 84
_SHORTEST_BAR = 4  # so that a loss with no score still shows


class RecordsScreen(Screen):
    title = words.RECORDS
    name = "records"

    def __init__(self, app: "App") -> None:
        self._app = app
        self._level = DAILY_LEVEL if app.game.mode is Mode.DAILY else app.game.suits
        self._drawn: tuple[object, Child] = (None, None)

    def view(self) -> Child:
        return [
            segments(words.KIND_OF_GAME, words.LEVELS, self._level, self._choose),
            self._figures(),
            el(
                "div",
                menu_item(
                    "daily", words.CALENDAR, lambda: self._app.go_on_to(CalendarScreen(self._app))
                ),
                menu_item(
                    "download", storage.BACKUP, lambda: self._app.go_on_to(BackupScreen(self._app))
                ),
                class_="menu-list",
            ),
        ]

    def _figures(self) -> Child:
        """Worked out again only when they may differ: the page is redrawn every second."""
        session = self._app.session
        results = session.ledger.results(self._level)
        basis = (self._level, session.today, len(results), results[-1:])
        if self._drawn[0] != basis:
            records = session.records(self._level)
            percent, time, score = records.win_percent, records.best_time, records.best_score
            figures = {
                words.PLAYED: number_text(records.played),
                words.WIN_PERCENT: words.NONE if percent is None else str(percent),
                words.BEST_TIME: words.NONE if time is None else clock_text(time),
                words.BEST_SCORE: words.NONE if score is None else number_text(score),
                words.STREAK: number_text(records.streak),
                words.LONGEST: number_text(records.longest),
            }
            self._drawn = basis, [tiles(figures), chart(results[-RECENT_GAMES:])]
        return self._drawn[1]

    def _choose(self, level: int) -> None:
        self._level = level


def chart(recent: Sequence[Result]) -> Node:
    """A bar for each game, as tall as its score. Wins are filled and losses are hollow."""
    highest = max((result.score for result in recent), default=0)
    bars = []
    for place, result in enumerate(recent):
        height = max(_SHORTEST_BAR, round((_HEIGHT - 2) * result.score / max(highest, 1)))
        x, y = _PITCH * place + (_PITCH - _BAR) // 2, _HEIGHT - 1 - height
        look = "won" if result.won else "lost"
        tip = el("title", describe(result))
        bars.append(el("rect", tip, x=x, y=y, width=_BAR, height=height, rx=2, class_=look))
    for place in range(len(recent), RECENT_GAMES):
        x = _PITCH * place + _PITCH // 2
        bars.append(el("circle", cx=x, cy=_HEIGHT - _SHORTEST_BAR, r=1.5))  # a game to come
    summary = words.CHART.format(len(recent), won=sum(result.won for result in recent), top=highest)
    box = f"0 0 {_PITCH * RECENT_GAMES} {_HEIGHT}"
    key = [el("span", words.KEY_WON, class_="won"), el("span", words.KEY_LOST, class_="lost")]
    return el(
        "figure",
        el("figcaption", el("span", words.RECENT), " ", el("small", key, aria_hidden="true")),
        el("svg", bars, viewBox=box, role="img", aria_label=summary if recent else words.NO_GAMES),
        None if recent else el("p", words.NO_GAMES, aria_hidden="true"),
        class_="chart",
    )
