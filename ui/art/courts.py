"""Jacks, queens and kings: half of a double-ended figure, and a bust for small cards.

x = 0 is the middle of the face. Clothes are drawn down to a level hem, then stretched to the
edge that they have to meet.
"""

from collections.abc import Callable
from typing import NamedTuple

from spider.cards import Card
from ui.art.cards import JACK, KING, QUEEN
from ui.art.heads import features, head
from ui.art.pips import sign
from ui.art.shapes import Shape, dot, joined, shape, symmetric
from ui.kit.markup import Node, el

_FACE_X = 60  # on the card: right of its middle, to clear the index
_SHOULDERS, _HEM = 56, 80
_SLOPE = 0.2  # of the sash between the two halves

_HAIR = {
    JACK: {"S": "brown", "H": "flaxen", "D": "auburn", "C": "raven"},
    QUEEN: {"S": "raven", "H": "auburn", "D": "flaxen", "C": "brown"},
    KING: {"S": "silver", "H": "flaxen", "D": "silver", "C": "auburn"},
}
_GAZE = {"S": -1.0, "H": -0.8, "D": 0.8, "C": 1.0}


class _Clothes(NamedTuple):
    """A shape for each colour, from the back to the front."""

    ruff: Shape
    robe: Shape
    lining: Shape
    gold: Shape
    neck: Shape
    linen: Shape
    studs: Shape


def portrait(card: Card) -> list[Node]:
    """The head, which the figure and the bust share."""
    parts = head(card.rank, card.suit)
    cheeks, lips, lines, pupils = features(card.rank, _GAZE[card.suit])
    hair = _HAIR[card.rank][card.suit]
    return _paint(
        (parts.mane, hair),
        (parts.face, "skin"),
        (cheeks, "blush"),
        (parts.locks, hair),
        (parts.hat, "robe" if card.rank == JACK else "lining"),
        (parts.gold, "gold"),
        (parts.pearls, "linen"),
        (parts.jewels, "gem"),
        (lips, "lips"),
        (lines + parts.strands, "line"),
        (pupils, "ink"),
    )


def figure(card: Card, top: Node) -> Node:
    """The upper half of a large card: the body under the portrait `top`, and what it holds."""

    def to_sash(x: float) -> float:
        return 71 + _SLOPE * (x + _FACE_X - 50)

    steel, gold, colour, lines = (part.at(26.5, 0) for part in _held(card))
    hand = shape("M23 59 Q26 57 30 58.6 Q31.6 62 30 65.6 Q26 67.4 23 65.4 Q21.4 62 23 59 Z")
    fingers = shape("M26 60.6 L30.6 60.6 M26 62.4 L30.8 62.4 M26 64.2 L30.4 64.2")
    held = _paint(
        (steel, "silver"),
        (gold, "gold"),
        (colour, "lining" if card.rank == QUEEN else "robe"),
        (hand, "skin"),
        (lines + fingers, "line"),
        (sign(card.suit, -39, 42, 20), "pip"),
    )
    return _group([*_body(card, _stretch(1, to_sash)), top, *held], f"translate({_FACE_X})")


def bust(card: Card, top: Node) -> Node:
    """Shoulders under the portrait `top`, filling a small card below its index."""
    body = _body(card, _stretch(0.84, lambda _: 66))
    return _group([*body, top], "translate(50 39.5) scale(1.49)")


def panel() -> Node:
    """The ground of both halves, cut away for the indices."""
    half = "L5 31 Q5 28.5 7.5 28.5 L41.5 28.5 Q44 28.5 44 26 L44 7.5 Q44 5 46.5 5 L92.5 5"
    upper = shape(f"M5 71 {half} Q95 5 95 7.5 L95 71")
    return (upper + upper.at(100, 142, turn=180)).painted("court-panel")


def sash() -> Node:
    """The band on which the two halves meet."""
    rise = 45 * _SLOPE
    band = shape(f"M-45 {-rise - 2.4} L45 {rise - 2.4} L45 {rise + 2.4} L-45 {2.4 - rise} Z")
    gems = joined(sign("D", x, x * _SLOPE, 3.6, 101) for x in range(-40, 41, 8))
    return _group(_paint((band, "gold"), (gems, "gem")), "translate(50 71)")


def _group(parts: list[Node], transform: str) -> Node:
    return el("g", parts, class_="court", transform=transform)


def _stretch(breadth: float, hem_at: Callable[[float], float]) -> Callable[[complex], complex]:
    def move(point: complex) -> complex:
        x, y = point.real * breadth, point.imag
        if y > _SHOULDERS:
            y = _SHOULDERS + (y - _SHOULDERS) * (hem_at(x) - _SHOULDERS) / (_HEM - _SHOULDERS)
        return complex(x, y)

    return move


def _body(card: Card, stretch: Callable[[complex], complex]) -> list[Node]:
    worn = _Clothes(*(part.warped(stretch) for part in _clothes(card)))
    return _paint(
        (worn.ruff, "linen"),
        (head(card.rank, card.suit).tresses, _HAIR[card.rank][card.suit]),
        (worn.robe, "robe"),
        (worn.lining, "lining"),
        (worn.neck, "skin"),
        (worn.gold, "gold"),
        (worn.linen, "linen"),
        (worn.studs, "gem"),
    )


