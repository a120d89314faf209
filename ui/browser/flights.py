"""Animates cards. A copy flies while the card waits unseen in its place, so nothing that reads
or touches the board meets a card in mid-air, and any flight can be cut short.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.art.cards import ASPECT
from ui.board.layout import Point
from ui.board.motion import Departure, OffBoard, Path, Placement
from ui.board.scene import Scene
from ui.browser.calls import animate, append, remove, remove_attribute, set_attribute

_GLIDE_MS = 190
_FROM_PILE_MS = 260
_FLIP_MS = 170
_EASE_OUT = "cubic-bezier(.2,.75,.3,1)"
_VANISHED = "translate(0px,0px) scale(0,0)"
_PILES = {OffBoard.STOCK: "#deal .pile", OffBoard.FOUNDATION: "#foundations > :nth-child({runs})"}
_parse = js.JSON.parse


def transform(place: Point, across: float = 1, down: float = 1) -> str:
    return f"translate({place.x:.1f}px,{place.y:.1f}px) scale({across:.3g},{down:.3g})"


@dataclass(slots=True)
class _Flight:
    animation: Any
    copy: Any  # None for a card that turns over where it lies
    card: Any  # None for one that leaves the board
    long: bool
    ends: float


class Flights:
    """The flights of one change land together, since each landing repaints the board."""

    def __init__(
        self, board: Any, on_landing: Callable[[], None], on_rest: Callable[[], None]
    ) -> None:
        """`on_landing` is called as a flock lands, and `on_rest` once nothing flies."""
        self._board, self._on_landing, self._on_rest = board, on_landing, on_rest
        self._layer = js.document.getElementById("flying")
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        # Not `when`, which would make a proxy for every move's animation and never destroy it.
        self._on_finish = create_proxy(lambda event: self._land_flock(int(event.target.id)))
        self._flights: dict[int, _Flight] = {}
        self._flocks: dict[int, range] = {}  # by the number of the flight that ends last
        self.launched = self._flock_from = 0
        self._card_width = 1.0
        self._piles: dict[OffBoard, str] = {}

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
        runs = len(scene.stage.table.finished) + any(
            OffBoard.FOUNDATION in p.path for p in placements
        )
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
        return self._launch(None, card, (edge_on, transform(place)), _FLIP_MS)

    def arrive(self, copy: Any, card: Any, placement: Placement) -> int:
        path = placement.path
        stops = self._stops((*path, placement.view.place))
        set_attribute(card, "opacity", "0")
        if not isinstance(path[0], OffBoard):
            return self._launch(copy, card, stops, _GLIDE_MS * len(path))
        # Until its turn comes, a card is nowhere to be seen.
        stops, offsets = (_VANISHED, *stops), (0, 0.001, 1)
        return self._launch(copy, card, stops, _FROM_PILE_MS, offsets, placement.delay * 1000)

    def leave(self, copy: Any, departure: Departure) -> None:
        *stops, end = self._stops(departure.path)
        # All cards of a run gather at once, and then each waits for its turn to fly.
        gathering = _GLIDE_MS * (len(stops) - 1)
        waiting = departure.delay * 1000
        duration = gathering + waiting + _FROM_PILE_MS
        times = [*range(0, gathering + 1, _GLIDE_MS), gathering + waiting, duration]
        offsets = tuple(time / duration for time in times)
        self._launch(copy, None, (*stops, stops[-1], end), duration, offsets)

    def close_flock(self) -> None:
        """What was launched since the last call lands when the last of it arrives."""
        flock = range(self._flock_from + 1, self.launched + 1)
        self._flock_from = self.launched
        if flock:
            self._watch(flock)
        elif not self._flights:
            self._on_rest()

    def land(self, number: int) -> None:
        """End a flight, if it is not over yet."""
        flight = self._flights.pop(number, None)
        if flight is None:
            return
        if not flight.copy:
            flight.animation.finish()  # not `cancel`: its flock may be waiting for the news
            return
        remove(flight.copy)
        if flight.card:
            remove_attribute(flight.card, "opacity")

    def _watch(self, flock: range) -> None:
        last = max(flock, key=lambda number: self._flights[number].ends)
        self._flocks[last] = flock
        animation = self._flights[last].animation
        animation.id, animation.onfinish = last, self._on_finish

    def _land_flock(self, last: int) -> None:
        for number in self._flocks.pop(last, ()):
            self.land(number)
        self._on_landing()
        if not self._flights:
            self._on_rest()

    def _launch(
        self,
        copy: Any,
        card: Any,
        stops: tuple[str, ...],
        milliseconds: float,
        offsets: tuple[float, ...] = (),
        delay: float = 0,
    ) -> int:
        if copy:
            append(self._layer, copy)
        self.launched = number = self.launched + 1
        frames = {"transform": stops, "easing": _EASE_OUT, "offset": offsets}
        timing = _timing(milliseconds, delay, "both" if copy else "none")
        animation = animate(copy or card, _parse(json.dumps(frames)), timing)
        long = card is not None and len(stops) > 2
        self._flights[number] = _Flight(animation, copy, card, long, delay + milliseconds)
        return number

    def _stops(self, path: Path) -> tuple[str, ...]:
        return tuple(self._piles[s] if isinstance(s, OffBoard) else transform(s) for s in path)

    def _measure(self, selector: str) -> str:
        board = self._board.getBoundingClientRect()
        pile = js.document.querySelector(selector)
        if not pile:  # a panel has taken the controls' place
            return transform(Point(board.width / 2, board.height), 0.5, 0.5)
        box = pile.getBoundingClientRect()
        scale = box.height / ASPECT / self._card_width
        return transform(Point(box.left - board.left, box.top - board.top), scale, scale)


@lru_cache(maxsize=16)
def _timing(milliseconds: float, delay: float, fill: str) -> Any:
    return _parse(json.dumps({"duration": milliseconds, "delay": delay, "fill": fill}))
