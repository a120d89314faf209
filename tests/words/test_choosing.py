"""The setting that chooses a language."""

import pytest

from spider.errors import BadInput
from spider.play.settings import SETTINGS, Settings
from spider.text import Language, PlainEnglish, use_language
from tests.ui.crawl import DEAL
from tests.ui.tab import Tab, nodes, text_of
from tests.words.pseudo import pseudo_language
from tests.words.test_pseudo_language import english_on
from ui.state.intents import Do


@pytest.fixture
def tab():
    tab = Tab(DEAL, card_counter=True)
    tab.host.languages.names |= {"pl": "Ƥšéúðó", "xx": "Áƀšéñţ"}
    tab.host.languages.offered["pl"] = pseudo_language()
    yield tab
    use_language(Language())


def test_another_language_keeps_the_game_and_leaves_no_word_of_the_last(tab):
    tab.press("Deal", "Hint")
    tab.send(Do.OPEN_COACH)
    game = tab.game
    tab.press("More", "Settings", "Language", "Ƥšéúðó")
    assert english_on(tab) == set()
    assert (tab.game.history, tab.device.tab().settings.language) == (game.history, "pl")


def test_the_list_says_who_translated_and_leads_back_to_the_browsers_language(tab):
    tab.press("More", "Settings", "Language")
    assert "made by an AI model" in text_of(tab.page.dialog)
    tab.press("Ƥšéúðó", "⟦Šáɱé")
    assert (tab.screen.title(), tab.session.settings.language) == ("Language", "")


def test_a_language_that_does_not_arrive_is_reported_and_can_be_tried_again(tab):
    tab.press("More", "Settings", "Language", "Áƀšéñţ")
    assert "could not be loaded" in text_of(tab.page.dialog)
    tab.host.languages.offered["xx"] = pseudo_language()
    tab.press("Áƀšéñţ")
    assert tab.host.languages.current == "xx"


def test_the_page_follows_a_choice_made_elsewhere_unless_it_lacks_that_language(tab):
    for chosen, used in (("pl", "pl"), ("nl", "en-GB")):
        tab.device.tab().change_settings(language=chosen)
        tab.app.play.catch_up()
        tab.draw()
        assert tab.host.languages.current == used


@pytest.mark.parametrize("wrong", [None, 1, "<b>", "de" * 40])
def test_a_stored_language_must_be_a_tag(wrong):
    with pytest.raises(BadInput, match="language"):
        SETTINGS.decode(SETTINGS.encode(Settings()) | {"language": wrong})


@pytest.mark.parametrize("first", range(7))
def test_the_calendars_weeks_begin_on_the_locales_day(tab, first, monkeypatch):
    monkeypatch.setattr(PlainEnglish, "first_weekday", lambda _: first)
    tab.press("More", "Daily calendar")
    heads, *weeks = (row.children for row in nodes(tab.page.dialog) if row.tag == "tr")
    days = [tab.session.today.replace(day=int(text_of(cell).split()[0])) for cell in weeks[1]]
    assert days[0].weekday() == first
    assert [text_of(head)[1:] for head in heads] == [f"{day:%A}" for day in days]
