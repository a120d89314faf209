"""The daily calendar: past results, and a way into each day's deal."""

import datetime

from spider.play.catching_up import days_of_month, trophies
from spider.play.daily import FIRST_DATE, is_on_the_calendar
from spider.play.results import DAILY_LEVEL, Result
from spider.play.session import Session
from spider.text import _, clock_text, sentences
from ui.features.daily.trophies import month_progress, shelf
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.month import MonthPages, closed_day, day_button, streak_row
from ui.kit.widgets import button, menu_item
from ui.state.cover import Screen
from ui.state.intents import Intents, OpenDaily, OpenPuzzle
from ui.state.wording import describe_result

_HOUR = 3600


class CalendarScreen(Screen):
    name = "calendar"

    def __init__(self, session: Session, intents: Intents, day: datetime.date) -> None:
        """It opens at the day's month."""
        self._session, self._intents = session, intents
        self._pages = MonthPages(FIRST_DATE, day)

    def title(self) -> str:
        return _("Daily calendar")

    def view(self) -> Child:
        session = self._session
        results = {result.deal: result for result in session.ledger.results(DAILY_LEVEL)}
        filled = session.filled_days
        begun = session.unfinished_days
        catching_up = [game.date for game in session.games_under_way if game.catching_up]
        days = days_of_month(self._pages.first)

        def day(date: datetime.date) -> Node:
            under_way = date in begun or date in catching_up
            return self._day(date, results.get(date.toordinal()), under_way, date in filled)

        return [
            self._today(results.get(session.today.toordinal()), session.today in begun),
            self._pages.view(session.today, day),
            el(
                "div",
                month_progress(len(filled.intersection(days)), len(days)),
                el(
                    "p",
                    sentences(
                        _("Win every day to earn the month’s trophy. Past days can be won late."),
                        _("There is a new daily every midnight."),
                    ),
                    class_="aside",
                ),
                shelf(trophies(filled), self._pages.turn_to),
                menu_item("puzzle", _("Today’s puzzle"), self._intents.action(OpenPuzzle())),
            ),
        ]

    def _today(self, result: Result | None, begun: bool) -> Node:
        records = self._session.records(DAILY_LEVEL)
        label = _("Today’s game") if result else _("Continue") if begun else _("Play today")
        open_today = self._intents.action(OpenDaily())
        way_in = button(label, open_today, look="plain" if result else "primary")
        return streak_row(records.streak, records.longest, way_in)

    def _day(self, date: datetime.date, result: Result | None, begun: bool, filled: bool) -> Node:
        today = self._session.today
        if not (is_on_the_calendar(date, today) or result or begun or filled):
            return closed_day(date)
        mark: Child = None
        classic = self._session.settings.classic_score
        if result and result.won:
            look, state = "won", describe_result(result, classic)
            mark = clock_text(result.seconds) if result.seconds < _HOUR else icon("check")
        elif filled:
            # Translators: a past day that was won afterwards, from the calendar.
            look, state, mark = "late", _("Won late"), icon("clock")
        elif begun:
            look, state, mark = "begun", _("Under way"), icon("play")
        elif result:
            look, state, mark = "lost", describe_result(result, classic), icon("close")
        else:
            look, state = "", _("Not played")
        act = self._intents.action(OpenDaily(None if date == today else date))
        return day_button(date, today, look, state, mark, act)
