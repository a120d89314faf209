"""Animates cards. A copy flies while the card waits unseen in its place, so nothing that reads
or touches the board meets a card in mid-air, and any flight can be cut short.
"""

import json
from dataclasses import dataclass
from typing import Any

import js
from pyodide.ffi import create_proxy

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


@dataclass(slots=True)
class _Flight:
    animation: Any
    copy: Any  # None for a card that turns over where it lies
    card: Any  # None for one that leaves the board
    long: bool


class Flights:
    def __init__(self, board: Any) -> None:
        self._board, self._parse = board, js.JSON.parse
        self._add_to_layer = js.document.getElementById("flying").append
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._on_finish = create_proxy(lambda event: self.land(int(event.target.id)))
        self._flights: dict[int, _Flight] = {}
        self._launched = 0
        self._card_width = 1.0
        self._piles: dict[Pile, str] = {}

    def prepare(
        self, scene: Scene, placements: list[Placement], departures: list[Departure]
    ) -> bool:
        """Measure while nothing has changed, which costs no layout. Whether anything may fly."""
        if self._reduced_motion.matches:
            return False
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
        if any(placement.restack for placement in placements):  # which may build on those flights
            for number in [number for number, flight in self._flights.items() if flight.long]:
                self.land(number)
        return True

    def flip(self, card: Any, place: Point) -> int:
        edge_on = transform(Point(place.x + self._card_width / 2, place.y), across=0.02)
        return self._launch(None, card, [edge_on, transform(place)], _FLIP_MS)

    def arrive(self, copy: Any, card: Any, placement: Placement) -> int:
        path = placement.path
        stops = self._stops((*path, placement.view.place))
        card.style.opacity = "0"
        if not isinstance(path[0], Pile):
            return self._launch(copy, card, stops, _GLIDE_MS * len(path))
        # Until its turn comes, a card is nowhere to be seen.
        stops, offsets = [_VANISHED, *stops], [0, 0.001, 1]
        return self._launch(copy, card, stops, _FROM_PILE_MS, offsets, placement.delay)

    def leave(self, copy: Any, departure: Departure) -> None:
        stops = self._stops(departure.path)
        # All cards of a run gather at once, and then each waits for its turn to fly.
        gathering = _GLIDE_MS * (len(stops) - 2)
        waiting = departure.delay * 1000
        duration = gathering + waiting + _FROM_PILE_MS
        times = [*range(0, gathering + 1, _GLIDE_MS), gathering + waiting, duration]
        stops.insert(-1, stops[-2])
        self._launch(copy, None, stops, duration, [time / duration for time in times])

    def land(self, number: int) -> None:
        """End a flight, if it is not over yet."""
        flight = self._flights.pop(number, None)
        if flight is None:
            return
        flight.animation.cancel()
        if flight.copy:
            flight.copy.remove()
            if flight.card:
                flight.card.style.opacity = ""

    def _launch(
        self,
        copy: Any,
        card: Any,
        stops: list[str],
        milliseconds: float,
        offsets: list[float] | None = None,
        delay: float = 0,
    ) -> int:
        if copy:
            self._add_to_layer(copy)
        self._launched = number = self._launched + 1
        frames = {"transform": stops, "easing": _EASE_OUT, "offset": offsets or []}
        timing = {"id": number, "duration": milliseconds, "delay": delay * 1000, "fill": "both"}
        animation = (copy or card).animate(
            self._parse(json.dumps(frames)), self._parse(json.dumps(timing))
        )
        animation.onfinish = self._on_finish
        self._flights[number] = _Flight(animation, copy, card, bool(card) and len(stops) > 2)
        return number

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
