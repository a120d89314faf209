"""The game's own languages, with Babel standing in for the browser's `Intl`."""

from functools import cache

from babel import Locale
from babel.dates import format_date, format_skeleton
from babel.numbers import format_decimal

from spider.text import Language, PlainEnglish
from spider.tools.site.languages import LOCALES, compile_catalogue, reads_right_to_left, tag_of

PO_FILES = {tag_of(path): path for path in sorted(LOCALES.glob("*.po"))}


class _Conventions(PlainEnglish):
    def __init__(self, tag):
        self._locale = Locale.parse(tag, sep="-")

    def number(self, value):
        return format_decimal(value, locale=self._locale)

    def date(self, day):
        return format_date(day, "long", self._locale)

    def month(self, day):
        return format_skeleton("yMMMM", day, locale=self._locale)

    def weekday(self, day, narrow=False):
        return format_date(day, "ccccc" if narrow else "cccc", self._locale)

    def first_weekday(self):
        return self._locale.first_week_day

    def series(self, items):
        return self._locale.list_patterns["standard"]["start"].format("", "").join(items)


@cache
def language(tag):
    if tag not in PO_FILES:
        return Language()
    return Language(compile_catalogue(PO_FILES[tag]), _Conventions(tag), reads_right_to_left(tag))


def own_name(tag):
    return language(tag).messages.pgettext("this language, named in itself", "English")
