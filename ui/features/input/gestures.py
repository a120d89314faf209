"""Turns raw pointer events into taps, drags and long presses."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from typing import Protocol

from ui.board.layout import Point
from ui.kit.host import Cancel
from ui.state.raw_input import TAP_SLOP, PointerDown, PointerMove, PointerUp

DRAG_THRESHOLD = 8
FINGER_LIFT = 28  # a dragged run rides above the finger, which would hide it
LONG_PRESS_SECONDS = 0.45
LOOK_SECONDS = 1.5  # a finger that rests this long is looking at the marks, not tapping slowly


class Gestured(Protocol):
    def tap(self, point: Point, again: bool) -> None:
        """It may follow the start of a drag, which then was only a wobble."""

    def long_press(self, point: Point) -> bool:
        """Whether it meant anything. If not, letting go is still a tap."""

    def start_drag(self, point: Point, held_long: bool, may_be_a_tap: bool) -> bool:
        """Whether it was answered. While it may be a tap, nothing is refused."""

    def drag(self, offset: Point) -> None: ...

    def drop(self) -> None: ...

    def cancel_drag(self) -> None: ...


@dataclass(slots=True)
class _Press:
    down: PointerDown
    stop_timer: Cancel
    dragging: bool = False
    resting: bool = False
    held_long: bool = False  # and that meant something


class Gestures:
    def __init__(
        self, target: Gestured, later: Callable[[float, Callable[[], object]], Cancel]
    ) -> None:
        self._target, self._later = target, later
        self._press: _Press | None = None

    @property
    def resting_at(self) -> Point | None:
        """Where a long press is."""
        return self._press.down.point if self._press and self._press.resting else None

    def down(self, down: PointerDown) -> None:
        second_finger = self._press is not None and self._press.down.pointer != down.pointer
        self.cancel()
        if not second_finger:
            self._press = _Press(down, self._later(LONG_PRESS_SECONDS, self._held_long))

    def move(self, move: PointerMove | PointerUp) -> None:
        press, point = self._press, move.point
        if press is None or press.down.pointer != move.pointer:
            return
        start = press.down.point
        if not press.dragging and (travel := round(dist(start, point), 2)) >= DRAG_THRESHOLD:
            press.dragging = self._target.start_drag(start, press.held_long, travel <= TAP_SLOP)
        if press.dragging:
            press.stop_timer()
            lift = FINGER_LIFT if press.down.finger else 0
            across, down = round(point.x - start.x, 2), round(point.y - start.y, 2)
            self._target.drag(Point(across, down - lift))

    def up(self, up: PointerUp) -> None:
        self.move(up)
        press = self._press
        if press is None or press.down.pointer != up.pointer:
            return
        self._press, down = None, press.down
        press.stop_timer()
        quick = up.time - down.time < LONG_PRESS_SECONDS
        looked = down.finger and up.time - down.time >= LOOK_SECONDS
        if press.dragging and not (quick and round(dist(down.point, up.point), 2) <= TAP_SLOP):
            self._target.drop()
        elif not (press.held_long or looked):
            self._target.tap(down.point, down.again)
        else:
            self._target.cancel_drag()

    def cancel(self) -> None:
        press, self._press = self._press, None
        if press is not None:
            press.stop_timer()
            self._target.cancel_drag()

    def _held_long(self) -> None:
        if self._press is not None:
            self._press.resting = True
            self._press.held_long = self._target.long_press(self._press.down.point)
