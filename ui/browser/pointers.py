"""Reports the mouse, fingers and pens: to `Presses` first, and then to the board or a control."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from ui.app import App
from ui.board.layout import Point
from ui.browser.calls import closest, get_attribute
from ui.browser.view import View
from ui.state.intents import Do
from ui.state.presses import Click, Pressed, Presses
from ui.state.raw_input import BareClick, Hover, PointerDown, PointerMove, PointerUp

_BOARD = "board"
_CONTROL = "#controls button"
_UNDO = "#undo"
_IN_BURSTS = f"{_UNDO}, #redo, #hint, [data-repeats]"
_ACTS_ONCE = "[data-on], a, button, label, summary"
_FIELD = "textarea, select, input:not([type=checkbox], [type=radio])"
_MAIN_BUTTON = 1  # as in `PointerEvent.buttons`


class Pointers:
    """A handler returns False if the event changed nothing, which saves the drawing."""

    def __init__(self, app: App, view: View) -> None:
        self._app, self._view, self._send = app, view, app.intents.send
        self._presses = Presses()
        self._on_board: int | None = None  # the pointer that is pressing the board
        self._origin = Point(0, 0)  # the board's corner, measured once for each press
        self._target: Any = None  # of the last press
        self._by_finger = False
        self.in_vain = False  # while the second press of a double tap is down
        app.cover.screen_changes.listen(self._presses.interrupt)

    def down(self, event: Any) -> bool:
        target, display = event.target, self._app.display
        changed, display.keys_in_use = display.keys_in_use or self._lifted, False
        if event.button or _is_simulated(event):
            self._presses.cancel()
            self.lose()
            return changed
        pointer, time = event.pointerId, event.timeStamp / 1000
        point, repeater = Point(event.clientX, event.clientY), self._repeater(target)
        pressed = self._presses.down(pointer, point, time, repeater)
        self._target, self.in_vain = target, pressed is Pressed.IN_VAIN
        if self.in_vain:
            event.preventDefault()  # so that it takes no focus
        elif repeater == _BOARD:
            self._grasp_board(pointer)
            self._by_finger, again = event.pointerType == "touch", pressed is Pressed.AGAIN
            self._send(PointerDown(pointer, self._on_table(point), time, self._by_finger, again))
        elif self._on_board is not None:
            self.lose()
        elif closest(target, _UNDO):
            self._send(Do.HOLD_UNDO)
        return changed

    def hover(self, event: Any) -> bool:
        """This comes as the pointer goes from one element to the next, not at every pixel."""
        if self._on_board is None and event.pointerType != "touch":
            column, row = _cell_of(event.target) or (0, None)
            self._send(Hover(None if row is None else (column, row)))
            self._view.mark_rank()
        return False

    def move(self, event: Any) -> bool:
        """A drag draws the board alone."""
        if self._on_board is None or event.pointerId != self._on_board:
            return False
        if event.buttons != _MAIN_BUTTON:  # a second button, or a release that we never heard of
            return self.lose()
        message = self._app.status.message
        point = self._on_table(Point(event.clientX, event.clientY))
        self._send(PointerMove(self._on_board, point))
        if self._app.status.message is not message:
            return True
        if self._lifted:
            self._view.draw_board()
        return False

    def up(self, event: Any) -> bool:
        pointer, time = event.pointerId, event.timeStamp / 1000
        point = Point(event.clientX, event.clientY)
        self._presses.up(pointer, point, time)
        self._release()
        if pointer != self._on_board:
            return False
        if self._lifted and not (0 <= point.x <= js.innerWidth and 0 <= point.y <= js.innerHeight):
            return self.lose()
        self._on_board = None
        self._send(PointerUp(pointer, self._on_table(point), time))
        if self._by_finger:
            self._view.put_cards_first()
        return True

    def cancel(self, _event: Any) -> bool:
        self._presses.cancel()
        self._release()
        return self.lose()

    def lost_capture(self, event: Any) -> bool:
        """A card has a finger's capture at first, and loses it to the board."""
        ours = self._on_board is not None and event.pointerId == self._on_board
        return ours and event.target == self._view.board and self.lose()

    def lose(self) -> bool:
        self._on_board = None
        self._send(Do.CANCEL_POINTER)
        return True

    def touch_end(self, event: Any) -> bool:
        """The controls act as the finger lifts: the click that would follow is a frame later."""
        self._send(Do.UNLOCK_SOUND)
        presses, target = self._presses, event.target
        control = presses.tapped and target == self._target and closest(target, _CONTROL)
        if not (event.cancelable and (control or presses.spent)):
            return False
        event.preventDefault()
        if target == self._target:  # and not another finger
            presses.forgo_click()
            self._target = None
        if acted := bool(control) and self._activate(control):
            self._view.put_cards_first()
        return acted

    def click(self, event: Any) -> bool:
        self._send(Do.UNLOCK_SOUND)
        target = event.target
        click = self._presses.click(event.timeStamp / 1000) if event.detail else Click.BARE
        if click is Click.SPENT:
            event.preventDefault()  # a checkbox or a link would act by itself
            return False
        if click is Click.BARE and (cell := _cell_of(target)):
            self._send(BareClick(*cell))
            return True
        if click is Click.OF_A_PRESS and target == self._target == self._view.dialog:
            self._app.cover.close()  # that is its backdrop
            return True
        return self._activate(target)

    def context_menu(self, event: Any) -> bool:
        if closest(event.target, _UNDO):
            event.preventDefault()
            self._presses.interrupt()
            self._send(Do.SHOW_LONGER_UNDO)
            return True
        if self._on_board is not None or self._lifted or self._presses.spent:
            event.preventDefault()  # a long press, which is ours
        return False

    def acts_once(self, target: Any) -> bool:
        return not self._repeater(target)

    def _release(self) -> None:
        self.in_vain = False
        self._send(Do.RELEASE_UNDO)

    @property
    def _lifted(self) -> bool:
        return self._app.display.lift.first() is not None

    def _on_table(self, point: Point) -> Point:
        return Point(point.x - self._origin.x, point.y - self._origin.y)

    def _grasp_board(self, pointer: int) -> None:
        board = self._view.board
        box = board.getBoundingClientRect()
        self._origin, self._on_board = Point(box.left, box.top), pointer
        self._presses.spend()
        with suppress(JsException):  # the pointer may be gone already
            board.setPointerCapture(pointer)
        board.focus(preventScroll=True)  # a touch brings no mouse event to do it

    def _repeater(self, target: Any) -> str:
        """A name for what is pressed, if it has a use for a second press."""
        if closest(target, "#board"):
            return _BOARD
        if control := closest(target, _IN_BURSTS):
            return f"control {get_attribute(control, 'data-on')}"
        if closest(target, _FIELD):
            return "field"
        return "" if closest(target, _ACTS_ONCE) or target == self._view.dialog else "text"

    def _activate(self, target: Any) -> bool:
        node = self._view.dom.handler_at(target)
        if node is None or node.on_click is None:
            return False
        self.lose()
        self._app.intents.attempt(node.on_click)
        return True


def _is_simulated(event: Any) -> bool:
    """A screen reader may press an element at its middle, though another card covers that."""
    return (
        not event.pressure
        and event.pointerType != "touch"
        and js.document.elementFromPoint(event.clientX, event.clientY) != event.target
    )


def _cell_of(target: Any) -> tuple[int, int | None] | None:
    """The column and row of a card's element, or the column of a slot's."""
    element = closest(target, "#board [data-card], #board [data-slot]")
    if not element:
        return None
    if slot := get_attribute(element, "data-slot"):
        return int(slot) - 1, None
    column, row = (int(get_attribute(element, name)) for name in ("data-column", "data-row"))
    return column - 1, row - 1
