"""The four card backs. Each is a pattern about a badge, and has a coarser form for small cards."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from spider.play.settings import CardBack
from ui.art.emblem import SPIDER_BODY, SPIDER_LEGS, web
from ui.art.pips import sign
from ui.art.shapes import Shape, dot, joined, polar, rounded_box, shape, symmetric
from ui.kit.markup import Node


class _Field(NamedTuple):
    """About the origin: half the pattern's width and height, and the badge's radius."""

    x: float
    y: float
    badge: float
    small: bool


class _Design(NamedTuple):
    pattern: Shape
    badge: Shape
    emblem: Shape
    lines: Shape = Shape()


def card_back(design: CardBack, x: float, y: float, *, small: bool) -> list[Node]:
    """About (x, y)."""
    border, inset, badge = (5.5, 7, 25) if small else (3.5, 7.5, 19)
    field = _Field(50 - inset, 71 - inset, badge, small)
    drawn = _DESIGNS[design](field)
    # On a strip of four pixels a frame would only muddy the colour.
    frame = Shape() if small else rounded_box(field.x, field.y, 2)
    weight = " back-heavy" if small else ""
    parts = {
        "back-field": rounded_box(50 - border, 71 - border, 5),
        "back-lace" + weight: drawn.pattern,
        "back-badge": drawn.badge,
        "back-line" + weight: frame + drawn.badge + drawn.lines,
        "back-emblem": drawn.emblem,
    }
    # Moved here and not by a transform, which would cost every repaint of 44 backs.
    return [part.at(x, y).painted(paint) for paint, part in parts.items()]


def _web(field: _Field) -> _Design:
    spokes, rings = (12, 3) if field.small else (20, 7)
    scale = field.badge / 66
    return _Design(
        web(field.x, field.y, field.badge, spokes, rings),
        dot(0, 0, field.badge),
        SPIDER_BODY.at(0, -1, scale),
        SPIDER_LEGS.at(0, -1, scale),
    )


def _trellis(field: _Field) -> _Design:
    """Laths from edge to edge, about a lozenge with the four suits in it."""
    cells = 4 if field.small else 8
    laths = Shape()
    for step in range(1 - cells, cells):
        shift = 2 * step / cells
        start, end = max(-1, shift - 1), min(1, shift + 1)
        laths += _line(
            complex(start * field.x, (start - shift) * field.y),
            complex(end * field.x, (end - shift) * field.y),
        )
    share = 0.75 if field.small else 0.625  # so that the lozenge lies on laths
    x, y = field.x * share, field.y * share
    places = {"S": (0, -0.42), "H": (0.43, 0), "C": (0, 0.42), "D": (-0.43, 0)}
    suits = joined(sign(suit, a * x, b * y, x * 0.54) for suit, (a, b) in places.items())
    return _Design(laths.paired(), symmetric(f"M0 {-y} L{x} 0 L0 {y}"), suits)


def _waves(field: _Field) -> _Design:
    """Rows of scallops under a new moon."""
    across, down = (3, 8) if field.small else (5, 14)
    half, rise = field.x / across, 2 * field.y / down
    left = shape(f"M{-half} {rise} C{-half} {rise * 0.45} {-half * 0.55} 0 0 0")
    inner = Shape() if field.small else left.at(0, rise * 0.42, 0.58)
    halves = [
        (left + inner).at(column * half, row * rise - field.y)
        for row, column in product(range(down), range(1 - across, across + 1))
        if (row + column) % 2 == 0
    ]
    moon = shape("M2 -10 C-14 -10 -14 10 2 10 Q6 10 9 6.5 C-4 8 -7 -6 2 -10 Z")
    star = _star(4, 4, 1.2).at(4.5, -2)
    emblem = (moon + star).at(0, 0, field.badge / 15)
    return _Design(joined(halves).paired(), dot(0, 0, field.badge), emblem)


def _sunburst(field: _Field) -> _Design:
    """Rays from a star of eight points."""
    count = 24 if field.small else 56
    rays = Shape()
    for number in range(count):
        ray = polar(1, 360 * (number + 0.5) / count)
        edge = 1 / max(abs(ray.real) / field.x, abs(ray.imag) / field.y)
        rays += _line(ray * field.badge * (1 if number % 2 or field.small else 1.45), ray * edge)
    halo = Shape() if field.small else dot(0, 0, field.badge * 1.45)
    star = _star(8, field.badge * 0.82, field.badge * 0.34)
    return _Design(rays, dot(0, 0, field.badge), star, halo)


def _line(start: complex, end: complex) -> Shape:
    return Shape((("M", (start,)), ("L", (end,))))


def _star(points: int, outer: float, inner: float) -> Shape:
    first, *rest = (
        polar(inner if corner % 2 else outer, 180 * corner / points) for corner in range(2 * points)
    )
    return Shape((("M", (first,)), *(("L", (corner,)) for corner in rest), ("Z", ())))


_DESIGNS: dict[CardBack, Callable[[_Field], _Design]] = {
    CardBack.WEB: _web,
    CardBack.TRELLIS: _trellis,
    CardBack.WAVES: _waves,
    CardBack.SUNBURST: _sunburst,
}
