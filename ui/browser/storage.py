"""localStorage, and the device's clock, as the session wants them."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException

from spider.play.storage import StoreError, StoreFull


class LocalStore:
    """Keys carry the site's path, so that two copies on one host keep apart."""

    def __init__(self, scope: str) -> None:
        self.prefix = f"spider:{scope}:"

    def get(self, key: str) -> str | None:
        with _refusals():
            text = js.localStorage.getItem(self.prefix + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _refusals():
            js.localStorage.setItem(self.prefix + key, text)

    def remove(self, key: str) -> None:
        with _refusals():
            js.localStorage.removeItem(self.prefix + key)

    def keys(self) -> list[str]:
        with _refusals():
            keys = js.Object.keys(js.localStorage).to_py()
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]


class DeviceClock:
    def now(self) -> datetime.datetime:
        now = js.Date.new()
        zone = datetime.timezone(-datetime.timedelta(minutes=now.getTimezoneOffset()))
        return datetime.datetime.fromtimestamp(now.getTime() / 1000, zone)

    def monotonic(self) -> float:
        return float(js.performance.now()) / 1000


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
