"""Numbers, dates and lists as the browser's `Intl` writes them for a language."""

import datetime
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import js
from pyodide.ffi import to_js

from ui.kit.weeks import first_weekday


class Intl:
    def __init__(self, language: str, region: str) -> None:
        """With no region, the language's own. Digits are those of the cards in every language."""
        own = f"{re.sub('-[A-Z]{2}$', '', language)}-{region}" if region else language
        self._locale = f"{own}-u-nu-latn"

    def number(self, value: float) -> str:
        # Making the first formatter would slow the start, and no language groups three digits.
        return (
            str(value) if type(value) is int and 0 <= value < 1000 else _number(self._locale, value)
        )

    def date(self, day: datetime.date) -> str:
        return _date(self._locale, day, day="numeric", month="long", year="numeric")

    def month(self, day: datetime.date) -> str:
        return _date(self._locale, day, month="long", year="numeric")

    def weekday(self, day: datetime.date, narrow: bool = False) -> str:
        return _date(self._locale, day, weekday="narrow" if narrow else "long")

    def capitalised(self, text: str) -> str:
        """In Turkish, the capital of i is İ."""
        return str(js.String.prototype.toLocaleUpperCase.call(text[:1], self._locale)) + text[1:]

    def first_weekday(self) -> int:
        return first_weekday(js.Intl.Locale.new(self._locale).maximize().region)

    def series(self, items: Iterable[str]) -> str:
        return _separator(self._locale).join(items)


@cache
def _formatter(kind: str, locale: str, **options: str) -> Any:
    return getattr(js.Intl, kind).new(locale, js.Object.fromEntries(to_js([*options.items()])))


@lru_cache(maxsize=512)
def _number(locale: str, value: float) -> str:
    return str(_formatter("NumberFormat", locale).format(value))


@lru_cache(maxsize=64)
def _date(locale: str, date: datetime.date, /, **parts: str) -> str:
    formatter = _formatter("DateTimeFormat", locale, timeZone="UTC", calendar="gregory", **parts)
    return str(formatter.format(js.Date.parse(date.isoformat())))


@cache
def _separator(locale: str) -> str:
    """What stands between the first two of several items: the last two may have an "and"."""
    return str(_formatter("ListFormat", locale).formatToParts(to_js([*"1234"]))[1].value)
