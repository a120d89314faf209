"""A card at any size: its paper, its rank as text, and references into the sprite."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from spider.cards import RANK_INDICES, Card
from spider.play.settings import CardBack
from ui.kit.markup import Node, el

ASPECT = 1.42
# The sprite's cards are this wide, and its suits this tall.
UNITS = 100
# On a narrower card, a classic rank would be under 18 px.
CLASSIC_FROM = 72
FINE_BACK_FROM = 60
COURT_RANKS = JACK, QUEEN, KING = 11, 12, 13

_SMALLEST_RANK = 15.0
_CAP_HEIGHT = 0.71  # of the font size


class Face(StrEnum):
    CLASSIC = auto()  # pips and whole court figures, as on a paper card
    BOLD = auto()  # a big index over one picture
    LARGE = auto()  # large print: all rank and suit


_RANK_SHARE = {Face.CLASSIC: 0.25, Face.BOLD: 0.47, Face.LARGE: 0.7}  # of the card's width


class Print(NamedTuple):
    """How the faces of cards of one width are drawn."""

    face: Face
    rank_size: float  # of the font

    @property
    def baseline(self) -> float:
        return round(self.rank_size * (0.95 if self.face is Face.CLASSIC else 0.85), 1)

    @property
    def index_height(self) -> float:
        """How much of a covered card must show for its rank and suit to be read whole."""
        margin = 0.11 if self.face is Face.LARGE else 0.15
        return round(self.baseline + self.rank_size * margin, 1)


def print_for(width: float, kind: Face | None = None) -> Print:
    kind = kind or (Face.CLASSIC if width >= CLASSIC_FROM else Face.BOLD)
    return Print(kind, round(max(width * _RANK_SHARE[kind], _SMALLEST_RANK), 1))


def index_height(width: float) -> float:
    return print_for(width).index_height


@lru_cache(maxsize=256)
def face(card: Card, width: float, print_: Print | None = None) -> tuple[Node, ...]:
    """The children of a face-up card, from (0, 0) to (width, width * ASPECT)."""
    print_ = print_ or print_for(width)
    ink, rank = f"suit-{card.suit}", rank_index(card, width, print_)
    if print_.face is Face.CLASSIC:
        return _paper(width), _picture(f"face-{card}", width, ink), rank
    if print_.face is Face.LARGE:
        size, right = min(print_.rank_size * 0.74, width * 0.36), width * 0.965
        room = width * ASPECT - print_.index_height
        pip = min(room * 0.8, width * 0.74)
        top = print_.index_height + (room - pip) * 0.4
        picture = suit_mark(card.suit, (width - pip) / 2, top, pip, "lower")
    else:
        size, right = print_.rank_size * 0.74, width * 0.94
        name = f"bust-{card}" if card.rank in COURT_RANKS else f"pip-{card.suit}"
        picture = _picture(name, width, f"{ink} lower")
    middle = print_.baseline - print_.rank_size * _CAP_HEIGHT / 2
    return _paper(width), picture, suit_mark(card.suit, right - size, middle - size / 2, size), rank


@lru_cache(maxsize=16)
def back(width: float, design: CardBack = CardBack.WEB) -> tuple[Node, ...]:
    """The children of a face-down card."""
    return _paper(width), _picture(back_name(design, small=width < FINE_BACK_FROM), width)


def back_name(design: CardBack, *, small: bool) -> str:
    return f"back-{design}-small" if small else f"back-{design}"


def suit_mark(suit: str, x: float, y: float, size: float, look: str = "") -> Node:
    """A suit sign that fills the square of side `size` whose top left corner is (x, y)."""
    transform = f"translate({x:.2f} {y:.2f}) scale({size / UNITS:.4f})"
    classes = f"art suit-{suit} {look}".strip()
    return el("use", href=f"#suit-{suit}", class_=classes, transform=transform)


def rank_index(card: Card, width: float, print_: Print) -> Node:
    """The rank in the top left corner, centred in its place because fonts differ in width."""
    size, large = print_.rank_size, print_.face is Face.LARGE
    label = RANK_INDICES[card.rank - 1]
    wide = len(label) > 1
    room = min(size * (1.02 if wide else 0.84), width * (0.56 if large else 0.48))
    return el(
        "text",
        label,
        class_=f"rank large suit-{card.suit}" if large else f"rank suit-{card.suit}",
        x=round(width * (0.035 if large else 0.055) + room / 2, 1),
        y=print_.baseline,
        font_size=size,
        dx=f"0 {-size * 0.09:.1f}" if wide and large else None,  # so that the 10 is squeezed less
        textLength=round(room, 1) if wide else None,
        lengthAdjust="spacingAndGlyphs" if wide else None,
    )


def _paper(width: float) -> Node:
    # Half a pixel in, so that the one-pixel edge is sharp and ends where the card does.
    return el(
        "rect",
        class_="paper",
        x=0.5,
        y=0.5,
        width=round(width - 1, 2),
        height=round(width * ASPECT - 1, 2),
        rx=round(1 + width * 0.06, 1),
    )


def _picture(name: str, width: float, ink: str = "") -> Node:
    scale = f"scale({width / UNITS:.4f})"
    return el("use", href=f"#{name}", class_=f"art {ink}".strip(), transform=scale)
