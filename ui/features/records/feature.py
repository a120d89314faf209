"""The way to the records and backups, which are loaded when they are first asked for."""

from spider.text import _
from ui.features.records.safekeeping import Safekeeping
from ui.features.records.storage_advice import StorageAdvice
from ui.kit.host import Host
from ui.kit.widgets import menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup
from ui.state.intents import Do, Intents
from ui.state.play import Play


class RecordsFeature:
    def __init__(
        self, play: Play, cover: Cover, display: Display, intents: Intents, host: Host
    ) -> None:
        self._play, self._cover, self._intents, self._host = play, cover, intents, host
        self._safekeeping = Safekeeping(play, display, host)
        StorageAdvice(play, display, host, self._show_backup)
        intents.handle(Do.SHOW_RECORDS, self._show_records)
        display.menu[MenuGroup.GENERAL].add(
            lambda: menu_item("records", _("Records"), self._show_records)
        )

    def _show_records(self) -> None:
        from ui.features.records.statistics import RecordsScreen

        calendar = self._intents.action(Do.SHOW_CALENDAR)
        screen = RecordsScreen(self._play.session, calendar, self._show_backup, self._ask_to_reset)
        self._cover.go_on_to(screen)

    def _show_backup(self) -> None:
        from ui.features.records.backup import BackupScreen

        self._cover.go_on_to(BackupScreen(self._play, self._cover, self._safekeeping, self._host))

    def _ask_to_reset(self, level: int) -> None:
        from ui.features.records.reset import reset_question

        session, save_backup = self._play.session, self._safekeeping.save_backup
        self._cover.go_on_to(reset_question(session, self._cover, level, save_backup))
