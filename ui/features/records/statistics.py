"""The records screen."""

from collections.abc import Callable, Sequence
from functools import partial

from spider.play.game import Mode
from spider.play.records import Records
from spider.play.results import DAILY_LEVEL, Result
from spider.play.session import Session
from spider.text import _, clock_text, ngettext
from ui.features.records.learning import learning
from ui.features.records.levels import level_names
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import (
    Action,
    menu_item,
    number_text,
    segments,
    tiles,
)
from ui.state.cover import Screen
from ui.state.wording import describe_result

RECENT_GAMES = 30
_PITCH, _BAR, _HEIGHT = 12, 8, 84
_NONE = "–"
_SHORTEST_BAR = 4  # so that a loss with no score still shows


class RecordsScreen(Screen):
    name = "records"

    def __init__(
        self,
        session: Session,
        show_calendar: Action,
        show_backup: Action,
        ask_to_reset: Callable[[int], object],
    ) -> None:
        self._session, self._show_calendar, self._show_backup = session, show_calendar, show_backup
        self._ask_to_reset = ask_to_reset
        self._level = DAILY_LEVEL if session.game.mode is Mode.DAILY else session.game.suits
        self._drawn: tuple[object, Child] = (None, None)

    def title(self) -> str:
        return _("Records")

    def view(self) -> Child:
        # Worked out again only when they may differ: the page is redrawn every second.
        session, level = self._session, self._level
        results, reset_at = session.ledger.results(level), session.ledger.reset_at(level)
        basis = (level, session.today, session.settings, len(results), results[-1:], reset_at)
        if self._drawn[0] != basis:
            self._drawn = basis, self._contents()
        return self._drawn[1]

    def _contents(self) -> Child:
        session, level = self._session, self._level
        records, classic = session.records(level), session.settings.classic_score
        reset = partial(self._ask_to_reset, level) if records.played else None
        levels = segments(_("Kind of game"), level_names(), level, self._choose)
        recent = session.ledger.counted(level)[-RECENT_GAMES:]
        learned = learning(session, level) if records.played else None
        links = (
            menu_item("daily", _("Daily calendar"), self._show_calendar),
            menu_item("download", _("Backup"), self._show_backup),
            el("div", menu_item("restart", _("Reset these records"), reset), class_="reset"),
        )
        return [
            el("div", levels, _figures(records, classic)),
            el("div", chart(recent, classic), learned, el("div", links, class_="menu-list")),
        ]

    def _choose(self, level: int) -> None:
        self._level = level


def _figures(records: Records, classic: bool) -> Child:
    time = records.best_time
    best = records.best_classic_score if classic else records.best_score
    figures = {
        # Translators: the number of games played.
        _("Played"): number_text(records.played),
        _("Win %"): _number(records.win_percent),
        _("Best time"): _NONE if time is None else clock_text(time),
        _("Best Classic score") if classic else _("Best score"): _number(best),
        # Translators: wins in a row.
        _("Streak"): number_text(records.streak),
        # Translators: the longest streak.
        _("Longest"): number_text(records.longest),
    }
    unaided = ngettext(
        "No undo, no hint: won {percent}% of {n} game",
        "No undo, no hint: won {percent}% of {n} games",
        records.played_unaided,
        percent=records.unaided_win_percent,
    )
    return tiles(figures), el("p", unaided if records.played_unaided else None, class_="aside")


def _number(number: int | None) -> str:
    return _NONE if number is None else number_text(number)


def chart(recent: Sequence[Result], classic: bool = False) -> Node:
    """A bar for each game, as tall as its score. Wins are filled and losses are hollow."""
    highest = max([0, *(result.points(classic) for result in recent)])
    bars = []
    for place, result in enumerate(recent):
        height = max(_SHORTEST_BAR, round((_HEIGHT - 2) * result.points(classic) / max(highest, 1)))
        x, y = _PITCH * place + (_PITCH - _BAR) // 2, _HEIGHT - 1 - height
        look = "won" if result.won else "lost"
        tip = el("title", describe_result(result, classic))
        bars.append(el("rect", tip, x=x, y=y, width=_BAR, height=height, rx=2, class_=look))
    for place in range(len(recent), RECENT_GAMES):
        x = _PITCH * place + _PITCH // 2
        bars.append(el("circle", cx=x, cy=_HEIGHT - _SHORTEST_BAR, r=1.5))  # a game to come
    # Translators: {won} is the number of games won, and {top} a score.
    summary = ngettext(
        "The last game: {won} won, with a score of {top}.",
        "The last {n} games: {won} won, with a top score of {top}.",
        len(recent),
        won=sum(result.won for result in recent),
        top=highest,
    )
    box = f"0 0 {_PITCH * RECENT_GAMES} {_HEIGHT}"
    # Translators: in the key of a chart of games.
    key = [el("span", _("Won"), class_="won"), el("span", _("Lost"), class_="lost")]
    return el(
        "figure",
        el("figcaption", el("span", _("Recent scores")), " ", el("small", key, aria_hidden="true")),
        el(
            "svg",
            bars,
            viewBox=box,
            role="img",
            aria_label=summary if recent else _("No finished games yet."),
        ),
        None if recent else el("p", _("No finished games yet."), aria_hidden="true"),
        class_="chart",
    )