def _paint(*layers: tuple[Shape, str]) -> list[Node]:
    return [outline.painted(f"court-{paint}") for outline, paint in layers if outline.steps]


def _clothes(card: Card) -> _Clothes:
    if card.rank == KING:
        tails = joined(sign("D", x, y, 3.6) for x, y in ((21, 57), (15, 60), (15, 68), (11.5, 75)))
        return _Clothes(
            ruff=Shape(),
            robe=symmetric("M0 50 L14 50 C26 53 35 57 35 68 L35 80 L0 80"),
            lining=symmetric("M0 50 L12 50 L9 80 L0 80"),
            gold=shape("M25 53.4 L28.4 55 Q22 66 20.6 80 L16.6 80 Q18 64 25 53.4 Z").paired()
            + sign(card.suit, 0, 69, 9),
            neck=Shape(),
            linen=shape("M9 49 Q18 49 25.6 53.4 Q19 64 17 80 L7 80 Q10 64 9 49 Z").paired(),
            studs=tails.paired(),
        )
    if card.rank == QUEEN:
        beads = joined(
            dot(x, 57.6 - x * x * 0.085, 1.15) for x in (-6.6, -4.6, -2.4, 0, 2.4, 4.6, 6.6)
        )
        return _Clothes(
            ruff=symmetric("M0 40 L20 35 Q23.4 38 22.6 41 Q25 44.6 23 47.6 Q24.6 52 21 56 L0 58"),
            robe=symmetric("M0 54 L12 54 C24 53 34 58 34 69 L35 80 L0 80"),
            lining=symmetric("M0 60 L14 58 L8 80 L0 80"),
            gold=symmetric("M0 63 Q10 63 13 54 L17 54 Q14 68 0 68")
            + shape("M24 55.6 L27 57.2 Q21 67 21 80 L18 80 Q18 66 24 55.6 Z").paired()
            + sign(card.suit, 0, 73, 6),
            neck=symmetric("M0 44 L4.2 44 L4.4 50 Q6 53.4 13 54 Q11 64 0 64"),
            linen=beads,
            studs=dot(0, 65.4, 1.3) + dot(7.6, 63.8, 1.1).paired() + dot(12.6, 59, 1.1).paired(),
        )
    slashes = joined(
        shape("M0 0 Q3.4 6 1 14 Q-2 7 0 0 Z").at(x, y) for x, y in ((19, 58), (26, 61))
    )
    return _Clothes(
        ruff=Shape(),
        robe=symmetric("M0 51 L9 51 C22 53 34 56 34 68 L35 80 L0 80"),
        lining=symmetric("M0 51 L9 51 L11 52 L7 80 L0 80"),
        gold=shape("M10.5 51.3 L14.5 52.1 L10.5 80 L6.5 80 Z").paired()
        + slashes.paired()
        + joined(dot(0, y, 1.5) for y in (62, 68, 74)),
        neck=symmetric("M0 44 L4.8 44 L5 52 L0 56"),
        linen=shape("M0 55 L5.4 49 L12 52 Q11 57 7 60.5 Z").paired(),
        studs=Shape(),
    )


def _held(card: Card) -> tuple[Shape, Shape, Shape, Shape]:
    """Steel, gold, colour and lines of what the figure holds upright, about x = 0."""
    staff = symmetric("M0 24 L1.1 24 L1.1 72 L0 72")
    nothing = Shape()
    if card.rank == QUEEN:
        petals = 5 if card.suit in "SH" else 6
        bloom = joined(dot(0, -4, 2.6).at(0, 23, turn=360 * n / petals) for n in range(petals))
        leaves = shape("M0 44 Q0 36 6 34 Q6 42 0 44 Z M0 36 Q0 30 -5 29 Q-5 35 0 36 Z")
        stem = symmetric("M0 28 L.6 28 L.6 70 L0 70")
        return nothing, stem + leaves + dot(0, 23, 2.6), bloom, nothing
    if card.rank == KING and card.suit in "SH":
        blade = symmetric("M0 8 L2.8 13 L2.4 53 L0 53")
        hilt = symmetric("M0 53 L5 53 L7 51.6 L7 56 L1.4 56 L1.4 68 Q3.6 71 0 72.4")
        return blade, hilt, nothing, shape("M0 13 L0 51")
    if card.rank == KING:
        sceptre = symmetric("M0 22 L3.6 22 L1.3 27 L1.3 38 L2.8 40 L1.3 42 L1.3 72 L0 72")
        return nothing, sceptre, sign(card.suit, 0, 16, 13), nothing
    if card.suit in "SD":
        axe = "M0 7.5 L2 14 L1.1 18 Q4 18 5.4 14.6 Q9 22 5.4 29 Q4 24 1.1 24 L-1.1 24 L-6 21"
        return shape(axe + "L-1.1 18 L-2 14 Z"), staff, nothing, nothing
    spear = symmetric("M0 7.5 Q4.6 17 1.1 24 L0 24")
    return spear, staff, symmetric("M0 25 L1.8 25 L3.8 34 L0 32.5"), shape("M0 12 L0 22")
