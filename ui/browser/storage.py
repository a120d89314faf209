"""localStorage, and the device's clock, as the session wants them."""

import datetime
import time
from collections.abc import Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException

from spider.play.storage import StoreError, StoreFull


class LocalStore:
    """Keys carry the site's path, so that two copies on one host keep apart."""

    def __init__(self, scope: str) -> None:
        self.prefix = f"spider:{scope}:"
        self._known: dict[str, str | None] | None = None

    @contextmanager
    def one_event(self) -> Iterator[None]:
        """Other tabs' writes arrive between events, so within one each key is fetched once."""
        self._known = {}
        try:
            yield
        finally:
            self._known = None

    def get(self, key: str) -> str | None:
        if self._known and key in self._known:
            return self._known[key]
        with _refusals():
            text = js.localStorage.getItem(self.prefix + key)
        return self._note(key, text if isinstance(text, str) else None)

    def set(self, key: str, text: str) -> None:
        with _refusals():
            js.localStorage.setItem(self.prefix + key, text)
        self._note(key, text)

    def remove(self, key: str) -> None:
        with _refusals():
            js.localStorage.removeItem(self.prefix + key)
        self._note(key, None)

    def keys(self) -> list[str]:
        with _refusals():
            keys = js.Object.keys(js.localStorage).to_py()
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]

    def _note(self, key: str, text: str | None) -> str | None:
        if self._known is not None:
            self._known[key] = text
        return text


class DeviceClock:
    def now(self) -> datetime.datetime:
        now = js.Date.new()
        zone = datetime.timezone(-datetime.timedelta(minutes=now.getTimezoneOffset()))
        return datetime.datetime.fromtimestamp(now.getTime() / 1000, zone)

    def monotonic(self) -> float:
        return time.monotonic()


def entropy() -> int:
    high, low = js.crypto.getRandomValues(js.Uint32Array.new(2))
    return int(high) << 32 | int(low)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise (StoreFull if "quota" in str(error).lower() else StoreError)(str(error)) from None
    except AttributeError as error:  # where storage is switched off, localStorage is null
        raise StoreError(str(error)) from None
