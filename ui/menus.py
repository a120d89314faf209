"""The More menu, the questions that it can lead to, and the list of keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from spider.play.game import Mode
from spider.play.session import Opened
from ui.markup import Child, el
from ui.screen import Choice, Screen
from ui.widgets import actions, button, menu_item, segments
from ui.words import board as board_words
from ui.words import coach as coach_words
from ui.words import menus as words
from ui.words import records as records_words
from ui.words.rules import SUIT_COUNTS

if TYPE_CHECKING:
    from ui.app import App

_WHAT_ENDING_COSTS = {
    Mode.FREE: words.END_RECORDED,
    Mode.DAILY: words.END_DAILY,
    Mode.PRACTICE: words.END_PRACTICE,
}


class Menu(Screen):
    """Screens that few visits need are imported when they are opened."""

    title = board_words.MORE
    name = "menu"

    def __init__(self, app: "App") -> None:
        self._app = app

    def view(self) -> Child:
        app, game = self._app, self._app.game
        redo = menu_item("redo", board_words.REDO, partial(self._close_and, app.playing.redo))
        this_game = [
            el("div", redo, class_="only-narrow"),
            self._coach_items(),
            menu_item(
                "trophy", board_words.RESULT, partial(self._close_and, app.endgame.show_result)
            )
            if game.outcome
            else menu_item("flag", board_words.END_GAME, partial(ask_to_end_game, app)),
        ]
        other_games = [
            self._opener("play", words.BACK_TO_GAME, app.session.open_free_game)
            if app.session.waiting_free_game
            else None,
            self._opener("flame", words.DAILY, app.session.open_daily, self._daily_state()),
            menu_item("daily", records_words.CALENDAR, self._calendar),
            menu_item("import-deal", words.OWN_DEAL, lambda: self._app.go_on_to(app.own_deal)),
        ]
        the_rest = [
            menu_item("records", records_words.RECORDS, self._records),
            menu_item("settings", words.SETTINGS, self._settings),
            menu_item("help", words.HOW_TO_PLAY, self._guide),
        ]
        return [
            actions(
                button(board_words.NEW_DEAL, app.dealing.new_deal, look="primary", icon_name="new")
            ),
            segments(words.SUITS, SUIT_COUNTS, app.settings.suits, self._choose_suits),
            [el("div", items, class_="menu-list") for items in (other_games, this_game, the_rest)],
        ]

    def _coach_items(self) -> Child:
        app = self._app
        if not app.game.outcome:
            ask = partial(self._close_and, lambda: app.coach.ask())
            return menu_item("coach", coach_words.ASK, ask, coach_words.SEES_ALL)
        return (
            menu_item("review", coach_words.REVIEW, lambda: app.coach.review()),
            menu_item("coach", coach_words.WATCH, lambda: app.coach.watch_solution()),
        )

    def _opener(
        self, icon_name: str, label: str, opener: Callable[[], Opened], note: str = ""
    ) -> Child:
        return menu_item(icon_name, label, partial(self._app.dealing.open, opener), note)

    def _daily_state(self) -> str:
        session = self._app.session
        if session.daily_is_done:
            return words.DAILY_DONE
        return (
            words.DAILY_UNDER_WAY if session.today in session.unfinished_days else words.DAILY_NEW
        )

    def _close_and(self, action: Callable[[], object]) -> None:
        self._app.close()
        action()

    def _choose_suits(self, suits: int) -> None:
        app = self._app
        if app.game.mode is Mode.FREE and suits == app.game.suits and app.game.under_way:
            app.session.change_settings(suits=suits)
            app.close()
        else:
            app.dealing.new_deal(suits)

    def _calendar(self) -> None:
        from ui.records.calendar import CalendarScreen

        self._app.go_on_to(CalendarScreen(self._app))

    def _records(self) -> None:
        from ui.records.statistics import RecordsScreen

        self._app.go_on_to(RecordsScreen(self._app))

    def _settings(self) -> None:
        from ui.settings_screen import SettingsScreen

        self._app.go_on_to(SettingsScreen(self._app))

    def _guide(self) -> None:
        from ui.guide.screen import Guide

        self._app.go_on_to(Guide(lambda: self._app.go_on_to(KeyList())))


class Question(Screen):
    """Asks before a game is lost."""

    name = "question"

    def __init__(self, app: "App", title: str, text: str, choice: Choice) -> None:
        self._app, self.title, self._text, self._choice = app, title, text, choice
        self._about = app.game.tag

    def view(self) -> Child:
        return [
            el("p", self._text),
            actions(
                button(words.KEEP_PLAYING, self._app.close, autofocus=True),
                button(self._choice.label, self._agree, look="primary"),
            ),
        ]

    def _agree(self) -> None:
        self._app.close()
        if self._app.game.tag == self._about:  # another tab may have changed the game since
            self._choice.act()


def ask_to_end_game(app: "App") -> None:
    end = Choice(board_words.END_GAME, app.session.end_game)
    app.open(Question(app, words.END_TITLE, _WHAT_ENDING_COSTS[app.game.mode], end))


class KeyList(Screen):
    title = words.KEYS_TITLE
    name = "keys"

    def view(self) -> Child:
        rows = [
            el("tr", el("th", [el("kbd", key) for key in keys], scope="row"), el("td", effect))
            for keys, effect in words.KEYS
        ]
        return el("table", el("tbody", rows))
