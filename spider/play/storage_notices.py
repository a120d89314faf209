"""Which storage notices the player has yet to dismiss."""

from binascii import crc32
from enum import StrEnum

from spider.play.documents import Format, list_of
from spider.play.storage import Trouble, TroubleReport, Vault

_NAME, _TOLD = "dismissed", "told"

DISMISSED: Format[list[int]] = Format(
    _NAME, lambda marks: {"kept": marks}, lambda fields: list_of(fields, "kept", int)
)
TOLD: Format[list[str]] = Format(
    _TOLD, lambda told: {"risks": told}, lambda fields: list_of(fields, "risks", str)
)


class StorageRisk(StrEnum):
    """What some browsers do to a site's data. The player is told of each once."""

    CLEARED_WHEN_UNUSED = "cleared"
    SEPARATE_WHEN_INSTALLED = "separate"


class StorageNotices:
    """Kept data is news once. Failing writes are news on each visit, and each time they begin."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._dismissed: set[TroubleReport] = set()

    def unheard(self) -> list[TroubleReport]:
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

    def has_told(self, risk: StorageRisk) -> bool:
        return risk in (self._vault.read(_TOLD, TOLD) or [])

    def mark_told(self, risk: StorageRisk) -> None:
        self._vault.write(_TOLD, TOLD, sorted({*(self._vault.read(_TOLD, TOLD) or []), risk}))
        self._vault.flush()


def _mark(notice: TroubleReport) -> int:
    return crc32(f"{notice.key} {len(notice.text)}".encode(errors="replace"))
