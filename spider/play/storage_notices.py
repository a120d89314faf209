"""Which storage notices the player has yet to dismiss."""

from binascii import crc32

from spider.play.documents import Format, list_of
from spider.play.storage import Notice, Trouble, Vault

_NAME = "dismissed"

DISMISSED: Format[list[int]] = Format(
    _NAME, lambda marks: {"kept": marks}, lambda fields: list_of(fields, "kept", int)
)


class StorageNotices:
    """Kept data is news once. Failing writes are news on each visit, and each time they begin."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._dismissed: set[Notice] = set()

    def unheard(self) -> list[Notice]:
        notices = self._vault.notices
        self._dismissed.intersection_update(notices)
        fresh = [notice for notice in notices if notice not in self._dismissed]
        if any(notice.key for notice in fresh):
            marks = self._vault.read(_NAME, DISMISSED) or []
            self._dismissed.update(old for old in fresh if old.key and _mark(old) in marks)
        return [notice for notice in fresh if notice not in self._dismissed]

    def dismiss(self, trouble: Trouble) -> None:
        self._dismissed.update(each for each in self._vault.notices if each.trouble is trouble)
        if marks := sorted(_mark(notice) for notice in self._dismissed if notice.key):
            self._vault.write(_NAME, DISMISSED, marks)
            self._vault.flush()


def _mark(notice: Notice) -> int:
    return crc32(f"{notice.key} {len(notice.text)}".encode(errors="replace"))
