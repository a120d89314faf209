"""From a PO file, as people and their editors save it, to what the page shows."""

import json

import pytest
from babel import Locale

from spider.cards import Card
from spider.deal_ids import DealId
from spider.errors import SpiderError
from spider.text import Language, _, ngettext, pgettext, use_language
from spider.tools import messages
from spider.tools.po import read_translation
from spider.tools.site import languages
from ui.kit.weeks import first_weekday

HEADER = r"""msgid ""
msgstr ""
"Language: ru\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"
"""
SOUND = r"""
#: ui/bars.py
msgid "Moves"
msgstr "Ходы"

msgctxt "this language, named in itself"
msgid "English"
msgstr "Русский"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Нет"

msgid ""
"Spider "
"Solitaire"
msgstr ""
"Пасьянс "
"\"Паук\""

#, python-brace-format
msgid "{n} move"
msgid_plural "{n} moves"
msgstr[0] "{n} ход"
msgstr[1] "{n} хода"
msgstr[2] "{n} ходов"
"""
COUNTED = 'msgid "{n} undo"\nmsgid_plural "{n} undos"\nmsgstr[0] "%s"\nmsgstr[1] "{n} б"\n'


@pytest.fixture
def po(tmp_path):
    def write(text, name="ru", encoding="utf-8", newline="\n"):
        path = tmp_path / f"{name}.po"
        path.write_text(f"{HEADER}\n{text}", encoding, newline=newline)
        return path

    yield write
    use_language(Language())


def use(path, right_to_left=False):
    use_language(Language(languages.compile_catalogue(path), right_to_left=right_to_left))


@pytest.mark.parametrize("saved", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}])
def test_a_file_gives_its_messages_contexts_and_plural_forms(po, saved):
    use(po(SOUND, **saved))
    assert (_("Moves"), _("Spider Solitaire")) == ("Ходы", 'Пасьянс "Паук"')
    assert (pgettext("this language, named in itself", "English"), _("English")) == (
        "Русский",
        "English",
    )
    counts = [ngettext("{n} move", "{n} moves", n) for n in (0, 1, 3, 11, 21, 211, 222)]
    assert counts == ["0 ходов", "1 ход", "3 хода", "11 ходов", "21 ход", "211 ходов", "222 хода"]


@pytest.mark.parametrize(
    "entry",
    [
        "",
        'msgid "Column {column}"\nmsgstr ""',
        '#, fuzzy, python-brace-format\nmsgid "Column {column}"\nmsgstr "Столбец {column}"',
        'msgid "The column {column}"\nmsgstr "Столбец {column}"',
        'msgid "Column {column}"\nmsgstr "Столбец"',
        'msgid "Column {column}"\nmsgstr "Столбец {столбец} {column}"',
        'msgid "Column {column}"\nmsgstr "Столбец {column} {card}"',
        'msgid "Column {column}"\nmsgstr "Столбец {column} {"',
        COUNTED % "{n} а",
        COUNTED % "одна" + 'msgstr[2] "{n} в"',  # the first form is also that of 21
        COUNTED % "" + 'msgstr[2] "{n} в"',
    ],
)
def test_an_entry_that_is_missing_fuzzy_stale_or_faulty_shows_in_english(po, entry):
    use(po(f"{entry}\n{SOUND}"))
    shown = _("Column {column}", column=3), ngettext("{n} undo", "{n} undos", 2), _("Moves")
    assert shown == ("Column 3", "2 undos", "Ходы")


def test_a_broken_file_is_refused_with_its_line(po):
    with pytest.raises(SpiderError, match=r"ru\.po, line 9: "):
        read_translation(po('msgid "Moves"\nmsgstr "Ходы'))
    with pytest.raises(SpiderError, match="line 9: that is not a PO file in UTF-8"):
        read_translation(po('msgid "Moves"\nmsgstr "Ходы"', encoding="cp1251"))
    path = po(SOUND)
    path.write_bytes(path.read_bytes().replace(b"nplurals=3", b"nplurals=2"))
    with pytest.raises(SpiderError, match="Plural-Forms"):
        read_translation(path)


def test_right_to_left_words_leave_cards_ids_times_and_notation_in_their_order(po):
    arabic = "مثل «stock:» 2s-42 أو 3-7x4، 104 {a} {b} {c} {d} {e}"
    use(po('msgid "{a} {b} {c} {d} {e}"\n' + f'msgstr "{arabic}"', "ar"), right_to_left=True)
    text = _("{a} {b} {c} {d} {e}", a=Card(7, "H").label, b=DealId(2, 42), c="1:05", d=3, e="ورقة")
    shown = text.replace("\u2066", "<").replace("\u2069", ">")
    assert shown == "مثل «<stock:>» <2s-42> أو <3-7x4>، 104 <7♥> <2s-42> <1:05> 3 ورقة"


def test_a_language_is_offered_once_it_has_a_name_and_names_the_app(po, tmp_path, monkeypatch):
    po(SOUND, "ru_KZ")
    po('msgid "Moves"\nmsgstr "Ходи"', "uk")
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    made = languages.make_languages('{"name": "Spider Solitaire", "scope": "./"}')
    assert made.choices["names"] == {"en-GB": "English", "ru-KZ": "Русский"}
    assert list(made.scripts) == ["locales/ru-KZ.js"]
    app = json.loads(made.manifests["manifest-ru-KZ.json"])
    assert (app["name"], app["lang"], app["scope"]) == ('Пасьянс "Паук"', "ru-KZ", "./")


def test_updating_keeps_translations_starts_a_language_and_then_changes_nothing(
    po, tmp_path, monkeypatch
):
    path = po(SOUND + '\nmsgid "No column takes this card."\nmsgstr "Некуда."\n')
    monkeypatch.setattr(messages, "LOCALES", tmp_path)
    messages.main(["pt-PT"])
    use(path)
    assert (_("Moves"), _("No column takes that card.")) == ("Ходы", "No column takes that card.")
    once = {each.name: each.read_text("utf-8") for each in tmp_path.iterdir()}
    assert once.keys() == {"ru.po", "pt_PT.po"}
    assert "Некуда." in once["ru.po"] and "python-format" not in once["ru.po"]
    assert messages.as_po(messages.updated(tmp_path / "pt_PT.po")).decode() == once["pt_PT.po"]


@pytest.mark.parametrize("tag", ["en_GB", "en_US", "ar_EG", "ar_AE", "pt_BR", "de_DE", "dv_MV"])
def test_a_week_begins_on_the_countrys_own_day(tag):
    assert first_weekday(tag[-2:]) == Locale.parse(tag).first_week_day
