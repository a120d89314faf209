"""How big the cards are and where the columns stand, for a board of any size."""

from functools import lru_cache
from typing import NamedTuple

from spider.cards import KING
from spider.moves import COLUMNS
from spider.play.settings import CardBack
from ui.art.cards import ASPECT, Face, Print, print_for

_EDGE = 3.0
_SMALLEST_CARD = 29  # below this, rank and suit no longer fit side by side
_SMALLEST_LARGE_RANK = 22.4
_SMALLEST_LARGE_CARD = 32  # which has room for that rank
_CARDS_PER_HEIGHT = 4.4  # on a wide board, how many cards end to end must fit in a column
_UPRIGHT = 0.8  # from this height to a unit of width, there is room to spread the columns
_ROOM_FOR_BACKS = 10.0
_UNFOLDABLE = KING - 1  # strips: twelve movable cards on one fold


class Point(NamedTuple):
    x: float
    y: float


class Layout(NamedTuple):
    width: float
    height: float
    card_width: float
    pitch: float  # from one column to the next
    top: float
    print: Print
    roomy_step: float  # how much of a covered card shows, while its column has room
    card_back: CardBack

    @property
    def card_height(self) -> float:
        return self.card_width * ASPECT

    @property
    def across(self) -> tuple[float, float, Print, CardBack]:
        """While this stays the same, cards keep their look, their size and their column's place."""
        return self.width, self.card_width, self.print, self.card_back

    @property
    def room(self) -> float:
        """How far below the first card of a column its last may start."""
        return max(0.0, self.height - self.top - _EDGE - self.card_height)

    @property
    def tight_step(self) -> float:
        """The least of a covered card that shows its rank and suit."""
        return self.print.index_height

    def left(self, column: int) -> float:
        span = self.pitch * (COLUMNS - 1) + self.card_width
        return round((self.width - span) / 2 + column * self.pitch, 1)

    def column_at(self, x: float) -> int | None:
        """The gaps belong to the nearest column, so that no tap falls between two."""
        column = round((x - self.left(0) - self.card_width / 2) / self.pitch)
        return column if 0 <= column < COLUMNS else None


@lru_cache(maxsize=4)
def fit(
    width: float,
    height: float,
    taken: float = 0,
    large_print: bool = False,
    card_back: CardBack = CardBack.WEB,
) -> Layout:
    """`taken` is the height that strips have taken from the board's foot.

    Cards are sized as if those were not there, so only the columns that reach down so far notice.
    """
    whole = height + taken
    upright = whole >= width * _UPRIGHT
    gap = max(2.0, (width - 280) / 60)
    margin = max(_EDGE, gap)
    by_width = (width - 2 * margin - (COLUMNS - 1) * gap) / COLUMNS
    smallest = max(1, min(_SMALLEST_LARGE_CARD if large_print else _SMALLEST_CARD, int(by_width)))
    kind = Face.BOLD if upright else None
    card = max(smallest, int(min(by_width, whole / _CARDS_PER_HEIGHT / ASPECT)))
    while card > smallest and print_for(card, kind).index_height > _widest_strip(card, whole):
        card -= 1
    print_ = print_for(card, kind)
    if large_print:
        print_ = _large_print(card, whole, max(_SMALLEST_LARGE_RANK, print_.rank_size * 1.26))
    step = print_.index_height
    if print_.face is not Face.CLASSIC:  # more than the index, to give a finger something to hit
        step = max(step * 1.15, min(whole / 16, card * ASPECT * 0.54))
    pitch = max(card, min((width - 2 * margin - card) / (COLUMNS - 1), card * 1.32))
    return Layout(width, height, card, pitch, max(4.0, round(card / 12)), print_, step, card_back)


def _widest_strip(card: float, height: float) -> float:
    """That lets the tallest column that cannot be folded fit."""
    return (height - card * ASPECT - _ROOM_FOR_BACKS - max(4, card / 12) - _EDGE) / _UNFOLDABLE


def _large_print(card: float, height: float, least: float) -> Print:
    """The largest rank that fits. On a low board, size matters more than the longest run does."""
    largest = print_for(card, Face.LARGE)
    by_height = largest.rank_size * _widest_strip(card, height) / largest.index_height
    size = min(largest.rank_size, max(least, by_height - 0.1))
    return largest._replace(rank_size=round(size, 1))
