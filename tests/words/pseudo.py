"""A language made from English by machine: accented, and a third longer."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo

from spider.text import Language, PlainEnglish
from spider.tools.assets import ROOT

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
FIELD = re.compile(r"(\{[^{}]*\})")


def stretch(text):
    parts = FIELD.split(text)
    parts[::2] = (part.translate(_ACCENTED) for part in parts[::2])
    return f"⟦{''.join(parts)}{'~' * (len(text) // 3)}⟧"


@cache
def messages():
    """Each as (context, singular, and plural if it has one), as Babel finds them."""
    found = set()
    for package in ("spider", "ui"):
        for path, _, message, _, context in extract_from_dir(ROOT / package):
            if not path.startswith("tools/"):
                found.add((context, *((message,) if isinstance(message, str) else message[:2])))
    return sorted(found, key=str)


class _Conventions(PlainEnglish):
    def month(self, day):
        return super().month(day).translate(_ACCENTED)

    def weekday(self, day, narrow=False):
        return super().weekday(day, narrow).translate(_ACCENTED)


@cache
def pseudo_language():
    """It has the three plural forms of Polish, and ends each with its number in superscript."""
    catalogue = Catalog("pl")
    for context, *english in messages():
        if len(english) == 1:
            catalogue.add(english[0], stretch(english[0]), context=context)
        else:
            forms = [
                stretch(text) + mark
                for text, mark in zip((*english, english[1]), "¹²³", strict=True)
            ]
            catalogue.add(tuple(english), forms, context=context)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return Language(GNUTranslations(BytesIO(compiled.getvalue())), _Conventions())
