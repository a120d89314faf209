"""Where in a deal something is wrong, and the error that carries such places."""

from typing import Literal, NamedTuple

from spider.cards import Card
from spider.errors import BadInput
from spider.text import _, conventions

_MOST_NAMED = 9  # enough for every copy of a card that occurs once too often


class Place(NamedTuple):
    """A line of any text, or a part of a deal file."""

    kind: Literal["line", "column", "stock row", "stock", "field"]
    number: int = 0  # from 1
    field: str = ""

    def __str__(self) -> str:
        match self.kind:
            case "line":
                # Translators: a line of text. These places stand before a colon: "line 4: a ninth
                # 7♠".
                return _("line {number}", number=self.number)
            case "column":
                return _("column {number}", number=self.number)
            case "stock row":
                return _("stock row {number}", number=self.number)
            case "stock":
                return _("the stock")
            case "field":
                # Translators: your language's quotation marks.
                return _("“{name}”", name=self.field)


class BadDeal(BadInput):
    """`culprit` is the card or the word at fault in each of the places, if it is only that."""

    def __init__(self, problem: str, *places: Place, culprit: Card | str = "") -> None:
        self.places = tuple(dict.fromkeys(places))
        self.culprit = culprit
        if places:
            where = some_of([str(place) for place in self.places], _MOST_NAMED)
            problem = _("{place}: {problem}", place=where, problem=problem)
        super().__init__(problem)


class Unclear(BadDeal):
    """It shows a table but leaves part of it unsaid, so the way on is to tap it in."""

    def __init__(self, problem: str, *places: Place) -> None:
        # Translators: {problem} is a clause such as "that is a picture". A full stop is added.
        advice = _("{problem}. Enter the table by tapping instead", problem=problem)
        super().__init__(advice, *places)


def some_of(names: list[str], most: int) -> str:
    return conventions().series(names if len(names) <= most else [*names[:most], "…"])
