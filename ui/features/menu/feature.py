"""Lists what the other features have put in the menu."""

from spider.text import _
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import menu_item
from ui.state.cover import Cover, Screen
from ui.state.display import Display, MenuGroup
from ui.state.intents import (
    Do,
    Intents,
)


class Menu(Screen):
    name = "menu"

    def __init__(self, cover: Cover, display: Display, intents: Intents) -> None:
        self._cover, self._groups, self._intents = cover, display.menu, intents
        intents.handle(Do.SHOW_MENU, lambda: cover.open(self))
        display.menu[MenuGroup.THIS_GAME].add(self._redo_item)

    def title(self) -> str:
        return _("More")

    def view(self) -> Child:
        head, *lists = (outlet.all() for outlet in self._groups.values())
        return head, [el("div", items, class_="menu-list") for items in lists]

    def _redo_item(self) -> Node:
        """For the screens that are too narrow for the button."""
        return el("div", menu_item("redo", _("Redo"), self._redo), class_="only-narrow")

    def _redo(self) -> None:
        self._cover.close()
        self._intents.send(Do.REDO)
