"""Which lessons the player has finished."""

from collections.abc import Iterable

from spider.play.documents import Format, list_of
from spider.play.storage import Vault

_NAME = "lessons"

LESSONS: Format[list[str]] = Format(
    _NAME, lambda names: {"finished": names}, lambda fields: list_of(fields, "finished", str)
)


def finished_lessons(vault: Vault) -> list[str]:
    return vault.read(_NAME, LESSONS) or []


def finish_lessons(vault: Vault, names: Iterable[str]) -> None:
    vault.write(_NAME, LESSONS, sorted({*finished_lessons(vault), *names}))
    vault.flush()
