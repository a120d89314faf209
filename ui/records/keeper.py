"""Looks after what is stored, and tells the player when some of it is at risk."""

import datetime
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from spider.play.game import Mode
from spider.play.share import long_date
from spider.play.storage import Trouble
from ui.screen import Choice, Notice
from ui.words import records
from ui.words import storage as words

if TYPE_CHECKING:
    from ui.app import App


class Keeper:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._asked_to_keep = False
        self._tag = app.game.tag
        self._unfinished: datetime.date | None = None  # the daily that a first move would lose

    def follow(self) -> None:
        app = self._app
        if app.game.tag != self._tag:
            self._drop_old_result()
        self._tag = app.game.tag
        self._unfinished = None
        if app.game.mode is Mode.DAILY and app.game.untouched:
            self._unfinished = max(
                (day for day in app.session.unfinished_days if day < app.session.today),
                default=None,
            )
        # Some browsers put the question to the player, so wait until there is a result to keep.
        if app.game.outcome:
            self.ask_to_keep()

    def _drop_old_result(self) -> None:
        """Another tab or an import has put a different game on the table."""
        screen = self._app.screen
        if screen and screen.name == "result":
            self._app.close()
        while screen:
            if screen.back and screen.back.name == "result":
                screen.back = None
            screen = screen.back

    def ask_to_keep(self) -> None:
        if not self._asked_to_keep:
            self._asked_to_keep = True
            self._app.host.keep_storage()

    def notices(self) -> Iterable[Notice]:
        app, news = self._app, self._app.session.storage_notices
        if day := self._unfinished:
            go_back = partial(app.dealing.open, partial(app.session.open_past_daily, day))
            warning = records.UNFINISHED_DAILY.format(date=long_date(day))
            yield Notice(warning, (Choice(records.GO_BACK, go_back),))
        # One trouble at a time, so that they take little room.
        if unheard := news.unheard():
            trouble = unheard[0].trouble
            if trouble in (Trouble.FULL, Trouble.BLOCKED):
                choice = Choice(words.SAVE_BACKUP, self.save_backup)
            else:
                choice = Choice(words.DOWNLOAD, self.download_kept)
            yield Notice(words.TROUBLES[trouble], (choice,), partial(news.dismiss, trouble))

    def save_backup(self) -> None:
        from spider.play.backup import write_backup

        session = self._app.session
        self._app.host.download(f"spider-backup-{session.today}.json", write_backup(session))

    def download_kept(self) -> None:
        session = self._app.session
        texts = [f"# {notice.key}\n{notice.text}\n" for notice in session.notices if notice.key]
        self._app.host.download(f"spider-unreadable-data-{session.today}.txt", "\n".join(texts))
