"""Turns raw pointer events into taps, drags and long presses."""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot
from typing import Protocol

from ui.board.layout import Point
from ui.kit.host import Cancel
from ui.state.raw_input import (
    DRAG_THRESHOLD,
)

FINGER_LIFT = 28  # a dragged run rides above the finger, which would hide it
LONG_PRESS_SECONDS = 0.45


class Gestured(Protocol):
    def tap(self, point: Point, time: float) -> None: ...

    def long_press(self, point: Point) -> bool:
        """Whether it meant anything. If not, letting go is still a tap."""

    def start_drag(self, point: Point, held_long: bool) -> None: ...

    def drag(self, offset: Point) -> None: ...

    def drop(self) -> None: ...

    def cancel_drag(self) -> None: ...


@dataclass(slots=True)
class _Press:
    pointer: int
    start: Point
    lift: float
    stop_timer: Cancel
    dragging: bool = False
    held_long: bool = False


class Gestures:
    def __init__(
        self, target: Gestured, later: Callable[[float, Callable[[], object]], Cancel]
    ) -> None:
        self._target, self._later = target, later
        self._press: _Press | None = None

    def down(self, pointer: int, point: Point, finger: bool) -> None:
        second_finger = self._press is not None and self._press.pointer != pointer
        self.cancel()
        if not second_finger:
            timer = self._later(LONG_PRESS_SECONDS, self._held_long)
            self._press = _Press(pointer, point, FINGER_LIFT if finger else 0, timer)

    def move(self, pointer: int, point: Point) -> None:
        press = self._press
        if press is None or press.pointer != pointer:
            return
        across, down = round(point.x - press.start.x, 2), round(point.y - press.start.y, 2)
        if not press.dragging and hypot(across, down) >= DRAG_THRESHOLD:
            press.dragging = True
            press.stop_timer()
            self._target.start_drag(press.start, press.held_long)
        if press.dragging:
            self._target.drag(Point(across, down - press.lift))

    def up(self, pointer: int, point: Point, time: float) -> None:
        self.move(pointer, point)
        press = self._press
        if press is None or press.pointer != pointer:
            return
        self._press = None
        press.stop_timer()
        if press.dragging:
            self._target.drop()
        elif not press.held_long:
            self._target.tap(press.start, time)

    def cancel(self) -> None:
        press, self._press = self._press, None
        if press is not None:
            press.stop_timer()
            self._target.cancel_drag()

    def _held_long(self) -> None:
        if self._press is not None:
            self._press.held_long = self._target.long_press(self._press.start)
