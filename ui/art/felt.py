"""The web that is woven into the felt."""

from cmath import pi, rect

from ui.kit.markup import Node, el

_SPOKES = 8
_RINGS = (14, 27, 42, 59, 78)
_REACH = 96
_SAG = 0.8  # how far in a thread hangs between two spokes


def web() -> Node:
    def point(radius: float, spoke: float) -> str:
        place = rect(radius, 2 * pi * (spoke + 0.5) / _SPOKES)
        return f"{place.real:.1f} {place.imag:.1f}"

    threads = [f"M0 0L{point(_REACH, spoke)}" for spoke in range(_SPOKES)]
    for ring in _RINGS:
        threads.append(f"M{point(ring, 0)}")
        threads += (f"Q{point(ring * _SAG, n + 0.5)} {point(ring, n + 1)}" for n in range(_SPOKES))
    path = el("path", d="".join(threads))
    return el("svg", path, id="web", viewBox="-100 -100 200 200", aria_hidden="true")
