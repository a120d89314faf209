"""The spider whose body is a spade, and its web: the card back and the ace of spades."""

from itertools import pairwise

from ui.art.pips import sign
from ui.art.shapes import Shape, dot, joined, polar, shape, symmetric
from ui.kit.markup import Node

# About 100 across, centred on the origin. It hangs head down, so the spade stands upright.
SPIDER_BODY = symmetric(
    "M0 -44 C7 -31 24 -22 24 -8 C24 0 19 5 12.5 5 C8 5 4.5 3 2.4 -1 C2.6 4 3.4 7 5 10"
    "C8 12 9.5 15 9.5 18.5 C9.5 24 5.5 28.5 0 28.5"
)
SPIDER_LEGS = shape(
    "M6 14 Q22 12 33 1 Q38 -12 34 -28 M7 17 Q26 18 41 13 Q47 5 48 -6"
    "M7 20 Q22 22 33 27 Q38 33 39 42 M6 23 Q14 27 19 33 Q19 42 14 49"
).paired()


def ace_of_spades() -> list[Node]:
    """About the origin: a great spade on a web, with the spider inlaid in gold."""
    return [
        web(44, 44, 12, 16, 4, square=False).painted("gilt gilt-fine"),
        sign("S", 0, -2, 74).painted(""),
        (_INLAY + SPIDER_LEGS.at(0, 0, 0.34) + shape("M0 -31 L0 -14")).painted("gilt gilt-bright"),
        SPIDER_BODY.at(0, 0, 0.34).painted("court-gold"),
    ]


def wreath() -> Node:
    """The ring about the pip of the other aces."""
    beads = joined(dot(0, -39.5, 0.5).at(0, 0, turn=turn) for turn in range(0, 360, 15))
    return (dot(0, 0, 36) + beads).painted("gilt")


_INLAY = shape("M0 -32.5 C10 -18.5 30 -8.5 30 7 C30 15 25 20 18.5 20 C13 20 8.5 17.5 6 13").paired()


def web(x: float, y: float, hub: float, spokes: int, rings: int, *, square: bool = True) -> Shape:
    """A web that is round at its hub and, if `square`, stretches to fill a box of ±x by ±y."""
    rays = [polar(1, 90 + 360 * spoke / spokes) for spoke in range(spokes + 1)]

    def knot(ray: complex, share: float) -> complex:
        edge = 1 / max(abs(ray.real) / x, abs(ray.imag) / y) if square else x
        return ray * (hub + (edge - hub) * share)

    threads = []
    for ray, following in pairwise(rays):
        threads.append(Shape((("M", (knot(ray, 0),)), ("L", (knot(ray, 1),)))))
        for ring in range(1, rings + 1):
            start, end = (knot(each, ring / (rings + 0.3)) for each in (ray, following))
            sag = (start + end) / 2 * (1 - 1.7 / spokes)
            threads.append(Shape((("M", (start,)), ("Q", (sag, end)))))
    return joined(threads)
