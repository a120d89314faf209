"""Tells the player, once, what this browser may do to their games, and what to do about it."""

from collections.abc import Callable

from spider.play.storage_notices import StorageRisk
from spider.text import _
from ui.kit.host import Host
from ui.kit.widgets import Offer
from ui.state.display import Display, Notice
from ui.state.events import Event, Moved
from ui.state.play import Play


class StorageAdvice:
    """It speaks between games, and has been heard once it is answered or played past."""

    def __init__(
        self, play: Play, display: Display, host: Host, show_backup: Callable[[], object]
    ) -> None:
        self._session, self._host, self._show_backup = play.session, host, show_backup
        self._shown: StorageRisk | None = None
        play.listen(self._follow)
        display.notices.add(self._notice)

    def _follow(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._mark_told()
            return
        risk = None if self._session.game.under_way else self._risk()
        self._shown = risk if risk and not self._session.storage_notices.has_told(risk) else None

    def _risk(self) -> StorageRisk | None:
        session, storage = self._session, self._host.storage
        if storage == "cleared when unused" and not session.ledger.empty:
            return StorageRisk.CLEARED_WHEN_UNUSED
        if storage == "separate" and session.ledger.empty and not session.games_under_way:
            return StorageRisk.SEPARATE_WHEN_INSTALLED
        return None

    def _notice(self) -> Notice | None:
        if self._shown is None:
            return None
        if self._shown is StorageRisk.CLEARED_WHEN_UNUSED:
            text = _("This browser erases saved games after seven days away. Keep a backup.")
        else:
            text = _("This app starts empty. A backup brings your games from the browser.")
        return Notice(text, (Offer(_("Backup"), self._answer),), self._mark_told)

    def _answer(self) -> None:
        self._mark_told()
        self._show_backup()

    def _mark_told(self) -> None:
        if self._shown:
            self._session.storage_notices.mark_told(self._shown)
        self._shown = None
