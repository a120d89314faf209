"""Outlines that can be moved, mirrored and joined, so that each colour is one <path>."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from ui.kit.markup import Node, el

# A point is x + yj, so turning and scaling are both multiplication.
_Step = tuple[str, tuple[complex, ...]]


@dataclass(frozen=True, slots=True)
class Shape:
    steps: tuple[_Step, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.steps + other.steps)

    def warped(self, move: Callable[[complex], complex]) -> "Shape":
        return Shape(tuple((verb, tuple(map(move, points))) for verb, points in self.steps))

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Shape":
        """Scaled, and turned clockwise by degrees, about the origin, which then goes to (x, y)."""
        factor = polar(scale, turn)
        return self.warped(lambda point: point * factor + complex(x, y))

    def mirrored(self) -> "Shape":
        return self.warped(_mirror)

    def paired(self) -> "Shape":
        """This and its mirror image."""
        return self + self.mirrored()

    def painted(self, paint: str) -> Node:
        """A path with the classes `paint`, which cards.css colours."""
        return el("path", class_=paint or None, d=str(self))

    def __str__(self) -> str:
        """Path data. Relative steps make copies of a shape alike, so they compress well."""
        data = []
        start = pen = 0j
        for verb, points in self.steps:
            if verb == "M":
                start, pen = points[0], 0j
                data.append("M" + _numbers(points))
                continue
            offsets = [_rounded(point - start) for point in points]
            data.append(verb.lower() + _numbers(offset - pen for offset in offsets))
            pen = offsets[-1] if offsets else 0j
        return "".join(data)


def shape(data: str) -> Shape:
    """Read path data made of absolute M, L, Q, C and Z, with a letter for every step."""
    steps = []
    for verb, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [float(number) for number in text.split()]
        steps.append((verb, tuple(map(complex, numbers[::2], numbers[1::2]))))
    return Shape(tuple(steps))


def symmetric(right_half: str) -> Shape:
    """A closed outline from its right half, which starts and ends on x = 0."""
    steps = shape(right_half).steps
    way_back = [
        (verb, tuple(_mirror(point) for point in (*points[-2::-1], before[-1])))
        for (_, before), (verb, points) in pairwise(steps)
    ]
    return Shape((*steps, *reversed(way_back), ("Z", ())))


def joined(shapes: Iterable[Shape]) -> Shape:
    return sum(shapes, Shape())


def dot(x: float, y: float, radius: float) -> Shape:
    return _CIRCLE.at(x, y, radius)


def rounded_box(half_width: float, half_height: float, radius: float) -> Shape:
    """Centred on the origin."""
    x, y = half_width, half_height
    return symmetric(
        f"M0 {-y} L{x - radius} {-y} Q{x} {-y} {x} {radius - y}"
        f"L{x} {y - radius} Q{x} {y} {x - radius} {y} L0 {y}"
    )


def polar(length: float, degrees: float) -> complex:
    angle = math.radians(degrees)
    return complex(math.cos(angle), math.sin(angle)) * length


def _mirror(point: complex) -> complex:
    return -point.conjugate()


def _rounded(point: complex) -> complex:
    return complex(round(point.real, 1), round(point.imag, 1))


def _numbers(points: Iterable[complex]) -> str:
    # Adding zero turns -0.0 into 0.0.
    values = (round(value, 1) + 0 for point in points for value in (point.real, point.imag))
    return re.sub(r"\b0\.", ".", " ".join(f"{value:g}" for value in values)).replace(" -", "-")


_CIRCLE = symmetric("M0 -1 C.55 -1 1 -.55 1 0 C1 .55 .55 1 0 1")
