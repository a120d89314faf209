"""Every screen as markup, in any language, from one crawl with no browser.

The crawl is made in a language whose words only record which message was asked for, and with what
fields. A still is put into a real language afterwards, which costs next to nothing.
"""

import datetime
import re
from functools import cache, partial
from typing import NamedTuple

from spider.deal_ids import DealId
from spider.text import Language, _, conventions, in_order, ngettext, pgettext, use_language
from tests.positions import STUCK
from tests.ui.crawl import DEAL, crawl
from tests.ui.tab import Tab
from tests.words.pseudo import FIELD
from tests.words.real import PO_FILES, own_name
from ui.board.faces import still_cards
from ui.kit.markup import Node, el, to_html
from ui.shell import app_shell
from ui.state.intents import Do

_OPEN, _NEXT, _CLOSE, _FIRST = "\ue000", "\ue001", "\ue002", 0xF0000
_RECORD = re.compile(f"{_OPEN}(.)([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_BOARD = (320, 400)
_calls = {}  # each with its number


def _record(call, *values):
    number = _calls.setdefault(call, len(_calls))
    return _OPEN + chr(_FIRST + number) + "".join(_NEXT + value for value in values) + _CLOSE


def _message(function, *texts):
    fields = sorted({*FIELD.findall("".join(texts)), *["{n}"] * (function is ngettext)})
    return _record((function, texts, tuple(field[1:-1] for field in fields)), *fields)


class _Recorder:
    def gettext(self, message):
        return _message(_, message)

    def pgettext(self, context, message):
        return _message(pgettext, context, message)

    def ngettext(self, one, other, n):
        return _message(ngettext, one, other)

    def number(self, value):
        return str(value).removesuffix(".0")

    def date(self, day):
        return _record(("date",), day.isoformat())

    def month(self, day):
        return _record(("month",), day.isoformat())

    def weekday(self, day, narrow=False):
        return _record(("weekday", narrow), day.isoformat())

    def capitalised(self, text):
        return _record(("capitalised",), text)

    def first_weekday(self):
        return 0

    def series(self, items):
        return _record(("series",), *items)


def _replay(text, calls):
    def word(record):
        (what, *how), values = calls[ord(record[1]) - _FIRST], record[2].split(_NEXT)[1:]
        if what == "series":
            return conventions().series(map(in_order, values))
        if what == "capitalised":
            return conventions().capitalised(*values)
        if isinstance(what, str):
            return getattr(conventions(), what)(datetime.date.fromisoformat(values[0]), *how)
        texts, names = how
        values = (int(value) if re.fullmatch(r"\d{1,6}", value) else value for value in values)
        fields = dict(zip(names, values, strict=True))
        return what(*texts, *[fields.pop("n")] if what is ngettext else [], **fields)

    while _OPEN in text:
        text, count = _RECORD.subn(word, text)
        assert count, "a message was cut up"
    return text


class Still(NamedTuple):
    name: str
    state: str
    parts: tuple[Node, ...]  # each in place of the element with its id

    @property
    def in_front(self):
        """An open dialog, or else all but the cards."""
        dialogs = [part for part in self.parts if part.tag == "dialog" and part.children]
        return dialogs or [p for p in self.parts if p.attributes["id"] not in ("cards", "table")]

    def markup(self, calls):
        """In the language that is in use."""
        worded = (_copy(part, partial(_replay, calls=calls)) for part in self.parts)
        return {part.attributes["id"]: to_html(part) for part in worded}


def _copy(node, word=str):
    """Without its handlers, which would keep a whole tab alive."""
    if isinstance(node, str):
        return word(node)
    attributes = {name: word(value) for name, value in node.attributes.items()}
    return Node(node.tag, attributes, tuple(_copy(child, word) for child in node.children))


def _off_the_buttons():
    """What only the board, the keys or the browser bring about."""
    tab = Tab(DealId(4, 1), card_counter=True)
    for _deal in range(6):
        for key in (key for digit in "1234567890" for key in (digit, "Enter")):
            tab.keys(key)
            yield tab
        for key in "hhd":
            tab.keys(key)
            yield tab
    for key in ("u", "Escape", "c", "p", "p", "b"):
        tab.keys(key)
        yield tab
    tab = Tab(DEAL, hint_style="plan")
    tab.send(Do.OFFER_UPDATE)
    tab.send(Do.HINT)
    tab.work()
    yield tab
    tab.host.languages.names |= {tag: own_name(tag) for tag in PO_FILES}
    tab.send(Do.SHOW_MENU)
    tab.press(_("Settings"), _("Language"))
    yield tab
    tab = Tab(STUCK)
    tab.send(Do.OPEN_COACH)
    tab.work()
    yield tab
    tab.follow("#deal=3s-1")
    yield tab


def _shown(node):
    if isinstance(node, str):
        return re.findall(f"{_OPEN}(.)", node)
    if "spoken" in node.attributes.get("class", ""):
        return []
    return [each for child in node.children for each in _shown(child)]


@cache
def stills():
    """Each screen that shows a message for the first time, and the calls that they record."""
    found, seen = [], set()
    use_language(Language(_Recorder(), _Recorder()))
    try:
        loading = tuple(part for part in app_shell().children if "id" in part.attributes)
        found.append(Still("loading", "loading", loading))
        for tab in (tab for source in (crawl, _off_the_buttons) for tab in source()):
            page, name = tab.page, type(tab.screen or tab.panel or tab).__name__
            front = [page.dialog] if tab.screen else [page.top, page.bottom, page.veil]
            shown = {(name, each) for part in front for each in _shown(part)}
            if not shown <= seen or (tab.screen and len(tab.host.languages.names) > 1):
                seen |= shown
                tab.app.resize(*_BOARD)
                tab.draw()
                cards = el("g", still_cards(tab.scene), tab.overlay.children, id="cards")
                parts = (page.top, page.bottom, page.dialog, page.veil, cards)
                found.append(Still(name, page.state, tuple(map(_copy, parts))))
    finally:
        use_language(Language())
    return found, list(_calls)
