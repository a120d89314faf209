"""Animates cards. They are already where they belong, so any flight can be cut short."""

import json
from typing import Any

import js

from ui.art.cards import ASPECT
from ui.board.layout import Point
from ui.board.motion import Departure, Path, Pile, Placement
from ui.board.scene import Scene

_GLIDE_MS = 190
_FROM_PILE_MS = 260
_FLIP_MS = 170
_EASE_OUT = "cubic-bezier(.2,.75,.3,1)"
_VANISHED = "translate(0px,0px) scale(0,0)"
_PILES = {Pile.STOCK: "#deal .pile", Pile.FOUNDATION: "#foundations > :nth-child({runs})"}


def transform(place: Point, across: float = 1, down: float = 1) -> str:
    return f"translate({place.x:.1f}px,{place.y:.1f}px) scale({across:.3g},{down:.3g})"


class Flights:
    def __init__(self, board: Any) -> None:
        self._board = board
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._still = False
        self._card_width = 1.0
        self._piles: dict[Pile, str] = {}
        self._long_flights: list[Any] = []  # cut short by the next change, as it may build on them

    def prepare(
        self, scene: Scene, placements: list[Placement], departures: list[Departure]
    ) -> None:
        """Measure before anything is changed, while it costs the browser no layout."""
        self._still = self._reduced_motion.matches
        self._card_width = scene.layout.card_width
        ends = [p.path[0] for p in placements if p.path]
        ends += [d.path[-1] for d in departures if d.path]
        # A run that comes back leaves the first slot that is free now.
        runs = len(scene.stage.table.finished) + any(Pile.FOUNDATION in p.path for p in placements)
        self._piles = {
            pile: self._measure(selector.format(runs=runs))
            for pile, selector in _PILES.items()
            if pile in ends
        }
        if any(placement.restack for placement in placements):
            while self._long_flights:
                self._long_flights.pop().cancel()

    def arrive(self, element: Any, placement: Placement) -> Any:
        place, path = placement.view.place, placement.path
        if self._still:
            return None
        if placement.flips:
            edge_on = transform(Point(place.x + self._card_width / 2, place.y), across=0.02)
            return _animate(element, [edge_on, transform(place)], _FLIP_MS)
        if not path:
            return None
        stops = self._stops((*path, place))
        if isinstance(path[0], Pile):
            # Until its turn comes, a card is nowhere to be seen.
            stops, offsets = [_VANISHED, *stops], [0, 0.001, 1]
            flight = _animate(element, stops, _FROM_PILE_MS, placement.delay, offsets)
        else:
            flight = _animate(element, stops, _GLIDE_MS * len(path))
        if len(stops) > 2:
            self._long_flights.append(flight)
        return flight

    def leave(self, element: Any, departure: Departure) -> Any:
        if self._still or not departure.path:
            return None
        stops = self._stops(departure.path)
        element.style.transform = _VANISHED  # for when the flight is over
        # All cards of a run gather at once, and then each waits for its turn to fly.
        gathering = _GLIDE_MS * (len(stops) - 2)
        waiting = departure.delay * 1000
        duration = gathering + waiting + _FROM_PILE_MS
        times = [*range(0, gathering + 1, _GLIDE_MS), gathering + waiting, duration]
        stops.insert(-1, stops[-2])
        return _animate(element, stops, duration, offsets=[time / duration for time in times])

    def _stops(self, path: Path) -> list[str]:
        return [self._piles[stop] if isinstance(stop, Pile) else transform(stop) for stop in path]

    def _measure(self, selector: str) -> str:
        board = self._board.getBoundingClientRect()
        pile = js.document.querySelector(selector)
        if not pile:  # a panel has taken the controls' place
            return transform(Point(board.width / 2, board.height), 0.5, 0.5)
        box = pile.getBoundingClientRect()
        scale = box.height / ASPECT / self._card_width
        return transform(Point(box.left - board.left, box.top - board.top), scale, scale)


def _animate(
    element: Any,
    transforms: list[str],
    milliseconds: float,
    delay: float = 0,
    offsets: list[float] | None = None,
) -> Any:
    frames = {"transform": transforms, "easing": _EASE_OUT, "offset": offsets or []}
    timing = {"duration": milliseconds, "delay": delay * 1000, "fill": "backwards"}
    return element.animate(*js.JSON.parse(json.dumps([frames, timing])))
