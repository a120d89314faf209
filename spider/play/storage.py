"""Documents in a key-value store that may be full, blocked, damaged or shared with another tab."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import StrEnum
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

from spider.errors import SpiderError
from spider.play.documents import Format, NewerVersion

T = TypeVar("T")

_SPARE = "~"  # a document whose key holds something unreadable goes to "key~1", then "key~2"


class StoreError(Exception):
    """The store refused. Raised as itself, it means that storage is blocked."""


class StoreFull(StoreError):
    pass


class Store(Protocol):
    """Strings by key, like localStorage. Any method may raise `StoreError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> Iterable[str]: ...


class Trouble(StrEnum):
    FULL = "full"
    BLOCKED = "blocked"
    DAMAGED = "damaged"
    NEWER = "newer"


class TroubleReport(NamedTuple):
    trouble: Trouble
    key: str = ""  # for damaged and newer data: where it is kept, and its text
    text: str = ""


class _Held(NamedTuple):
    text: str | None
    value: Any


class Vault:
    """Reads and writes documents by name, and never raises.

    What cannot be read is left as it is. What cannot be written is held in memory, where reads
    see it, and is tried again at every `flush`.

    When the store is full, documents whose names begin as in `expendable` give way: those of its
    first prefix first, and in the order of their names. One that finds no room is dropped.
    """

    def __init__(self, store: Store, expendable: tuple[str, ...] = ()) -> None:
        self._store, self._expendable = store, expendable
        self._seen: dict[str, _Held] = {}  # by key: what the store last held
        self._keys: dict[str, str] = {}  # by name: the key in use
        self._unsaved: dict[str, _Held] = {}  # by key; no text stands for a removal
        self._precious: set[str] = set()
        self._kept: dict[str, TroubleReport] = {}
        self._write_trouble: Trouble | None = None
        self._unreadable = False

    @property
    def notices(self) -> tuple[TroubleReport, ...]:
        trouble = Trouble.BLOCKED if self._unreadable else self._write_trouble
        return (*([TroubleReport(trouble)] if trouble else []), *self._kept.values())

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def names(self, prefix: str, present: bool = False) -> list[str]:
        """`present` leaves out those that are waiting to be removed."""
        try:
            keys = [*self._store.keys()]
        except StoreError:
            self._unreadable = True
            keys = [key for key, seen in self._seen.items() if seen.text is not None]
        found = {key for key in (*keys, *self._unsaved) if key.startswith(prefix)}
        if present:
            found -= {key for key, held in self._unsaved.items() if held.text is None}
        return sorted({key.partition(_SPARE)[0] for key in found})

    def read(self, name: str, form: Format[T]) -> T | None:
        """The document as it is now. While it is unchanged, so is the object returned."""
        key = self._keys[name] = next(key for key in _keys_for(name) if self._sound(key, form))
        value: T | None = self._unsaved.get(key, self._seen[key]).value
        return value

    def write(self, name: str, form: Format[T], value: T | None, precious: bool = False) -> None:
        """Queue the document, or its removal, for the next `flush`.

        Until a precious document is safely stored, nothing else is removed or overwritten.
        """
        self.read(name, form)
        key = self._keys[name]
        self._unsaved.pop(key, None)  # so that writes reach the store in the order of their making
        self._precious.discard(key)
        text = None if value is None else form.dumps(value)
        if text != self._seen[key].text:
            self._unsaved[key] = _Held(text, value)
            if precious:
                self._precious.add(key)

    def write_now(self, name: str, form: Format[T], value: T) -> bool:
        """Store a new document at once or not at all. Whether it is stored."""
        self.write(name, form, value)
        key = self._keys[name]
        try:
            self._save(key)
        except StoreError:
            del self._unsaved[key]
            return False
        return self._seen[key].value is value

    def flush(self) -> None:
        self._write_trouble = None
        for key in sorted(self._unsaved, key=self._turn):
            if self._precious and key not in self._precious:
                break
            try:
                self._save(key)
            except StoreError as error:
                full = isinstance(error, StoreFull)
                if full and key.startswith(self._expendable):
                    del self._unsaved[key]
                else:
                    self._write_trouble = Trouble.FULL if full else Trouble.BLOCKED

    def _turn(self, key: str) -> tuple[bool, bool]:
        return key not in self._precious, key.startswith(self._expendable)

    def _save(self, key: str) -> None:
        held = self._unsaved[key]
        # If another tab has written here since we looked, its version is the one to keep.
        if self._store.get(key) == self._seen[key].text:
            if held.text is None:
                self._store.remove(key)
            else:
                self._squeeze_in(key, held.text)
            self._seen[key] = held
        del self._unsaved[key]
        self._precious.discard(key)

    def _squeeze_in(self, key: str, text: str) -> None:
        """What gave way in vain is put back."""
        removed: dict[str, str | None] = {}
        giving_way = self._giving_way_to(key)
        while True:
            try:
                return self._store.set(key, text)
            except StoreFull:
                if (other := next(giving_way, None)) is None:
                    self._put_back(removed)
                    raise
                removed[other] = self._store.get(other)
                self._store.remove(other)

    def _giving_way_to(self, key: str) -> Iterator[str]:
        for prefix in self._expendable:
            others = sorted(filter(lambda other: other.startswith(prefix), self._store.keys()))
            if key.startswith(prefix):
                yield from (other for other in others if other < key)
                return
            yield from others

    def _put_back(self, removed: dict[str, str | None]) -> None:
        with suppress(StoreFull):
            for key, text in reversed(removed.items()):
                if text is not None:
                    self._store.set(key, text)

    def _sound(self, key: str, form: Format[T]) -> bool:
        """Look at the key afresh. Whether it is empty or holds a document that can be read."""
        seen = self._seen.setdefault(key, _Held(None, None))
        try:
            text = self._store.get(key)
        except StoreError:
            self._unreadable = True
            return key not in self._kept
        self._unreadable = False
        if text != seen.text:
            self._unsaved.pop(key, None)
            self._precious.discard(key)
            self._kept.pop(key, None)
            self._seen[key] = _Held(text, None if text is None else self._load(key, text, form))
        return key not in self._kept

    def _load(self, key: str, text: str, form: Format[T]) -> T | None:
        try:
            return form.loads(text)
        except SpiderError as error:
            trouble = Trouble.NEWER if isinstance(error, NewerVersion) else Trouble.DAMAGED
            self._kept[key] = TroubleReport(trouble, key, text)
            return None


def _keys_for(name: str) -> Iterator[str]:
    yield name
    for number in count(1):
        yield f"{name}{_SPARE}{number}"
