"""Lists what the other features have put in the menu."""

from spider.text import _
from ui.kit.markup import Child, el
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
        display.menu[MenuGroup.THIS_GAME].add(self._spilled_items)

    def title(self) -> str:
        return _("More")

    def view(self) -> Child:
        head, *lists = (outlet.all() for outlet in self._groups.values())
        return head, [el("div", items, class_="menu-list") for items in lists]

    def _spilled_items(self) -> Child:
        """For the screens that are too narrow for these buttons."""
        return (
            el("div", self._item("redo", _("Redo"), Do.REDO), class_="under-340"),
            el("div", self._item("coach", _("Coach"), Do.OPEN_COACH), class_="under-360"),
        )

    def _item(self, icon_name: str, label: str, intent: Do) -> Child:
        def act() -> None:
            self._cover.close()
            self._intents.send(intent)

        return menu_item(icon_name, label, act)
