"""How near a month is to its trophy, and the shelf of those that are earned."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from spider.text import _, conventions, ngettext
from ui.kit.markup import Node, el
from ui.kit.widgets import medal


def month_progress(filled: int, days: int) -> Node:
    text = (
        _("Every day won. The trophy is yours!")
        if filled == days
        else ngettext("{won} of {n} day won", "{won} of {n} days won", days, won=filled)
    )
    bar = el("progress", value=filled, max=days, aria_hidden="true") if filled < days else None
    look = "month-progress earned" if filled == days else "month-progress"
    return el("p", el("span", text), bar, medal(), class_=look)


def shelf(months: Sequence[datetime.date], show: Callable[[datetime.date], object]) -> Node | None:
    """The latest comes first, and each leads to its month."""
    trophies = [
        el(
            "button",
            medal(),
            el("span", conventions().capitalised(conventions().month(month))),
            type="button",
            on_click=partial(show, month),
        )
        for month in reversed(months)
    ]
    heading = el("h3", _("Your trophies"))
    return el("section", heading, el("div", trophies), class_="shelf earned") if months else None
