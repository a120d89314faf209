"""The way to the settings, which are loaded when they are first asked for."""

from spider.text import _
from ui.kit.widgets import menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup
from ui.state.intents import (
    Intents,
)
from ui.state.play import Play


class SettingsFeature:
    def __init__(self, play: Play, cover: Cover, display: Display, intents: Intents) -> None:
        def show() -> None:
            from ui.features.settings.screen import SettingsScreen

            cover.go_on_to(SettingsScreen(play, intents))

        display.menu[MenuGroup.GENERAL].add(lambda: menu_item("settings", _("Settings"), show))
