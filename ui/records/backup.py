"""Saving a backup, and importing one after showing what it will change."""

from collections import Counter
from typing import TYPE_CHECKING

from spider.errors import SpiderError
from spider.play.backup import LARGEST_BACKUP, Backup, Changes, import_backup, preview, read_backup
from spider.play.game import Game
from spider.play.share import long_date
from ui.markup import Child, el
from ui.screen import Screen
from ui.widgets import actions, button, menu_item
from ui.words import records
from ui.words import storage as words

if TYPE_CHECKING:
    from ui.app import App


class BackupScreen(Screen):
    title = words.BACKUP
    name = "backup"
    drop_limit = LARGEST_BACKUP

    def __init__(self, app: "App") -> None:
        self._app = app
        self._said, self._refused = "", False

    def view(self) -> Child:
        keeper = self._app.keeper
        kept = any(notice.key for notice in self._app.session.notices)
        return [
            el("p", words.WHY_BACK_UP),
            el(
                "div",
                menu_item("download", words.SAVE_BACKUP, keeper.save_backup, words.SAVE_NOTE),
                menu_item("upload", words.IMPORT_BACKUP, self._choose, words.IMPORT_NOTE),
                menu_item("warning", words.DOWNLOAD_KEPT, keeper.download_kept, words.KEPT_NOTE)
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
            self.report(str(problem), refused=True)
            return
        changes = preview(self._app.session, backup)
        if changes.empty:
            self.report(" ".join(_left_out(changes)) or words.NOTHING_NEW)
        else:
            self._said = ""
            self._app.open(ImportScreen(self._app, backup, changes, self))

    def report(self, text: str, refused: bool = False) -> None:
        self._said, self._refused = text, refused
        if self._app.screen is not self:
            self._app.open(self)

    def _choose(self) -> None:
        self._app.host.choose_file(LARGEST_BACKUP, self.dropped)


class ImportScreen(Screen):
    title = words.IMPORT_TITLE
    name = "backup"

    def __init__(self, app: "App", backup: Backup, changes: Changes, back: BackupScreen) -> None:
        self._app, self._backup, self._changes = app, backup, changes
        self.back = self._parent = back

    def view(self) -> Child:
        changes = self._changes
        counts = Counter(result.level for result in changes.results)
        lines = [
            words.NEW_RESULTS.format(counts[level], kind=name)
            for level, name in records.LEVELS.items()
            if counts[level]
        ]
        lines += [words.RESTORES.format(game=_name_of(game)) for game in changes.games]
        lines += [words.NEW_SETTINGS] * changes.settings
        lines += _left_out(changes)
        return [
            el("ul", [el("li", line) for line in lines]),
            el("p", words.NOTHING_TWICE, class_="aside"),
            actions(
                button(words.CANCEL, lambda: self._app.open(self._parent)),
                button(words.IMPORT, self._import, look="primary"),
            ),
        ]

    def _import(self) -> None:
        try:
            import_backup(self._app.session, self._backup)
        except SpiderError as problem:
            self._parent.report(str(problem), refused=True)
        else:
            self._app.keeper.ask_to_keep()
            self._parent.report(words.IMPORTED)


def _left_out(changes: Changes) -> list[str]:
    return [words.LEAVES_OUT.format(game=_name_of(game)) for game in changes.left_out]


def _name_of(game: Game) -> str:
    date = long_date(game.date) if game.date else ""
    return words.GAMES[game.mode].format(deal=game.deal_id, date=date)
