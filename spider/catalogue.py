"""One language's translations, in the form in which the site ships them.

A message is known by a checksum of its English. A `.mo` file, which repeats the English, would be
half as big again, and far slower to open than JSON.
"""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

COUNTS = 200  # from here on, plural rules repeat with the last two digits


def key(*parts: str) -> str:
    """Of a message's context if it has one, its English, and its plural if it has one."""
    return f"{crc32(chr(4).join(parts).encode()):x}"


@dataclass(frozen=True, slots=True)
class Catalogue:
    """Whatever it lacks is given in English."""

    texts: dict[str, Any]  # by key: a translation, or a list of its plural forms
    forms: str  # for each of the `COUNTS`, the number of the form that it takes

    def gettext(self, message: str, /) -> str:
        return str(self.texts.get(key(message), message))

    def pgettext(self, context: str, message: str, /) -> str:
        return str(self.texts.get(key(context, message), message))

    def ngettext(self, one: str, other: str, n: int, /) -> str:
        if forms := self.texts.get(key(one, other)):
            return str(forms[int(self.forms[n if n < COUNTS else 100 + n % 100])])
        return one if n == 1 else other
