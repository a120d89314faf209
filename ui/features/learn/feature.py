"""The way to How to play, which is loaded when it is first asked for."""

from spider.text import _
from ui.kit.widgets import menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup
from ui.state.intents import (
    Do,
    Intents,
)


class Learn:
    def __init__(self, cover: Cover, display: Display, intents: Intents) -> None:
        self._cover, self._intents = cover, intents
        display.menu[MenuGroup.GENERAL].add(
            lambda: menu_item("help", _("How to play"), self._show_guide)
        )

    def _show_guide(self) -> None:
        from ui.features.learn.guide import Guide

        self._cover.go_on_to(Guide(self._intents.action(Do.SHOW_KEYS)))
