"""Draws the app: the bars, the board and the dialog, and where the focus goes."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.app import App
from ui.browser.board import BoardView
from ui.browser.calls import remove_attribute, set_attribute
from ui.browser.dom import Dom
from ui.page import board, page, page_state, top
from ui.state.cover import Panel, Screen
from ui.state.drill import Drill


class View:
    def __init__(self, app: App) -> None:
        self._app = app
        self.dom = Dom()
        self._cards = BoardView()
        self._document, self._root = js.document, js.document.documentElement
        self.board = js.document.getElementById("board")
        self.dialog = js.document.getElementById("dialog")
        self._started = self._cards_first = False
        self._draw_soon = js.setTimeout.bind(None, create_proxy(self.draw), 0)
        self._rank = ""
        self._data: dict[str, str] = {}
        self._screen: Screen | None = None
        self._panel_state: tuple[Panel | None, bool] = None, False

    def start(self) -> None:
        """The first drawing. The bars come first, because the board gets what they leave."""
        self._app.settle()
        self._draw_bars()
        self.measure()
        self._started = True
        self.draw()

    def measure(self) -> None:
        """The felt is the board with the room that strips can take from it."""
        board = self.board.getBoundingClientRect()
        felt = js.document.getElementById("felt").getBoundingClientRect()
        self._app.resize(board.width, board.height, max(0, felt.height - board.height))

    def put_cards_first(self) -> None:
        """If the next drawing sets cards flying, what is below the board follows a frame later."""
        self._cards_first = True

    def draw(self, *_: object) -> None:
        if not self._started:
            return  # the page is still waiting for what its link needs
        self._app.settle()
        focused = self._document.activeElement
        hurried, self._cards_first = self._cards_first, False
        launched = self._cards.launched
        self.draw_board()  # first, as it may measure the bars
        if hurried and launched != self._cards.launched and self._only_the_game_moved():
            self.dom.show(top(self._app))
            js.requestAnimationFrame(self._draw_soon)
            return
        self._draw_bars()
        self._place_focus(focused)

    def draw_board(self) -> None:
        scene, overlay = board(self._app)
        self._cards.show(scene)
        self.dom.show(overlay)
        self.mark_rank()

    def mark_rank(self) -> None:
        """One attribute, from which the styles find the cards, so that pointing costs little."""
        card = self._app.display.pointed_at.first()
        if (rank := str(card)[0] if card else "") != self._rank:
            self._rank = rank
            if rank:
                set_attribute(self.board, "data-rank", rank)
            else:
                remove_attribute(self.board, "data-rank")

    def _only_the_game_moved(self) -> bool:
        cover = self._app.cover
        covered = cover.screen or cover.panel or self._screen or self._panel_state[0]
        return not covered and page_state(self._app) == self._data["state"]

    def _draw_bars(self) -> None:
        shown = page(self._app)
        for node in (shown.top, shown.bottom, shown.dialog, shown.veil):
            self.dom.show(node)
        keys = {"keys": ""} if self._app.display.keys_in_use else {}
        self._set_data(shown.looks | keys | {"state": shown.state})

    def _set_data(self, data: dict[str, str]) -> None:
        if data == self._data:
            return
        for name in self._root.getAttributeNames():
            if name.startswith("data-") and name.removeprefix("data-") not in data:
                self._root.removeAttribute(name)
        for name, value in data.items():
            if self._data.get(name) != value:
                self._root.setAttribute(f"data-{name}", value)
        if any(self._data.get(name) != data[name] for name in ("theme", "felt")):
            felt = js.getComputedStyle(self._root).getPropertyValue("--felt-edge")
            js.document.querySelector("meta[name=theme-color]").content = felt
        self._data = data

    def _place_focus(self, focused: Any) -> None:
        screen, panel = self._app.cover.screen, self._app.cover.panel
        # A drill that ends hands the focus to its buttons.
        panel_state = panel, isinstance(panel, Drill) and panel.over
        moved = screen is not self._screen or (not screen and panel_state != self._panel_state)
        if screen is not self._screen:
            if screen and not self.dialog.open:
                self.dialog.showModal()
            elif not screen:
                self.dialog.close()
        self._screen, self._panel_state = screen, panel_state
        if not moved and (not focused or focused.isConnected):
            return
        if screen:
            choices = ("#dialog [autofocus]", "#dialog-title")
        elif isinstance(panel, Drill):
            choices = (".drill .primary", "#board")
        elif panel:
            choices = (".panel [autofocus]", ".panel")
        elif js.document.activeElement.matches("#app *"):
            return  # the closed dialog has handed it back
        else:
            choices = ("#board", "#board")
        first, second = map(js.document.querySelector, choices)
        (first or second).focus(preventScroll=True)
