"""The catalogue: every word that a player reads goes through one of these functions.

A message is written where it is used, in English, as a whole sentence with named `{fields}`, and is
looked up when it is shown. `make messages` gathers them into `locales/`. A field that is an `int`
is written as the language writes numbers, so pass an id or a game number as a `str`.
"""

import datetime
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, ParamSpec, Protocol, TypeVar, cast

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_FULL_WIDTH_STOPS = "\u3002\uff01\uff1f"
_ISOLATE, _END_ISOLATE = "\u2066", "\u2069"


class Messages(Protocol):
    """As a `Catalogue` has them."""

    def gettext(self, message: str, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...

    def ngettext(self, one: str, other: str, n: int, /) -> str: ...


class Conventions(Protocol):
    """How a language writes numbers, dates and lists. In the browser, `Intl` knows."""

    def number(self, value: float) -> str: ...

    def date(self, day: datetime.date) -> str: ...

    def month(self, day: datetime.date) -> str:
        """With its year."""

    def weekday(self, day: datetime.date, narrow: bool = False) -> str: ...

    def capitalised(self, text: str) -> str: ...

    def first_weekday(self) -> int:
        """Monday is 0, as in `date.weekday`."""

    def series(self, items: Iterable[str]) -> str:
        """One item after another, with no "and"."""


class PlainEnglish:
    """The source's own messages, and the conventions wherever there is no browser."""

    def gettext(self, message: str, /) -> str:
        return message

    def pgettext(self, context: str, message: str, /) -> str:
        return message

    def ngettext(self, one: str, other: str, n: int, /) -> str:
        return one if n == 1 else other

    def number(self, value: float) -> str:
        return f"{value:,}".removesuffix(".0")

    def date(self, day: datetime.date) -> str:
        return f"{day.day} {self.month(day)}"

    def month(self, day: datetime.date) -> str:
        return f"{day:%B} {day.year}"

    def weekday(self, day: datetime.date, narrow: bool = False) -> str:
        return f"{day:%A}"[: 1 if narrow else None]

    def capitalised(self, text: str) -> str:
        return text[:1].upper() + text[1:]

    def first_weekday(self) -> int:
        return 0

    def series(self, items: Iterable[str]) -> str:
        return ", ".join(items)


class Language(NamedTuple):
    messages: Messages = PlainEnglish()
    conventions: Conventions = PlainEnglish()
    right_to_left: bool = False


_language = Language()
_cache_clearers: list[Callable[[], None]] = []


def use_language(language: Language) -> None:
    global _language
    _language = language
    for clear in _cache_clearers:
        clear()


def conventions() -> Conventions:
    return _language.conventions


def _(message: str, /, **fields: object) -> str:
    text = _language.messages.gettext(message)
    return _fill(text, fields) if fields else text


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For words that mean different things in different places."""
    return _fill(_language.messages.pgettext(context, message), fields)


def ngettext(one: str, other: str, n: int, /, **fields: object) -> str:
    """The form that the language uses for `n`, which also fills the field `{n}`."""
    return _fill(_language.messages.ngettext(one, other, n), {"n": n, **fields})


def in_order(text: str) -> str:
    """Keeps a move, id, time or card such as 7♥ as it is among right-to-left words.

    Every field of a message goes through this, so only text that is shown alone needs it.
    """
    if not _language.right_to_left or not text or _ISOLATE in text:
        return text
    right_to_left = any("\u0590" <= letter <= "\u08ff" for letter in text)
    return text if right_to_left else isolated_left_to_right(text)


def isolated_left_to_right(text: str) -> str:
    return _ISOLATE + text + _END_ISOLATE


def sentences(*parts: str) -> str:
    """One after another. The full-width stops of Chinese and Japanese bring their own space."""
    spaced = (part if part[-1] in _FULL_WIDTH_STOPS else f"{part} " for part in parts if part)
    return "".join(spaced).rstrip()


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def worded_cache(
    size: int | None,
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """`lru_cache` for a function whose result holds words: another language empties it."""

    def decorate(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        cached = lru_cache(size)(function)
        _cache_clearers.append(cached.cache_clear)
        return cast("Callable[_Arguments, _Result]", cached)

    return decorate


def _fill(message: str, fields: dict[str, object]) -> str:
    number = _language.conventions.number
    return message.format_map(
        {
            name: number(value) if type(value) is int else in_order(str(value))
            for name, value in fields.items()
        }
    )
