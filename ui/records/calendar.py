"""The daily calendar: past results, and a way into each day's deal."""

import datetime
from functools import partial
from typing import TYPE_CHECKING

from spider.play.daily import FIRST_DATE
from spider.play.results import DAILY_LEVEL, Result
from spider.play.share import long_date
from ui.art.icons import icon
from ui.markup import Child, Node, el
from ui.records.figures import describe
from ui.screen import Screen
from ui.widgets import button, clock_text, spoken
from ui.words import records as words

if TYPE_CHECKING:
    from ui.app import App

_WEEK = 7
_HOUR = 3600


class CalendarScreen(Screen):
    title = words.CALENDAR
    name = "calendar"

    def __init__(self, app: "App") -> None:
        self._app = app
        self._month = _month_of(app.session.today)

    def view(self) -> Child:
        session = self._app.session
        results = {result.deal: result for result in session.ledger.results(DAILY_LEVEL)}
        begun = session.unfinished_days
        year, month = divmod(self._month, 12)
        first = datetime.date(year, month + 1, 1)
        last = (first + datetime.timedelta(31)).replace(day=1) - datetime.timedelta(1)
        days = [first.replace(day=day) for day in range(1, last.day + 1)]
        cells = [el("td")] * first.weekday()
        for date in days:
            cells.append(el("td", self._day(date, results.get(date.toordinal()), date in begun)))
        cells += [el("td")] * (-len(cells) % _WEEK)
        weeks = [el("tr", cells[start : start + _WEEK]) for start in range(0, len(cells), _WEEK)]
        names = [
            el("th", el("span", short, aria_hidden="true"), spoken(name), scope="col")
            for short, name in words.WEEKDAYS
        ]
        heading = words.MONTH.format(month=words.MONTHS[month], year=year)
        return [
            self._today(results.get(session.today.toordinal()), session.today in begun),
            el(
                "div",
                self._arrow(-1, "chevron-left", words.EARLIER),
                el("h3", heading, id="month", aria_live="polite"),
                self._arrow(1, "chevron-right", words.LATER),
                class_="months",
            ),
            el(
                "table",
                el("thead", el("tr", names)),
                el("tbody", weeks),
                aria_labelledby="month",
                data_weeks=len(weeks),
            ),
            el("p", words.PAST_DAYS, class_="aside"),
        ]

    def _today(self, result: Result | None, begun: bool) -> Node:
        app = self._app
        records = app.session.records(DAILY_LEVEL)
        streak = words.DAYS_IN_A_ROW.format(records.streak) if records.streak else words.NO_STREAK
        longest = words.LONGEST_DAYS.format(n=records.longest) if records.longest else ""
        label = words.SEE_TODAY if result else words.CONTINUE_TODAY if begun else words.PLAY_TODAY
        open_today = partial(app.dealing.open, app.session.open_daily)
        return el(
            "div",
            icon("flame"),
            el("p", el("strong", streak), " ", el("small", longest)),
            button(label, open_today, look="plain" if result else "primary"),
            class_="streak",
        )

    def _day(self, date: datetime.date, result: Result | None, begun: bool) -> Node:
        app, today = self._app, self._app.session.today
        if date > today and result is None and not begun:
            return el("span", str(date.day), class_="day")
        mark: Child = None
        if result is None:
            look, state = ("begun", words.UNDER_WAY) if begun else ("", words.NOT_PLAYED)
            mark = icon("play") if begun else None
        elif result.won:
            look, state = "won", describe(result)
            mark = clock_text(result.seconds) if result.seconds < _HOUR else icon("check")
        else:
            look, state, mark = "lost", describe(result), icon("close")
        session = app.session
        opener = session.open_daily if date == today else partial(session.open_past_daily, date)
        name = words.DAY.format(date=long_date(date), state=state)
        return el(
            "button",
            el("span", str(date.day)),
            " ",
            el("small", mark),
            type="button",
            class_=f"day {look}",
            aria_label=name,
            title=name,
            aria_current="date" if date == today else None,
            on_click=partial(app.dealing.open, opener),
        )

    def _arrow(self, step: int, icon_name: str, label: str) -> Node:
        """At the end of its range it stays focusable, or the focus would be lost."""
        today, wanted = _month_of(self._app.session.today), self._month + step
        possible = min(_month_of(FIRST_DATE), today) - 12 <= wanted <= today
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


def _month_of(date: datetime.date) -> int:
    return 12 * date.year + date.month - 1
