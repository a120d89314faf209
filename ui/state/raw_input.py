"""Pointers and keys as the browser reports them, before anything has made sense of them."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from ui.board.layout import Point

DRAG_THRESHOLD = 8
DOUBLE_TAP_SECONDS = 0.3
SAME_SPOT = 12  # pixels; less than the strip of a covered card


class PointerDown(NamedTuple):
    pointer: int
    point: Point  # from the board's corner
    finger: bool


class PointerMove(NamedTuple):
    pointer: int
    point: Point


class PointerUp(NamedTuple):
    pointer: int
    point: Point
    time: float


class Key(NamedTuple):
    name: str  # as in `KeyboardEvent.key`
    command: bool = False  # Ctrl or ⌘
    shift: bool = False
    alt: bool = False
    repeat: bool = False


class KeyPressed(NamedTuple):
    key: Key
    on_board: bool  # elsewhere, Enter and Space belong to buttons
    claim: Callable[[], object]  # called if the key was ours, to keep it from the browser


class Tap(NamedTuple):
    point: Point
    time: float

    def doubles(self, last: "Tap | None") -> bool:
        """Whether it is the second of a double tap."""
        return (
            last is not None
            and self.time - last.time < DOUBLE_TAP_SECONDS
            and dist(self.point, last.point) < SAME_SPOT
        )
