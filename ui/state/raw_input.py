"""Pointers and keys as the browser reports them, before anything has made sense of them."""

from collections.abc import Callable
from typing import NamedTuple

from ui.board.layout import Point

TAP_SLOP = 16  # pixels that a press may slide, and still be a tap
_FIRST_NON_LATIN = "\N{GREEK CAPITAL LETTER HETA}"
_QUESTION_MARKS = ("?", "\N{ARABIC QUESTION MARK}")


class PointerDown(NamedTuple):
    pointer: int
    point: Point  # from the board's corner
    time: float
    finger: bool = False
    again: bool = False  # it is the second press of a double tap


class PointerMove(NamedTuple):
    pointer: int
    point: Point


class PointerUp(NamedTuple):
    pointer: int
    point: Point
    time: float


class BareClick(NamedTuple):
    """From a screen reader, a switch or voice control, which name an element and not a place."""

    column: int
    row: int | None  # None is the column itself


class Hover(NamedTuple):
    cell: tuple[int, int] | None  # the column and row of the card under a mouse or pen


class Sweep(NamedTuple):
    """A pointer that slides over the keys of a pad."""

    picks: tuple[str, str] | None  # the `data-pick` where it began, and where it is now
    ended: bool = False


class Key(NamedTuple):
    name: str  # as in `KeyboardEvent.key`
    command: bool = False  # Ctrl or ⌘
    shift: bool = False
    alt: bool = False
    repeat: bool = False
    code: str = ""  # its place on the keyboard, as in `KeyboardEvent.code`

    @property
    def meaning(self) -> str:
        """Its name, or its place where the layout has no Latin letter or no digit there."""
        if self.name in _QUESTION_MARKS:
            return "?"
        if self.code.startswith("Key") and self.name >= _FIRST_NON_LATIN:
            return self.code.removeprefix("Key").lower()
        if self.code.startswith("Digit") and not self.shift:
            return self.code.removeprefix("Digit")
        return self.name


class KeyPressed(NamedTuple):
    key: Key
    on_board: bool  # elsewhere, Enter and Space belong to buttons
    claim: Callable[[], object]  # called if the key was ours, to keep it from the browser
