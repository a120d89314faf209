"""The translations that the game ships."""

import gzip

import pytest
from babel import Locale

from spider.errors import quote
from spider.text import Language, sentences, use_language
from spider.tools.po import PoEntry, read_translation
from tests.hosting.sites import asset, built_site
from tests.words.pseudo import messages
from tests.words.real import PO_FILES, language

each_language = pytest.mark.parametrize("tag", PO_FILES)


@each_language
def test_the_plural_forms_are_the_languages_own(tag):
    forms, category = read_translation(PO_FILES[tag]).forms, Locale.parse(tag, sep="-").plural_form
    pairs = {(form, category(count)) for count, form in enumerate(forms)}
    assert len(pairs) == len(set(forms)) == len({name for _, name in pairs})


@each_language
def test_a_language_adds_at_most_40_kb_to_a_start(tag):
    files = asset(built_site(), f"locales/{tag}.js"), built_site()[f"manifest-{tag}.json"]
    assert sum(len(gzip.compress(content, 6)) for content in files) <= 40_000


def test_no_two_messages_share_a_checksum():
    keys = {PoEntry(context, tuple(english), ()).key for context, *english in messages()}
    assert len(keys) == len(messages())


@pytest.mark.parametrize(("tag", "quoted"), [("de", "„3s“"), ("ja", "「3s」"), ("en", "“3s”")])
def test_input_is_quoted_with_the_languages_own_marks(tag, quoted):
    use_language(language(tag))
    try:
        assert quote("3s") == quoted
    finally:
        use_language(Language())


def test_sentences_have_a_space_between_them_unless_the_stop_is_full_width():
    assert sentences("One.", "", "Two!") == "One. Two!"
    assert sentences("一。", "二。") == "一。二。"


def test_the_game_has_its_twelve_translations():
    languages = "ar de es fr it ja ko pl pt-BR ru tr zh-Hans"
    assert set(PO_FILES) >= set(languages.split())


@each_language
def test_a_language_has_every_message_of_the_source_with_its_fields(tag):
    translation = read_translation(PO_FILES[tag])
    found = {(entry.context or None, *entry.english) for entry in translation.entries}
    assert found == set(messages()), "run `make messages`"
    faults = {entry.english: translation.fault(entry) for entry in translation.entries}
    assert {english: fault for english, fault in faults.items() if fault} == {}
