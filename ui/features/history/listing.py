"""The list of finished games, by day."""

from collections.abc import Callable
from functools import partial
from itertools import groupby, islice

from spider.play.archive import MOST_GAMES
from spider.play.game import Outcome
from spider.play.past_games import PastGame
from spider.play.session import Session
from spider.text import _, ngettext
from ui.features.history.wording import day_ended, verdict
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import actions, button
from ui.state.cover import Screen
from ui.state.wording import game_title

AT_A_TIME = 25


class HistoryScreen(Screen):
    name = "history"

    def __init__(self, session: Session, choose: Callable[[str], object]) -> None:
        self._session, self._choose = session, choose
        self._shown = AT_A_TIME
        self._drawn: tuple[object, Child] = (None, None)

    def title(self) -> str:
        return _("History")

    def view(self) -> Child:
        # Read again only when the list may differ: the page is redrawn every second.
        identities = self._session.archive.identities()
        basis = (identities, self._shown, self._session.today)
        if self._drawn[0] != basis:
            self._drawn = basis, self._contents(len(identities))
        return self._drawn[1]

    def closed(self) -> None:
        self._drawn = (None, None)  # a review may add an accuracy before it is seen again

    def _contents(self, kept: int) -> Child:
        games = islice(self._session.archive.games(), self._shown)
        days = [
            (el("h3", day), el("ul", [self._row(past) for past in of_the_day], class_="games"))
            for day, of_the_day in groupby(games, partial(day_ended, now=self._session.clock.now()))
        ]
        if kept > self._shown:
            return days, actions(button(_("Show earlier games"), self._show_more))
        limit = ngettext(
            "Your last {n} finished game is kept here, to replay or review.",
            "Your last {n} finished games are kept here, to replay or review.",
            MOST_GAMES,
        )
        return days or el("p", _("No finished games yet.")), el("p", limit, class_="aside")

    def _show_more(self) -> None:
        self._shown += AT_A_TIME

    def _row(self, past: PastGame) -> Node:
        facts = [verdict(past), ngettext("{n} move", "{n} moves", past.moves)]
        accuracy = None
        if past.marks:
            percent = el("b", _("{percent}%", percent=past.marks.accuracy))
            # Translators: in small print under a percentage: how well the game was played.
            accuracy = el("span", " ", percent, " ", el("small", _("accuracy")), class_="accuracy")
        sign = icon("trophy" if past.outcome is Outcome.WON else "flag")
        row = el(
            "button",
            el("span", sign, class_=f"sign {past.outcome}"),
            el("span", game_title(past), " ", el("small", " · ".join(facts))),
            accuracy,
            type="button",
            class_="game",
            on_click=partial(self._choose, past.identity),
        )
        return el("li", row, data_key=past.identity)
