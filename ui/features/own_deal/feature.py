"""The way to the screen, which is loaded when it is first asked for."""

from functools import cached_property

from spider.text import _
from ui.kit.host import Host
from ui.kit.widgets import menu_item
from ui.state.cover import Cover, Screen
from ui.state.display import Display, MenuGroup
from ui.state.intents import (
    Do,
    Intents,
)
from ui.state.play import Play


class OwnDeal:
    def __init__(
        self, play: Play, cover: Cover, display: Display, intents: Intents, host: Host
    ) -> None:
        self._play, self._cover, self._intents, self._host = play, cover, intents, host
        intents.handle(Do.SHOW_OWN_DEAL, self._show)
        display.menu[MenuGroup.OTHER_GAMES].add(
            lambda: menu_item("import-deal", _("Bring your own deal"), self._show)
        )

    def _show(self) -> None:
        self._cover.go_on_to(self._screen)

    @cached_property
    def _screen(self) -> Screen:
        """One lasts the whole visit, so that closing it loses nothing that was typed."""
        from ui.features.own_deal.screen import OwnDealScreen

        return OwnDealScreen(self._play, self._cover, self._intents, self._host)
