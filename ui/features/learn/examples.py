"""The moves that the guide draws, each on a few columns of its own."""

from typing import NamedTuple

from spider.cards import parse_card
from spider.moves import Shift
from spider.table import Column
from spider.text import _


class Example(NamedTuple):
    caption: str
    columns: tuple[Column, ...]
    shift: Shift = Shift(0, 1)
    allowed: bool | None = None  # None for advice, where the rules are not the point


def _columns(*texts: str) -> tuple[Column, ...]:
    """Each column's cards, the buried one first, with `?` for a face-down card."""
    return tuple(
        Column(text.count("?"), tuple(map(parse_card, text.replace("?", "").split())))
        for text in texts
    )


def moving() -> tuple[Example, ...]:
    return (
        Example(_("A 7 goes on any 8."), _columns("? ? 7H", "? 8S"), allowed=True),
        Example(_("A 7 cannot go on a 9."), _columns("? ? 7S", "? 9S"), allowed=False),
    )


def runs() -> tuple[Example, ...]:
    return (
        Example(
            _("Hearts move as one."), _columns("? 9H 8H", "? TS"), Shift(0, 1, 2), allowed=True
        ),
        Example(
            _("Mixed suits cannot move together."),
            _columns("? 9H 8S", "? TS"),
            Shift(0, 1, 2),
            allowed=False,
        ),
    )


def spaces() -> tuple[Example, ...]:
    return (
        Example(_("A king needs an empty column."), _columns("? ? KS", ""), allowed=True),
        Example(_("Not even a king goes on an ace."), _columns("? ? KS", "? AS"), allowed=False),
    )


def expose() -> tuple[Example, ...]:
    return (
        Example(_("Better: this 5 uncovers a card."), _columns("? ? 5S", "? 6S")),
        Example(_("This only tidies, so it can wait."), _columns("6H 5S", "? 6S")),
    )


def in_suit() -> tuple[Example, ...]:
    return (
        Example(_("Better: the 10 and 9 can move on together."), _columns("? 9H", "? TH")),
        Example(_("This 9 pins the 10."), _columns("? 9H", "? TS")),
    )


def worth_of_space() -> tuple[Example, ...]:
    return (
        Example(
            _("Park the 6 of hearts. The 7 can then join its own 8, and the 6 can follow."),
            _columns("? 7S 6H", "", "? 8S"),
        ),
    )
