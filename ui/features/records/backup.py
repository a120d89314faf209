"""Saving a backup, and importing one after showing what it will change."""

from functools import partial

from spider.errors import SpiderError
from spider.play.backup import LARGEST_BACKUP, Backup, read_backup
from spider.play.importing import import_backup, preview
from spider.text import _
from ui.features.records.import_preview import ImportPreview
from ui.features.records.safekeeping import Safekeeping
from ui.kit.host import Host
from ui.kit.markup import Child, el
from ui.kit.widgets import menu_item
from ui.state.cover import Cover, Screen
from ui.state.play import Play


class BackupScreen(Screen):
    name = "backup"
    drop_limit = LARGEST_BACKUP

    def __init__(self, play: Play, cover: Cover, safekeeping: Safekeeping, host: Host) -> None:
        self._play, self._cover, self._safekeeping, self._host = play, cover, safekeeping, host
        self._said, self._refused = "", False

    def title(self) -> str:
        return _("Backup")

    def view(self) -> Child:
        files = self._safekeeping
        kept = any(notice.key for notice in self._play.session.notices)
        return [
            el("p", self._why()),
            el(
                "div",
                menu_item(
                    "download",
                    _("Save a backup"),
                    files.save_backup,
                    _("One file with your games, records and settings"),
                ),
                menu_item(
                    "upload",
                    _("Import a backup"),
                    self._choose,
                    _("You will see what changes first"),
                ),
                menu_item(
                    "warning",
                    _("Download unreadable data"),
                    files.download_kept,
                    _("What is damaged, or from a newer version"),
                )
                if kept
                else None,
                class_="menu-list",
            ),
            el("p", self._said, role="alert", class_=f"outcome {'bad' if self._refused else ''}"),
        ]

    def dropped(self, content: bytes) -> None:
        try:
            backup = read_backup(content)
        except SpiderError as problem:
            self._report(str(problem), refused=True)
            return
        changes = preview(self._play.session, backup)
        if changes.empty:
            self._report(_("There is nothing new in this backup."))
        else:
            self._report("")
            self._cover.go_on_to(ImportPreview(changes, self._cover, partial(self._import, backup)))

    def _why(self) -> str:
        if self._host.storage == "cleared when unused":
            return _(
                "This browser erases your games and records after seven days without a visit. A "
                "backup keeps them safe. So does playing from the Home Screen or the Dock: add "
                "the game there, and import a backup into it."
            )
        if self._host.storage == "separate":
            return _(
                "This app keeps its games and records apart from the browser’s. To bring those "
                "here, save a backup in the browser and import it."
            )
        return _(
            "Your games and records are kept in this browser only. A backup keeps them "
            "safe, and carries them to another device."
        )

    def _report(self, text: str, refused: bool = False) -> None:
        self._said, self._refused = text, refused
        if self._cover.screen is not self:
            self._cover.open(self)

    def _import(self, backup: Backup, undo_resets: bool) -> None:
        try:
            self._play.open(partial(import_backup, self._play.session, backup, undo_resets))
        except SpiderError as problem:
            self._report(str(problem), refused=True)
        else:
            self._safekeeping.ask_to_keep()
            self._report(_("The backup has been imported."))

    def _choose(self) -> None:
        self._host.choose_file(LARGEST_BACKUP, self.dropped)
