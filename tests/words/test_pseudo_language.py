"""In the pseudo-language, any plain English on the page has escaped the catalogue."""

import re

import pytest

from spider.text import Language, ngettext, use_language
from tests.ui.crawl import DEAL, crawl
from tests.ui.tab import Tab, nodes
from tests.words.pseudo import pseudo_language
from ui.boot_words import boot_words
from ui.kit.markup import el
from ui.shell import shell

READ_ALOUD = ("aria-label", "aria-valuetext", "title", "alt")
# Deal ids, the notation of deals, other programs' names, and the letters on cards and keys.
UNTRANSLATED = re.compile(r"\b(\ds-\d+|[2-9TJQKA][SHDC]|PySolFC|KPat|English|F2|[A-Z])\b|^stock:")


@pytest.fixture(autouse=True)
def in_pseudo_language():
    Tab(DEAL)  # fills the caches with English
    use_language(pseudo_language())
    yield
    use_language(Language())


def english_in(*texts):
    return {text for text in texts if re.search("[A-Za-z]", UNTRANSLATED.sub("", text))}


def texts_of(*trees):
    for node in nodes(el("div", trees)):
        yield from (child for child in node.children if isinstance(child, str))
        yield from (node.attributes[name] for name in READ_ALOUD if name in node.attributes)


def english_on(tab):
    page, columns = tab.page, (column.name for column in tab.scene.columns)
    return english_in(*texts_of(page.top, page.bottom, page.dialog, tab.overlay), *columns)


def test_no_screen_that_buttons_lead_to_has_english():
    english, covers = set(), set()
    for tab in crawl():
        english |= english_on(tab)
        covers.add(type(tab.screen or tab.panel).__name__)
    assert english == set()
    assert covers >= {"Guide", "KeyList", "SettingsScreen", "ResultScreen", "Question"}
    assert covers >= {"ReviewPanel", "Attempt", "TurningPoint", "PastGameScreen", "YourMistakes"}


def test_keys_refusals_and_speech_have_no_english():
    tab = Tab(DEAL)
    for key in [
        *(key for digit in "1234567890" for key in (digit, "Enter", " ", "Escape")),
        *"hstduyc",
    ]:
        tab.keys(key)
        assert english_on(tab) == set()


@pytest.mark.parametrize("link", ["#deal=3s-1", "#deal=1s-0", "#table=7%207", "#line=1-2"])
def test_a_bad_link_is_refused_without_english(link):
    tab = Tab(fragment=link)
    assert "⟦" in tab.status
    assert english_on(tab) == set()


def test_the_loading_screen_has_no_english():
    messages = (re.sub(r"\{\w+\}", "", text) for text in boot_words().values())
    assert english_in(*texts_of(*shell()), *messages) == set()


def test_a_count_picks_the_languages_own_plural_form():
    forms = [ngettext("{n} move", "{n} moves", count)[-1] for count in (1, 2, 5, 22)]
    assert "".join(forms) == "¹²³²"
