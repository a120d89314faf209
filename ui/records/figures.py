"""Figures, as the screens of this package show them."""

from collections.abc import Mapping

from spider.play.results import Result
from ui.markup import Node, el
from ui.widgets import clock_text
from ui.words import records as words


def number_text(number: int) -> str:
    return f"{number:,}"


def tiles(figures: Mapping[str, str]) -> Node:
    pairs = [el("div", el("dt", name), el("dd", value)) for name, value in figures.items()]
    return el("dl", pairs, class_="tiles")


def describe(result: Result) -> str:
    entry = words.RESULT_WON if result.won else words.RESULT_LOST
    return entry.format(time=clock_text(result.seconds), score=result.score)
