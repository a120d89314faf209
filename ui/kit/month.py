"""A month of days to choose from, for the calendars."""

import datetime
from collections.abc import Callable
from functools import partial

from spider.play.catching_up import days_of_month
from spider.text import _, conventions, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import Action, number_text, spoken

_WEEK = 7


class MonthPages:
    """Shows one month at a time, from that of `earliest` to today's."""

    def __init__(self, earliest: datetime.date, day: datetime.date) -> None:
        self._earliest = earliest.replace(day=1)
        self.first = day.replace(day=1)  # of the month on show

    def turn_to(self, day: datetime.date) -> None:
        self.first = day.replace(day=1)

    def view(self, today: datetime.date, cell: Callable[[datetime.date], Node]) -> Child:
        first = self.first
        days, name = days_of_month(first), conventions().capitalised(conventions().month(first))
        lead = (first.weekday() - conventions().first_weekday()) % _WEEK
        cells = [el("td")] * lead + [el("td", cell(date)) for date in days]
        cells += [el("td")] * (-len(cells) % _WEEK)
        weeks = [el("tr", cells[start : start + _WEEK]) for start in range(0, len(cells), _WEEK)]
        names = [_weekday(day) for day in days[_WEEK - lead :][:_WEEK]]
        earlier = first - datetime.timedelta(1) if first > self._earliest else None
        later = days[-1] + datetime.timedelta(1) if days[-1] < today else None
        return (
            el(
                "div",
                self._arrow(earlier, "chevron-left", _("Previous month")),
                el("h3", name, id="month", aria_live="polite"),
                self._arrow(later, "chevron-right", _("Next month")),
                class_="months",
            ),
            el(
                "table",
                el("thead", el("tr", names)),
                el("tbody", weeks),
                aria_labelledby="month",
                data_weeks=len(weeks),
            ),
        )

    def _arrow(self, to: datetime.date | None, icon_name: str, label: str) -> Node:
        """At the end of its range it stays focusable, or the focus would be lost."""
        return el(
            "button",
            icon(icon_name),
            type="button",
            class_="icon-button",
            aria_label=label,
            aria_disabled=None if to else "true",
            on_click=partial(self.turn_to, to or self.first),
        )


def closed_day(date: datetime.date) -> Node:
    return el("span", number_text(date.day), class_="day")


def day_button(
    date: datetime.date, today: datetime.date, look: str, state: str, mark: Child, act: Action
) -> Node:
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
        on_click=act,
    )


def streak_row(streak: int, longest: int, today: Child) -> Node:
    """`today` is the button that leads to it."""
    days = ngettext("{n}-day streak", "{n}-day streak", streak) if streak else _("No streak")
    # Translators: the longest streak, as a bare number.
    record = _("Longest: {days}", days=longest) if longest else ""
    words = el("p", el("strong", days), " ", el("small", record))
    return el("div", icon("flame"), words, today, class_="streak")


def _weekday(day: datetime.date) -> Node:
    initial = el("span", conventions().weekday(day, narrow=True), aria_hidden="true")
    return el("th", initial, spoken(conventions().weekday(day)), scope="col")
