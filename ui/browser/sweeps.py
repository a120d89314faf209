"""Reports a pointer that slides from one `data-pick` key to another, on a pad that takes that."""

from math import dist
from typing import Any, NamedTuple

import js

from ui.board.layout import Point
from ui.browser.calls import closest, get_attribute
from ui.state.intents import Intents
from ui.state.raw_input import TAP_SLOP, Sweep


class _Start(NamedTuple):
    pointer: int
    point: Point
    pick: str


class Sweeps:
    """A handler returns False if the event changed nothing, which saves the drawing."""

    def __init__(self, intents: Intents) -> None:
        self._send = intents.send
        self._start: _Start | None = None
        self._picks: tuple[str, str] | None = None

    def down(self, event: Any) -> bool:
        pick = _pick_in(event.target)
        point = Point(event.clientX, event.clientY)
        self._start = _Start(event.pointerId, point, pick) if pick and not event.button else None
        return self._report(None)

    def move(self, event: Any) -> bool:
        start = self._start
        if start is None or event.pointerId != start.pointer:
            return False
        if not event.buttons:  # a release that we never heard of
            return self.cancel(event)
        point = Point(event.clientX, event.clientY)
        pick = _pick_in(js.document.elementFromPoint(*point))
        slid = pick and pick != start.pick and dist(point, start.point) > TAP_SLOP
        return self._report((start.pick, pick) if slid else None)

    def up(self, _event: Any) -> bool:
        picks, self._start, self._picks = self._picks, None, None
        if picks:
            self._send(Sweep(picks, ended=True))
        return bool(picks)

    def cancel(self, _event: Any) -> bool:
        self._start = None
        return self._report(None)

    def _report(self, picks: tuple[str, str] | None) -> bool:
        changed, self._picks = picks != self._picks, picks
        if changed:
            self._send(Sweep(picks))
        return changed


def _pick_in(target: Any) -> str:
    key = target and closest(target, "[data-sweeps] [data-pick]")
    return get_attribute(key, "data-pick") if key else ""
