"""The daily calendar: past results, and a way into each day's deal."""

import datetime
from functools import partial

from spider.play.daily import FIRST_DATE, is_on_the_calendar
from spider.play.results import DAILY_LEVEL, Result
from spider.play.session import Session
from spider.text import _, clock_text, conventions, ngettext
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

    def __init__(self, session: Session, intents: Intents) -> None:
        self._session, self._intents = session, intents
        self._month = _month_of(session.today)

    def title(self) -> str:
        return _("Daily calendar")

    def view(self) -> Child:
        session = self._session
        results = {result.deal: result for result in session.ledger.results(DAILY_LEVEL)}
        begun = session.unfinished_days
        year, month = divmod(self._month, 12)
        first = datetime.date(year, month + 1, 1)
        last = (first + datetime.timedelta(31)).replace(day=1) - datetime.timedelta(1)
        days = [first.replace(day=day) for day in range(1, last.day + 1)]
        lead = (first.weekday() - conventions().first_weekday()) % _WEEK
        cells = [el("td")] * lead
        for date in days:
            cells.append(el("td", self._day(date, results.get(date.toordinal()), date in begun)))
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
                "p", _("Past days open as practice. A new daily comes at midnight."), class_="aside"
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

    def _day(self, date: datetime.date, result: Result | None, begun: bool) -> Node:
        today = self._session.today
        if not (is_on_the_calendar(date, today) or result or begun):
            return el("span", number_text(date.day), class_="day")
        mark: Child = None
        classic = self._session.settings.classic_score
        if result is None:
            look, state = ("begun", _("Under way")) if begun else ("", _("Not played"))
            mark = icon("play") if begun else None
        elif result.won:
            look, state = "won", describe_result(result, classic)
            mark = clock_text(result.seconds) if result.seconds < _HOUR else icon("check")
        else:
            look, state, mark = "lost", describe_result(result, classic), icon("close")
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
