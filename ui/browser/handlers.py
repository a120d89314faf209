"""PyScript's handlers: a few delegated ones turn the browser's events into intents."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy
from pyscript import when

from ui.app import App
from ui.browser.host import BrowserHost
from ui.browser.pointers import Pointers
from ui.browser.preview import store_preview
from ui.browser.storage import LocalStore
from ui.browser.sweeps import Sweeps
from ui.browser.view import View
from ui.state.intents import Arrived, Do
from ui.state.raw_input import Key, KeyPressed


class Handlers:
    def __init__(self, app: App, view: View, host: BrowserHost, store: LocalStore) -> None:
        self._app, self._view, self._host, self._store = app, view, host, store
        self._send, self._cover = app.intents.send, app.cover
        self._pointers = Pointers(app, view)

    def listen(self) -> None:
        board, dialog, pointers = self._view.board, self._view.dialog, self._pointers
        document, window, sweeps = js.document, js.window, Sweeps(self._app.intents)
        for target, kind, handler in (
            (document, "pointerdown", pointers.down),
            (board, "pointermove", pointers.move),
            (board, "pointerover", pointers.hover),
            (board, "pointerleave", pointers.hover),
            (document, "pointerup", pointers.up),
            (document, "pointercancel", pointers.cancel),
            (board, "lostpointercapture", pointers.lost_capture),
            (window, "blur", pointers.cancel),
            (document, "contextmenu", pointers.context_menu),
            (document, "touchend", pointers.touch_end),
            (document, "click", pointers.click),
            (dialog, "pointerdown", sweeps.down),
            (dialog, "pointermove", sweeps.move),
            (dialog, "pointerup", sweeps.up),
            (dialog, "pointercancel", sweeps.cancel),
            (dialog, "close", self._dialog_closed),
            (document, "input", self._input),
            (document, "keydown", self._key),
            (document, "drop", self._drop),
            (document, "visibilitychange", lambda _: self._set_visible(not document.hidden)),
            (window, "pagehide", lambda _: self._set_visible(False)),
            (window, "pageshow", lambda _: self._set_visible(not document.hidden)),
            (window, "popstate", lambda _: self._send(Arrived(js.location.hash))),
            (window, "storage", self._storage),
        ):
            when(kind, target)(self._then_draw(handler))
        for kind in ("dragover", "submit"):  # a form's button has acted by its click
            when(kind, document)(lambda event: event.preventDefault())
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

    def _dialog_closed(self, _event: Any) -> None:
        if not self._view.dialog.open:  # by the system, as with a phone's back gesture
            self._cover.close()

    def _input(self, event: Any) -> bool:
        field = event.target
        node = self._view.dom.handler_at(field)
        value = "" if field.type == "checkbox" and not field.checked else field.value
        # Text that is inserted whole, not pasted, brings the same event again for each line.
        if not (node and node.on_input) or value == node.attributes.get("value"):
            return False
        if self._pointers.in_vain and field.type == "range":  # a finger moves it with no click
            field.value = node.attributes["value"]
        else:
            node.on_input(value)
        return True

    def _key(self, event: Any) -> None:
        name = getattr(event, "key", None)  # a form that is filled in automatically sends none
        if not name or event.isComposing:
            return
        command = event.ctrlKey or event.metaKey
        key = Key(name, command, event.shiftKey, event.altKey, event.repeat, event.code)
        target, board = event.target, self._view.board
        if key.repeat and name == "Enter" and self._pointers.acts_once(target):
            event.preventDefault()  # held down on the stock, it would deal every card
        nowhere = target == js.document.body

        def claim() -> None:
            event.preventDefault()
            in_front = self._cover.screen or (self._cover.panel and not self._app.play.drill)
            if not in_front and (nowhere or name.startswith("Arrow") or key.meaning.isdigit()):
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

    def _storage(self, event: Any) -> None:
        if not event.key or event.key.startswith(self._store.prefix):
            self._app.play.catch_up()

    def _resized(self, _entries: Any) -> None:
        self._view.measure()
