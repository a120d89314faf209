"""The way to the settings, which are loaded when they are first asked for."""

from spider.text import _
from ui.features.settings.language import LanguageChoice
from ui.kit.host import Host
from ui.kit.widgets import menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup
from ui.state.intents import (
    Intents,
)
from ui.state.play import Play
from ui.state.status import Status


class SettingsFeature:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        display: Display,
        intents: Intents,
        host: Host,
    ) -> None:
        language = LanguageChoice(play, status, host.languages)
        display.before_drawing.listen(language.follow)

        def show() -> None:
            from ui.features.settings.screen import SettingsScreen

            cover.go_on_to(SettingsScreen(play, cover, intents, language))

        display.menu[MenuGroup.GENERAL].add(lambda: menu_item("settings", _("Settings"), show))
