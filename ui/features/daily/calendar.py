"""The daily calendar: past results, and a way into each day's deal."""

import datetime
from functools import partial

from spider.play.catching_up import days_of_month, trophies
from spider.play.daily import FIRST_DATE, is_on_the_calendar
from spider.play.results import DAILY_LEVEL, Result
from spider.play.session import Session
from spider.text import _, clock_text, conventions, ngettext
from ui.features.daily.trophies import month_progress, shelf
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import (
    button,
    number_text,
    spoken,
)
from ui.state.cover import Screen
from ui.state.intents import (
    Intents,
    OpenDaily,
)
from ui.state.wording import describe_result

_WEEK = 7
_HOUR = 3600


class CalendarScreen(Screen):
    name = "calendar"

    def __init__(self, session: Session, intents: Intents, day: datetime.date) -> None:
        """It opens at the day's month."""
        self._session, self._intents = session, intents
        self._month = _month_of(day)

    def title(self) -> str:
        return _("Daily calendar")

    def view(self) -> Child:
        session = self._session
        results = {result.deal: result for result in session.ledger.results(DAILY_LEVEL)}
        filled = session.filled_days
        begun = session.unfinished_days
        catching_up = [game.date for game in session.games_under_way if game.catching_up]
        year, month = divmod(self._month, 12)
        first = datetime.date(year, month + 1, 1)
        days = days_of_month(first)
        lead = (first.weekday() - conventions().first_weekday()) % _WEEK
        cells = [el("td")] * lead
        for date in days:
            result, under_way = results.get(date.toordinal()), date in begun or date in catching_up
            cells.append(el("td", self._day(date, result, under_way, date in filled)))
        cells += [el("td")] * (-len(cells) % _WEEK)
        weeks = [el("tr", cells[start : start + _WEEK]) for start in range(0, len(cells), _WEEK)]
        names = [_weekday(day) for day in days[_WEEK - lead :][:_WEEK]]
        heading = conventions().month(first)
        return [
            self._today(results.get(session.today.toordinal()), session.today in begun),
            el(
                "div",
                self._arrow(-1, "chevron-left", _("Previous month")),
                el("h3", heading, id="month", aria_live="polite"),
                self._arrow(1, "chevron-right", _("Next month")),
                class_="months",
            ),
            el(
                "table",
                el("thead", el("tr", names)),
                el("tbody", weeks),
                aria_labelledby="month",
                data_weeks=len(weeks),
            ),
            el(
                "div",
                month_progress(len(filled.intersection(days)), len(days)),
                el(
                    "p",
                    _("Win every day to earn the month’s trophy. Past days can be won late."),
                    " ",
                    _("There is a new daily every midnight."),
                    class_="aside",
                ),
                shelf(trophies(filled), lambda month: self._turn_to(_month_of(month))),
            ),
        ]

    def _today(self, result: Result | None, begun: bool) -> Node:
        records = self._session.records(DAILY_LEVEL)
        streak = (
            ngettext("{n}-day streak", "{n}-day streak", records.streak)
            if records.streak
            else _("No streak")
        )
        # Translators: the longest streak, as a bare number.
        longest = _("Longest: {days}", days=records.longest) if records.longest else ""
        label = _("Today’s game") if result else _("Continue") if begun else _("Play today")
        open_today = self._intents.action(OpenDaily())
        return el(
            "div",
            icon("flame"),
            el("p", el("strong", streak), " ", el("small", longest)),
            button(label, open_today, look="plain" if result else "primary"),
            class_="streak",
        )

    def _day(self, date: datetime.date, result: Result | None, begun: bool, filled: bool) -> Node:
        today = self._session.today
        if not (is_on_the_calendar(date, today) or result or begun or filled):
            return el("span", number_text(date.day), class_="day")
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
        name = _("{date}: {state}", date=conventions().date(date), state=state)
        return el(
            "button",
            el("span", number_text(date.day)),
            " ",
            el("small", mark),
            type="button",
            class_=f"day {look}",
            aria_label=name,
            title=name,
            aria_current="date" if date == today else None,
            on_click=self._intents.action(OpenDaily(None if date == today else date)),
        )

    def _arrow(self, step: int, icon_name: str, label: str) -> Node:
        """At the end of its range it stays focusable, or the focus would be lost."""
        today, wanted = _month_of(self._session.today), self._month + step
        possible = min(_month_of(FIRST_DATE), today) <= wanted <= today
        return el(
            "button",
            icon(icon_name),
            type="button",
            class_="icon-button",
            aria_label=label,
            aria_disabled=None if possible else "true",
            on_click=partial(self._turn_to, wanted if possible else self._month),
        )

    def _turn_to(self, month: int) -> None:
        self._month = month


def _weekday(day: datetime.date) -> Node:
    initial = el("span", conventions().weekday(day, narrow=True), aria_hidden="true")
    return el("th", initial, spoken(conventions().weekday(day)), scope="col")


def _month_of(date: datetime.date) -> int:
    return 12 * date.year + date.month - 1
