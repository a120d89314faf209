"""A language made from English by machine: accented, and a third longer."""

import re
from functools import cache
from gettext import c2py
from string import ascii_letters

from babel.messages.plurals import get_plural

from spider.catalogue import COUNTS, Catalogue, key
from spider.text import Language, PlainEnglish
from spider.tools.messages import template

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
FIELD = re.compile(r"(\{[^{}]*\})")


def stretch(text):
    parts = FIELD.split(text)
    parts[::2] = (part.translate(_ACCENTED) for part in parts[::2])
    return f"⟦{''.join(parts)}{'~' * (len(text) // 3)}⟧"


@cache
def messages():
    """Each as (context, singular, and plural if it has one), as Babel finds them."""
    return [
        (each.context, *(each.id[:2] if each.pluralizable else [each.id]))
        for each in template()
        if each.id
    ]


class _Conventions(PlainEnglish):
    def month(self, day):
        return super().month(day).translate(_ACCENTED)

    def weekday(self, day, narrow=False):
        return super().weekday(day, narrow).translate(_ACCENTED)


@cache
def pseudo_language():
    """It has the three plural forms of Polish, and ends each with its number in superscript."""
    texts = {}
    for context, *english in messages():
        forms = [
            stretch(text) + mark for text, mark in zip((*english, english[-1]), "¹²³", strict=False)
        ]
        texts[key(*filter(None, (context, *english)))] = forms if english[1:] else stretch(*english)
    rule = c2py(get_plural("pl").plural_expr)
    return Language(Catalogue(texts, "".join(str(rule(n)) for n in range(COUNTS))), _Conventions())
