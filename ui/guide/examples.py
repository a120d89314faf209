"""The moves that the guide draws, each on a few columns of its own."""

from typing import NamedTuple

from spider.cards import parse_card
from spider.moves import Shift
from spider.table import Column
from ui.words import guide as words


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


MOVING = (
    Example(words.ON_ANY_SUIT, _columns("? ? 7H", "? 8S"), allowed=True),
    Example(words.NOT_ON_A_GAP, _columns("? ? 7S", "? 9S"), allowed=False),
)
RUNS = (
    Example(words.RUN_MOVES, _columns("? 9H 8H", "? TS"), Shift(0, 1, 2), allowed=True),
    Example(words.MIXED_STAYS, _columns("? 9H 8S", "? TS"), Shift(0, 1, 2), allowed=False),
)
SPACES = (
    Example(words.KING_TO_SPACE, _columns("? ? KS", ""), allowed=True),
    Example(words.NOT_ON_AN_ACE, _columns("? ? KS", "? AS"), allowed=False),
)
EXPOSE = (
    Example(words.TURNS_A_CARD, _columns("? ? 5S", "? 6S")),
    Example(words.TURNS_NOTHING, _columns("6H 5S", "? 6S")),
)
IN_SUIT = (
    Example(words.KEEPS_A_RUN, _columns("? 9H", "? TH")),
    Example(words.PINS_A_CARD, _columns("? 9H", "? TS")),
)
WORTH_OF_SPACE = (Example(words.PARKS_A_CARD, _columns("? 7S 6H", "", "? 8S")),)
