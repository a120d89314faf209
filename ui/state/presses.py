"""A double tap acts once. Every press on the page is judged here, before anything hears of it."""

from dataclasses import dataclass
from enum import Enum, auto
from math import dist

from ui.board.layout import Point
from ui.state.raw_input import TAP_SLOP

DOUBLE_TAP_SECONDS = 0.3  # from the end of one press to the start of the next
SAME_SPOT = 20  # pixels; less than from one column or button to the next
_CLICK_SECONDS = 0.5  # how long after a press its click can come


class Pressed(Enum):
    AFRESH = auto()
    AGAIN = auto()  # the second of a double tap, on something that has a use for it
    IN_VAIN = auto()  # the second of a double tap, which nothing may hear of


class Click(Enum):
    OF_A_PRESS = auto()
    SPENT = auto()  # its press has had its effect, or is to have none
    BARE = auto()  # with no press: from a key, a screen reader, a switch or voice control


@dataclass(slots=True)
class _Contact:
    pointer: int
    point: Point
    repeater: str
    click: Click
    lifted: float | None = None
    stayed_put: bool = False


class Presses:
    def __init__(self) -> None:
        self._last: _Contact | None = None

    def down(self, pointer: int, point: Point, time: float, repeater: str = "") -> Pressed:
        """`repeater` names what is pressed, if that takes a second press: Undo, a text field.

        It takes one only if it had the first too, and has not just come under the finger.
        """
        last = self._last
        self._last = _Contact(pointer, point, repeater, Click.OF_A_PRESS)
        if not (
            last
            and last.stayed_put
            and last.lifted is not None
            and time - last.lifted < DOUBLE_TAP_SECONDS
            and dist(point, last.point) < SAME_SPOT
        ):
            return Pressed.AFRESH
        if repeater and repeater == last.repeater:
            return Pressed.AGAIN
        self._last.repeater, self._last.click = "", Click.SPENT
        return Pressed.IN_VAIN

    def up(self, pointer: int, point: Point, time: float) -> None:
        if (last := self._last) and last.pointer == pointer:
            last.lifted, last.stayed_put = time, dist(point, last.point) <= TAP_SLOP

    def cancel(self) -> None:
        self._last = None

    def spend(self) -> None:
        """The press has been answered. Its click would hit whatever is under the finger by then."""
        if self._last:
            self._last.click = Click.SPENT

    def interrupt(self) -> None:
        """A dialog has come or gone under a press that is still down."""
        if self._last and self._last.lifted is None:
            self.spend()

    @property
    def spent(self) -> bool:
        return self._last is not None and self._last.click is Click.SPENT

    @property
    def tapped(self) -> bool:
        """Whether a press has ended where it began, and is still to be answered."""
        return self._last is not None and self._last.stayed_put and not self.spent

    def forgo_click(self) -> None:
        """The browser has been told to send none for this press."""
        if self._last:
            self._last.click = Click.BARE

    def click(self, time: float) -> Click:
        last = self._last
        if last is None or last.lifted is None or time - last.lifted > _CLICK_SECONDS:
            return Click.BARE
        click, last.click = last.click, Click.BARE
        return click
