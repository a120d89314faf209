"""Telling whoever wants to know, without knowing who that is."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

_Told = ParamSpec("_Told")
T = TypeVar("T")


class Listeners(Generic[_Told]):
    """They are told in the order in which they began to listen."""

    def __init__(self) -> None:
        self._listeners: list[Callable[_Told, object]] = []

    def listen(self, listener: Callable[_Told, object]) -> None:
        self._listeners.append(listener)

    def __len__(self) -> int:
        return len(self._listeners)

    def since(self, count: int) -> "Listeners[_Told]":
        """Those who began to listen after the first `count`."""
        newcomers: Listeners[_Told] = Listeners()
        newcomers._listeners = self._listeners[count:]
        return newcomers

    def tell(self, *what: _Told.args, **named: _Told.kwargs) -> None:
        for listener in self._listeners:
            listener(*what, **named)


class Outlet(Generic[T]):
    """A place on the page that others fill. A source gives None when it has nothing to show."""

    def __init__(self) -> None:
        self._sources: list[Callable[[], T | None]] = []

    def add(self, source: Callable[[], T | None]) -> None:
        self._sources.append(source)

    def all(self) -> list[T]:
        return [shown for source in self._sources if (shown := source()) is not None]

    def first(self) -> T | None:
        for source in self._sources:
            if (shown := source()) is not None:
                return shown
        return None
