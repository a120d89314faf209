"""PyScript's handlers: a few delegated ones turn the browser's events into intents."""

from collections.abc import Callable
from contextlib import suppress
from math import dist
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy
from pyscript import when

from ui.app import App
from ui.board.layout import Point
from ui.browser.calls import closest
from ui.browser.host import BrowserHost
from ui.browser.preview import store_preview
from ui.browser.storage import LocalStore
from ui.browser.view import View
from ui.state.intents import Do, OpenLink
from ui.state.raw_input import (
    DRAG_THRESHOLD,
    Key,
    KeyPressed,
    PointerDown,
    PointerMove,
    PointerUp,
    Tap,
)

_CONTROL = "#controls button"


class Handlers:
    def __init__(self, app: App, view: View, host: BrowserHost, store: LocalStore) -> None:
        self._app, self._view, self._host, self._store = app, view, host, store
        self._send, self._cover = app.intents.send, app.cover
        self._on_board: int | None = None  # the pointer that is pressing the board
        self._origin = Point(0, 0)  # the board's corner, measured once for each press
        self._pressed_backdrop = False
        self._press = Tap(Point(0, 0), 0)
        self._dialog_was_open = False  # at that press
        self._pressed_control: Any = None
        self._stray_click = False

    def listen(self) -> None:
        board, dialog, document, window = (
            self._view.board,
            self._view.dialog,
            js.document,
            js.window,
        )
        for target, kind, handler in (
            (board, "pointerdown", self._pointer_down),
            (board, "pointerup", self._pointer_up),
            (board, "pointercancel", self._lose_pointer),
            (window, "blur", self._lose_pointer),
            (board, "contextmenu", self._context_menu),
            (document, "pointerdown", self._any_press),
            (document, "touchend", self._touch_end),
            (dialog, "close", self._dialog_closed),
            (document, "click", self._click),
            (document, "input", self._input),
            (document, "keydown", self._key),
            (document, "drop", self._drop),
            (document, "visibilitychange", lambda _: self._set_visible(not document.hidden)),
            (window, "pagehide", lambda _: self._set_visible(False)),
            (window, "pageshow", lambda _: self._set_visible(not document.hidden)),
            (window, "hashchange", self._hash_changed),
            (window, "storage", self._storage),
        ):
            when(kind, target)(self._then_draw(handler))
        when("pointermove", board)(self._pointer_move)
        when("dragover", document)(_prevent)
        when("submit", document)(
            _prevent
        )  # a form is only for its Enter key, which clicks a button
        when("touchend", board)(_prevent)  # spares the mouse events that mimic a tap
        # Neither of these is an event.
        resized = self._then_draw(self._resized)
        js.ResizeObserver.new(create_proxy(lambda entries, _: resized(entries))).observe(
            board.parentNode
        )
        offer_update = self._then_draw(self._send)
        js.spiderBoot.onUpdate(create_proxy(lambda: offer_update(Do.OFFER_UPDATE)))

    def _then_draw(self, handler: Callable[[Any], object]) -> Callable[[Any], None]:
        """A handler returns False if the event changed nothing, which saves the drawing."""

        def handle(event: Any) -> None:
            with self._store.one_event():
                if handler(event) is not False:
                    self._view.draw()

        return handle

    def _point(self, event: Any) -> Point:
        return Point(event.clientX - self._origin.x, event.clientY - self._origin.y)

    def _pointer_down(self, event: Any) -> bool:
        if event.button:
            return False
        board = self._view.board
        box = board.getBoundingClientRect()
        self._origin = Point(box.left, box.top)
        with suppress(JsException):  # the pointer may be gone already
            board.setPointerCapture(event.pointerId)
        board.focus(preventScroll=True)  # a touch brings no mouse event to do it
        changed, self._on_board = self._lifted, event.pointerId
        self._send(PointerDown(event.pointerId, self._point(event), event.pointerType == "touch"))
        return changed

    def _pointer_move(self, event: Any) -> None:
        if self._on_board is None:
            return
        message = self._app.status.message
        self._send(PointerMove(event.pointerId, self._point(event)))
        if self._app.status.message is not message:
            self._view.draw()
        elif self._lifted:
            self._view.draw_board()

    def _pointer_up(self, event: Any) -> None:
        if event.pointerId == self._on_board:
            self._on_board = None
        self._send(PointerUp(event.pointerId, self._point(event), event.timeStamp / 1000))
        # A finger's click comes after it lifts, and would hit a dialog that the lifting opened.
        self._stray_click = self._cover.screen is not None

    def _lose_pointer(self, _event: Any) -> None:
        self._on_board = None
        self._send(Do.CANCEL_POINTER)

    @property
    def _lifted(self) -> bool:
        return self._app.display.lift.first() is not None

    def _context_menu(self, event: Any) -> None:
        if self._on_board is not None or self._lifted:  # a long press, which is ours
            event.preventDefault()

    def _any_press(self, event: Any) -> bool:
        target = event.target
        self._pressed_backdrop = target == self._view.dialog
        self._pressed_control = closest(target, _CONTROL) or None
        press = Tap(Point(event.clientX, event.clientY), event.timeStamp / 1000)
        dialog_open = self._cover.screen is not None
        # The second of a double tap would land on the dialog that the first has opened.
        self._stray_click = press.doubles(self._press) and dialog_open and not self._dialog_was_open
        self._press, self._dialog_was_open = press, dialog_open
        display = self._app.display
        changed, display.keys_in_use = display.keys_in_use, False
        return changed

    def _touch_end(self, event: Any) -> bool:
        """The controls act as the finger lifts: the click that would follow is a frame later."""
        control = self._pressed_control
        if control is None or closest(event.target, _CONTROL) != control:  # or another finger
            return False
        self._pressed_control, touch = None, event.changedTouches[0]
        slipped = dist(self._press.point, (touch.clientX, touch.clientY)) >= DRAG_THRESHOLD
        if slipped or not event.cancelable:
            return False
        event.preventDefault()
        return self._activate(control)

    def _dialog_closed(self, _event: Any) -> None:
        if not self._view.dialog.open:  # by the system, as with a phone's back gesture
            self._cover.close()

    def _click(self, event: Any) -> bool:
        stray, self._stray_click = self._stray_click, False
        if stray and event.detail:
            return False
        if self._pressed_backdrop and event.target == self._view.dialog:
            self._cover.close()
            return True
        return self._activate(event.target)

    def _activate(self, target: Any) -> bool:
        node = self._view.dom.handler_at(target)
        if node is None or node.on_click is None:
            return False
        self._send(Do.CANCEL_POINTER)
        node.on_click()
        return True

    def _input(self, event: Any) -> bool:
        field = event.target
        node = self._view.dom.handler_at(field)
        value = "" if field.type == "checkbox" and not field.checked else field.value
        # Text that is inserted whole, not pasted, brings the same event again for each line.
        if not (node and node.on_input) or value == node.attributes.get("value"):
            return False
        node.on_input(value)
        return True

    def _key(self, event: Any) -> None:
        name = getattr(event, "key", None)  # a form that is filled in automatically sends none
        if not name or event.isComposing:
            return
        key = Key(name, event.ctrlKey or event.metaKey, event.shiftKey, event.altKey, event.repeat)
        target, board = event.target, self._view.board
        nowhere = target == js.document.body

        def claim() -> None:
            event.preventDefault()
            in_front = self._cover.screen or self._cover.panel
            if not in_front and (nowhere or name.startswith("Arrow") or name.isdigit()):
                board.focus()

        self._send(KeyPressed(key, nowhere or target == board, claim))

    def _drop(self, event: Any) -> None:
        files = event.dataTransfer.files
        if not files.length:
            return
        event.preventDefault()  # the browser would leave the game to show the file
        if screen := self._app.screen_for_files():
            self._host.read_file(files.item(0), screen.drop_limit, screen.dropped)

    def _set_visible(self, visible: bool) -> None:
        self._app.set_visible(visible)
        if not visible:
            store_preview(self._app, self._store)

    def _hash_changed(self, event: Any) -> None:
        # Not from `location`: a redraw since the change may have put the game's address back.
        self._send(OpenLink(event.newURL.partition("#")[2]))

    def _storage(self, event: Any) -> None:
        if not event.key or event.key.startswith(self._store.prefix):
            self._app.play.catch_up()

    def _resized(self, entries: Any) -> None:
        box = entries[0].contentRect
        self._app.resize(box.width, box.height)


def _prevent(event: Any) -> None:
    if event.cancelable:
        event.preventDefault()
