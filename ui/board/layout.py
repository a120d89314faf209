"""How big the cards are and where the columns stand, for a board of any size."""

from typing import NamedTuple

from spider.cards import KING
from spider.moves import COLUMNS
from ui.art.cards import ASPECT, FULL_FACE_FROM, index_height

_EDGE = 3.0
_SMALLEST_CARD = 29  # below this, rank and suit no longer fit side by side
_CARDS_PER_HEIGHT = 4.4  # on a wide board, how many cards end to end must fit in a column
_ROOM_FOR_BACKS = 10.0


class Point(NamedTuple):
    x: float
    y: float


class Layout(NamedTuple):
    width: float
    height: float
    card_width: float
    pitch: float  # from one column to the next
    top: float

    @property
    def card_height(self) -> float:
        return self.card_width * ASPECT

    @property
    def across(self) -> tuple[float, float]:
        """While this stays the same, cards keep their size and their column's place."""
        return self.width, self.card_width

    @property
    def room(self) -> float:
        """How far below the first card of a column its last may start."""
        return max(0.0, self.height - self.top - _EDGE - self.card_height)

    @property
    def tight_step(self) -> float:
        """The least of a covered card that shows its rank and suit."""
        return index_height(self.card_width)

    @property
    def roomy_step(self) -> float:
        """Small cards show more than their index, to give a finger something to hit."""
        if self.card_width >= FULL_FACE_FROM:
            return self.tight_step
        return max(self.tight_step, min(self.height / 20, self.card_height * 0.54))

    def left(self, column: int) -> float:
        span = self.pitch * (COLUMNS - 1) + self.card_width
        return round((self.width - span) / 2 + column * self.pitch, 1)

    def column_at(self, x: float) -> int | None:
        """The gaps belong to the nearest column, so that no tap falls between two."""
        column = round((x - self.left(0) - self.card_width / 2) / self.pitch)
        return column if 0 <= column < COLUMNS else None


def fit(width: float, height: float) -> Layout:
    gap = max(2.0, (width - 280) / 60)
    margin = max(_EDGE, gap)
    by_width = (width - 2 * margin - (COLUMNS - 1) * gap) / COLUMNS
    smallest = max(1, min(_SMALLEST_CARD, int(by_width)))
    card = max(smallest, int(min(by_width, height / _CARDS_PER_HEIGHT / ASPECT)))
    while card > smallest and _tallest_unfoldable(card) > height:
        card -= 1
    pitch = min((width - 2 * margin - card) / (COLUMNS - 1), card * 1.32)
    return Layout(width, height, card, max(pitch, card), top=max(4.0, round(card / 12)))


def _tallest_unfoldable(card: float) -> float:
    """Twelve movable cards on one fold, on some face-down cards."""
    return (KING - 1) * index_height(card) + card * ASPECT + _ROOM_FOR_BACKS + 2 * _EDGE
