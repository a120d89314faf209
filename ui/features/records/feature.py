"""The way to the records, which are loaded when they are first asked for."""

from spider.text import _
from ui.features.records.safekeeping import Safekeeping
from ui.kit.host import Host
from ui.kit.widgets import menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup
from ui.state.intents import (
    Do,
    Intents,
)
from ui.state.play import Play


class RecordsFeature:
    def __init__(
        self, play: Play, cover: Cover, display: Display, intents: Intents, host: Host
    ) -> None:
        safekeeping = Safekeeping(play, display, host)

        def show() -> None:
            from ui.features.records.backup import BackupScreen
            from ui.features.records.statistics import RecordsScreen

            def show_backup() -> None:
                cover.go_on_to(BackupScreen(play, cover, safekeeping, host))

            calendar = intents.action(Do.SHOW_CALENDAR)
            cover.go_on_to(RecordsScreen(play.session, calendar, show_backup))

        intents.handle(Do.SHOW_RECORDS, show)
        display.menu[MenuGroup.GENERAL].add(lambda: menu_item("records", _("Records"), show))
