"""Saving a backup, and importing one after showing what it will change."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from spider.errors import SpiderError
from spider.play.backup import LARGEST_BACKUP, Backup, Changes, import_backup, preview, read_backup
from spider.play.game import Game, Mode
from spider.text import _, conventions, ngettext
from ui.features.records.levels import level_names
from ui.features.records.safekeeping import Safekeeping
from ui.kit.host import Host
from ui.kit.markup import Child, el
from ui.kit.widgets import actions, button, menu_item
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
            el(
                "p",
                _(
                    "Your games and records are kept in this browser only. A backup keeps them "
                    "safe, and carries them to another device."
                ),
            ),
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
            self._report(" ".join(_left_out(changes)) or _("There is nothing new in this backup."))
        else:
            self._said = ""
            self._cover.open(
                ImportScreen(changes, self, self._cover, partial(self._import, backup))
            )

    def _report(self, text: str, refused: bool = False) -> None:
        self._said, self._refused = text, refused
        if self._cover.screen is not self:
            self._cover.open(self)

    def _import(self, backup: Backup) -> None:
        try:
            self._play.open(partial(import_backup, self._play.session, backup))
        except SpiderError as problem:
            self._report(str(problem), refused=True)
        else:
            self._safekeeping.ask_to_keep()
            self._report(_("The backup has been imported."))

    def _choose(self) -> None:
        self._host.choose_file(LARGEST_BACKUP, self.dropped)


class ImportScreen(Screen):
    name = "backup"

    def __init__(
        self, changes: Changes, back: Screen, cover: Cover, agree: Callable[[], object]
    ) -> None:
        self._changes, self.back, self._cover, self._agree = changes, back, cover, agree

    def title(self) -> str:
        return _("Import backup?")

    def view(self) -> Child:
        changes = self._changes
        counts = Counter(result.level for result in changes.results)
        lines = [
            ngettext(
                "{kind}: adds {n} result.", "{kind}: adds {n} results.", counts[level], kind=name
            )
            for level, name in level_names().items()
            if counts[level]
        ]
        lines += [_("Restores {game}.", game=_name_of(game)) for game in changes.games]
        lines += [_("Replaces your settings.")] * changes.settings
        lines += _left_out(changes)
        return [
            el("ul", [el("li", line) for line in lines]),
            el("p", _("Your results here are kept, and no game is counted twice."), class_="aside"),
            actions(
                button(_("Cancel"), lambda: self._cover.open(self.back)),
                button(_("Import"), self._agree, look="primary"),
            ),
        ]


def _left_out(changes: Changes) -> list[str]:
    return [
        _(
            "Cannot restore {game}, because you have another under way in its place.",
            game=_name_of(game),
        )
        for game in changes.left_out
    ]


def _name_of(game: Game) -> str:
    if game.mode is Mode.DAILY and game.date:
        return _("the daily for {date}", date=conventions().date(game.date))
    if game.mode is Mode.FREE:
        return _("the game of deal {deal}", deal=game.deal_id)
    return _("the practice game")
