"""The slider of a line: its deals, and for a review what is known of each position."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from spider.moves import DEAL
from spider.solver.answer import Verdict
from spider.solver.findings import Findings
from spider.solver.knowledge import Route
from spider.text import _, pgettext
from ui.kit.markup import Node, el

# Each verdict has a height of its own as well as a colour, like a chess game's graph.
_BANDS = {Verdict.WINNABLE: (0, 12), Verdict.UNKNOWN: (9, 6), Verdict.UNWINNABLE: (12, 12)}
_HEIGHT = 24


def timeline(
    route: Route, index: int, found: Findings | None, go_to: Callable[[int], object]
) -> Node:
    place = _place(index, len(route), found.verdict(index) if found else None)
    slider = el(
        "input",
        type="range",
        min=0,
        max=len(route),
        value=index,
        aria_label=_("Moves"),
        aria_valuetext=place,
        on_input=lambda value: go_to(int(value)),
    )
    bands = _verdicts(found) if found else _played(index, len(route))
    track = el("svg", bands, _deals(route), height=_HEIGHT, aria_hidden="true")
    return el("div", track, slider, class_="timeline")


def legend() -> Node:
    names = {
        Verdict.WINNABLE: pgettext("position", "winnable"),
        Verdict.UNWINNABLE: pgettext("position", "lost"),
        Verdict.UNKNOWN: pgettext("position", "unknown"),
    }
    keys = [el("span", name, class_=verdict) for verdict, name in names.items()]
    return el("span", keys, class_="legend", aria_hidden="true")


def _place(number: int, count: int, verdict: Verdict | None) -> str:
    match verdict:
        case Verdict.WINNABLE:
            return _("Move {number} of {count}, winnable", number=number, count=count)
        case Verdict.UNWINNABLE:
            return _("Move {number} of {count}, lost", number=number, count=count)
        case Verdict.UNKNOWN:
            return _("Move {number} of {count}, unknown", number=number, count=count)
    return _("Move {number} of {count}", number=number, count=count)


@lru_cache(maxsize=1)
def _verdicts(found: Findings) -> Node:
    """A band changes halfway between the last position of one verdict and the first of the next."""
    bands = []
    for verdict, same in groupby(range(found.moves + 1), found.verdict):
        positions = list(same)
        start = _along(positions[0] - 0.5, found.moves) if positions[0] else 0
        bands.append(
            _band(verdict, start, _along(positions[-1] + 0.5, found.moves), *_BANDS[verdict])
        )
    return el("g", bands)


def _played(index: int, moves: int) -> Node:
    thin = _BANDS[Verdict.UNKNOWN]
    return el("g", _band("ahead", 0, 100, *thin), _band("behind", 0, _along(index, moves), *thin))


@lru_cache(maxsize=1)
def _deals(route: Route) -> Node:
    places = [_along(n, len(route)) for n, step in enumerate(route.steps, 1) if step.move == DEAL]
    ticks = [el("line", x1=f"{x}%", x2=f"{x}%", y1=3, y2=_HEIGHT - 3) for x in places]
    return el("g", ticks, class_="deals")


def _band(look: str, start: float, end: float, top: int, height: int) -> Node:
    width = f"{end - start:.2f}%"
    return el("rect", class_=look, x=f"{start}%", width=width, y=top, height=height, rx=2)


def _along(position: float, moves: int) -> float:
    """As a percentage of the track."""
    return round(100 * min(1, position / moves), 2) if moves else 100
