"""The page in each of its languages."""

import re

import pytest
from playwright.sync_api import expect

from spider.text import Language, _, use_language
from spider.tools.bench.browser import SUB_PATH, wait_until_started
from spider.tools.po import FIELD, read_translation
from tests.browser.offline import READY
from tests.browser.player import PHONE
from tests.browser.stills import misfits
from tests.coach.samples import BLUNDER, FORK
from tests.hosting.sites import address
from tests.words.real import PO_FILES, language
from tests.words.stills import stills

WORDS = """() => {
  const texts = [document.title], walker = document.createTreeWalker(document.body);
  const unseen = "script, noscript, style, [data-state=playing] #loading";
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(unseen)) continue;
    texts.push(node.data, node.ariaLabel, node.title);
  }
  return texts.filter(Boolean).join("\\n");
}"""
RANKS_LEFT_OF_SUITS = """() => {
  const found = [], texts = document.createTreeWalker(document.querySelector(".ways"), 4);
  const left = (index) => {
    const range = new Range();
    range.setStart(texts.currentNode, index);
    range.setEnd(texts.currentNode, index + 1);
    return range.getBoundingClientRect().left;
  };
  while (texts.nextNode()) {
    const suit = texts.currentNode.data.indexOf("♠");
    if (suit > 0) found.push(left(suit - 1) < left(suit));
  }
  return found;
}"""


def said(tag, message):
    use_language(language(tag))
    try:
        return _(message)
    finally:
        use_language(Language())


def english_on(page, tag):
    """The words of the English messages, but for those that the language has too."""

    def words(texts):
        return set(re.findall(r"\b[a-z]{3,}\b", FIELD.sub(" ", "\n".join(texts)).lower(), re.ASCII))

    entries = read_translation(PO_FILES[tag]).entries
    english = words(text for entry in entries for text in entry.english)
    own = words(text for entry in entries for text in entry.translated)
    return words([page.evaluate(WORDS)]) & english - own


def play_and_review(player, tag):
    def press(*messages):
        player.press(*(said(tag, message) for message in messages))
        assert english_on(player.page, tag) == set()

    expect(player.page.locator("html")).to_have_attribute("lang", tag)
    player.play(BLUNDER)
    assert player.figure("moves") > 0 and english_on(player.page, tag) == set()
    player.click_on(player.page.locator("[data-action=deal]"))
    expect(player.status.locator(".refusal")).to_be_visible()
    assert english_on(player.page, tag) == set()
    press("Undo", "Hint")
    expect(player.page.locator("#board .card.hint").first).to_be_visible()
    player.keys("y")
    press("More", "End game")
    press("End game")
    press("Review")
    expect(player.button(said(tag, "Try it again"))).to_be_visible()
    assert english_on(player.page, tag) == set()


@pytest.mark.parametrize("tag", [tag for tag in PO_FILES if tag != "ar"])
def test_a_move_a_refusal_a_hint_and_a_review_have_no_english(visit, tag):
    play_and_review(visit(FORK, locale=tag), tag)


def test_arabic_does_all_that_offline_and_keeps_the_columns_in_order(visit, host):
    player = visit(FORK, url=host.url, locale="ar-EG", service_workers="allow")
    player.page.evaluate(READY)
    host.stop()
    player.reload()
    assert player.page.get_attribute("html", "dir") == "rtl"
    places = [player.spot(column)[0] for column in range(1, 11)]
    assert places == sorted(places)
    play_and_review(player, "ar")
    assert player.page.evaluate(RANKS_LEFT_OF_SUITS) == [True, True]


@pytest.fixture
def without_python(new_context, host, complaints):
    """Opens the page in a browser with these preferences, and lets it get no further."""
    complaints.expect("^console error")

    def open_page(*preferences):
        page = new_context().new_page()
        page.add_init_script(
            f"Object.defineProperty(navigator, 'languages', {{ value: {[*preferences]} }})"
        )
        page.add_init_script("delete window.WebAssembly")
        page.goto(host.url)
        assert wait_until_started(page) == "failed"
        return page

    return open_page


@pytest.mark.parametrize(
    ("preferences", "nearest"),
    [
        (["pt-PT", "en"], "pt-BR"),
        (["es-MX"], "es"),
        (["zh-CN"], "zh-Hans"),
        (["zh-TW"], "zh-Hans"),
        (["nl-NL", "nl", "de", "en"], "de"),
        (["en-US", "de"], "en-GB"),
        (["nl"], "en-GB"),
    ],
)
def test_the_browsers_preference_gets_the_nearest_language_and_downloads_no_other(
    without_python, host, preferences, nearest
):
    page = without_python(*preferences)
    assert page.get_attribute("html", "lang") == nearest
    fetched = re.findall(r"assets/([\w-]+)-\w{16}\.js", " ".join(host.requests))
    assert PO_FILES.keys() & fetched == {nearest} - {"en-GB"}


def test_the_loading_screen_its_failures_and_the_apps_name_need_no_python(without_python):
    page = without_python("de")
    assert "WebAssembly" in page.get_by_role("alert").inner_text()
    assert english_on(page, "de") == set()
    manifest = "fetch(document.querySelector('[rel=manifest]').href).then((got) => got.json())"
    assert page.evaluate(manifest)["name"] == page.title() == said("de", "Spider Solitaire")


def test_a_language_whose_file_is_missing_leaves_english(without_python, host, site):
    del host.files[SUB_PATH + address(site, "locales/de.js")]
    page = without_python("de")
    assert (page.get_attribute("html", "lang"), page.title()) == ("en-GB", "Spider Solitaire")


def test_the_setting_overrides_the_browser_at_once_and_at_the_next_visit(visit):
    player = visit("#deal=2s-42", locale="en-US", **PHONE)
    player.press("Deal", "More", "Daily calendar")
    expect(player.dialog.get_by_role("columnheader").first).to_contain_text("Sunday")
    columns = player.columns()
    player.press("Back", "Settings", "Language", "Deutsch")
    expect(player.dialog.get_by_role("heading")).to_have_text("Sprache")
    player.keys("Escape")
    assert english_on(player.page, "de") == set()
    player.reload()
    assert (player.page.get_attribute("html", "lang"), player.columns()) == ("de", columns)
    player.press(said("de", "More"), said("de", "Daily calendar"))
    expect(player.dialog.get_by_role("columnheader").first).to_contain_text("Montag")
    player.press(said("de", "Back"), said("de", "Bring your own deal"))
    player.dialog.get_by_role("textbox").fill("AS " * 104)
    player.press(said("de", "Solve"))
    expect(player.dialog).to_contain_text("nach Zeilen oder Spalten")


@pytest.mark.parametrize(
    ("width", "height", "tags"), [(320, 568, PO_FILES), (1440, 900, ["ar"])], ids=["320", "wide"]
)
def test_no_screen_has_text_that_is_cut_off_in_any_language(new_context, width, height, tags):
    context = new_context(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page = context.new_page()
    faults = {(tag, *fault) for tag in tags for fault in misfits(page, tag, *stills())}
    assert faults == set()
    assert len(stills()[0]) > 100
