"""A card at any size: its paper, its rank as text, and references into the sprite."""

from functools import lru_cache

from spider.cards import RANK_INDICES, Card
from ui.kit.markup import Node, el

ASPECT = 1.42
# The sprite's cards are this wide, and its suits this tall.
UNITS = 100
# Narrower cards get the small-screen face: a large index over one picture.
FULL_FACE_FROM = 60
COURT_RANKS = JACK, QUEEN, KING = 11, 12, 13

_FULL_FONT = 0.25  # of the card's width
_SMALL_FONT = 0.47
_SMALLEST_FONT, _LARGEST_SMALL_FONT = 15.0, 21.0
_CAP_HEIGHT = 0.71  # of the font size


@lru_cache(maxsize=256)
def face(card: Card, width: float) -> tuple[Node, ...]:
    """The children of a face-up card, from (0, 0) to (width, width * ASPECT)."""
    ink = f"suit-{card.suit}"
    if width >= FULL_FACE_FROM:
        return _paper(width), _picture(f"face-{card}", width, ink), rank_index(card, width)
    picture = f"bust-{card}" if card.rank in COURT_RANKS else f"pip-{card.suit}"
    size = _font_size(width) * 0.74
    middle = _baseline(width) - _font_size(width) * _CAP_HEIGHT / 2
    mark = suit_mark(card.suit, width * 0.94 - size, middle - size / 2, size)
    return _paper(width), _picture(picture, width, f"{ink} lower"), mark, rank_index(card, width)


@lru_cache(maxsize=8)
def back(width: float) -> tuple[Node, ...]:
    """The children of a face-down card."""
    return _paper(width), _picture("back" if width >= FULL_FACE_FROM else "back-small", width)


def index_height(width: float) -> float:
    """How much of a covered card must show for its rank and suit to be read whole."""
    return round(_baseline(width) + _font_size(width) * 0.15, 1)


def suit_mark(suit: str, x: float, y: float, size: float) -> Node:
    """A suit sign that fills the square of side `size` whose top left corner is (x, y)."""
    transform = f"translate({x:.2f} {y:.2f}) scale({size / UNITS:.4f})"
    return el("use", href=f"#suit-{suit}", class_=f"art suit-{suit}", transform=transform)


def rank_index(card: Card, width: float) -> Node:
    """The rank in the top left corner, centred in its place because fonts differ in width."""
    size = _font_size(width)
    label = RANK_INDICES[card.rank - 1]
    wide = len(label) > 1
    room = min(size * (1.02 if wide else 0.84), width * 0.48)
    return el(
        "text",
        label,
        class_=f"rank suit-{card.suit}",
        x=round(width * 0.055 + room / 2, 1),
        y=_baseline(width),
        font_size=size,
        textLength=round(room, 1) if wide else None,
        lengthAdjust="spacingAndGlyphs" if wide else None,
    )


def _font_size(width: float) -> float:
    if width >= FULL_FACE_FROM:
        return round(width * _FULL_FONT, 1)
    return round(min(max(width * _SMALL_FONT, _SMALLEST_FONT), _LARGEST_SMALL_FONT), 1)


def _baseline(width: float) -> float:
    return round(_font_size(width) * (0.95 if width >= FULL_FACE_FROM else 0.85), 1)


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
