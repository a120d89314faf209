"""Looks after what is stored, and tells the player when some of it is at risk."""

from functools import partial

from spider.play.storage import Trouble
from spider.text import _
from ui.kit.host import Host
from ui.kit.widgets import Offer
from ui.state.display import Display, Notice
from ui.state.events import (
    Event,
)
from ui.state.play import Play


class Safekeeping:
    def __init__(self, play: Play, display: Display, host: Host) -> None:
        self._session, self._host = play.session, host
        self._asked_to_keep = False
        play.listen(self._follow)
        display.notices.add(self._notice)

    def ask_to_keep(self) -> None:
        if not self._asked_to_keep:
            self._asked_to_keep = True
            self._host.keep_storage()

    def save_backup(self) -> None:
        from spider.play.backup import write_backup

        session = self._session
        self._host.download(f"spider-backup-{session.today}.json", write_backup(session))

    def download_kept(self) -> None:
        session = self._session
        texts = [f"# {notice.key}\n{notice.text}\n" for notice in session.notices if notice.key]
        self._host.download(f"spider-unreadable-data-{session.today}.txt", "\n".join(texts))

    def _follow(self, _event: Event) -> None:
        # Some browsers put the question to the player, so wait until there is a result to keep.
        if self._session.game.outcome:
            self.ask_to_keep()

    def _notice(self) -> Notice | None:
        """One trouble at a time, so that they take little room."""
        notices = self._session.storage_notices
        if not (unheard := notices.unheard()):
            return None
        trouble = unheard[0].trouble
        if trouble in (Trouble.FULL, Trouble.BLOCKED):
            offer = Offer(_("Save a backup"), self.save_backup)
        else:
            offer = Offer(_("Download"), self.download_kept)
        return Notice(_describe(trouble), (offer,), partial(notices.dismiss, trouble))


def _describe(trouble: Trouble) -> str:
    return {
        Trouble.FULL: _("Storage is full, so your play is not being saved."),
        Trouble.BLOCKED: _("Storage is blocked, so your play is not being saved."),
        Trouble.DAMAGED: _("Some saved data is damaged. It has been kept."),
        Trouble.NEWER: _("Some saved data is from a newer version. It has been kept."),
    }[trouble]
