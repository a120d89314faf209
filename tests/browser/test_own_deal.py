"""Bring your own deal, and `#table=` links."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from spider.deal_ids import DealId
from spider.formats import to_deal_text
from tests.browser.player import PHONE
from tests.formats.programs import IN_TEXT, MIDGAME, windows, windows_xml
from tests.formats.samples import DEAL, FILE, JSON, TEXT, solvitaire, with_line
from tests.positions import build, run_of

MARKUP = "<u>oops"
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "deal.json"));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector("#board").dispatchEvent(drop);
}"""


def test_a_deal_can_be_typed_chosen_dropped_numbered_and_solved(visit):
    player = visit(DealId(2, 42), **PHONE)
    page, field = player.page, player.dialog.get_by_role("textbox")

    player.press("More", "Bring your own deal")
    field.press_sequentially("dnh")  # keys of the game, which must stay in the field
    expect(field).to_have_value("dnh")
    field.fill(with_line(4, MARKUP))
    player.press("Play")
    expect(player.dialog).to_contain_text(f"Line 4: “{MARKUP}” is not a card")
    assert page.locator("u").count() == 0
    field.fill(TEXT.replace("S", "♠\ufe0f").replace("T", "１０"))
    player.press("Play")
    player.shows(DEAL)

    chosen = DealId(2, 1, "pysol").opening()
    player.press("More", "Bring your own deal")
    with page.expect_file_chooser() as chooser:
        player.press("Choose a file")
    content = to_deal_text(chosen).replace("\n", "\r\n").encode("utf-16")
    chooser.value.set_files({"name": "deal.txt", "mimeType": "text/plain", "buffer": content})
    expect(field).to_have_value(to_deal_text(chosen))
    player.press("Play")
    player.shows(chosen)

    page.evaluate(DROP, IN_TEXT["KPat"][0])
    expect(player.dialog).to_contain_text("onto empty columns")
    with page.expect_file_chooser() as chooser:
        player.press("Choose a file")
    chooser.value.set_files({"name": "a", "mimeType": "", "buffer": windows(windows_xml(MIDGAME))})
    expect(field).to_have_value(to_deal_text(MIDGAME))
    page.evaluate(DROP, json.dumps(solvitaire(DEAL)))
    expect(player.dialog).to_contain_text("Four suits · 5 deals left")
    field.fill("")
    page.evaluate(DROP, repr(FILE).replace("]", ",]"))  # which only json5 can read
    expect(player.dialog).to_contain_text("Four suits · 5 deals left")
    field.fill(to_deal_text(build(run_of("S", 13, 2), "AS", *"-" * 8)))
    player.press("Solve")
    expect(page.locator("#board [data-card]")).to_have_count(0)
    player.keys("Escape")
    player.shows(chosen)

    player.press("More", "Bring your own deal", "PySolFC", "Four suits")
    field.fill("0")
    field.press("Enter")
    expect(player.dialog).to_contain_text("whole numbers from 1")
    field.fill("32000")
    field.press("Enter")
    expect(player.dialog).to_have_count(0)
    assert player.deal == DealId(4, 32000, "pysol")
    player.shows(player.deal.opening())


def test_the_marks_lie_under_the_text_however_its_lines_wrap(visit):
    player = visit(viewport={"width": 320, "height": 568})
    player.press("More", "Bring your own deal")
    field, copy = player.dialog.get_by_role("textbox"), player.page.locator(".editor .copy")
    for text in (TEXT, json.dumps(FILE), json.dumps(FILE, separators=",:"), JSON):
        field.fill(text.replace("KC", "7S", 1))
        player.press("Play")
        expect(copy.locator("mark")).to_have_text(["7S"] * 3)
        height = "area => { area.style.height = 0; const { scrollHeight } = area;"
        height += " area.style.height = ''; return scrollHeight }"
        assert abs(field.evaluate(height) - copy.bounding_box()["height"]) < 3

    field.fill(TEXT)
    field.press("Control+End")
    field.press_sequentially("\n\n# the end")
    assert field.evaluate("area => area.scrollTop") == 0
    expect(copy.locator("div").last).to_be_in_viewport()


def test_a_table_link_opens_as_practice_and_a_bad_one_is_explained(visit):
    player = visit(f"#table={quote(JSON)}")
    player.shows(DEAL)
    expect(player.page.locator("body")).to_contain_text("Practice")
    player.press("Deal")
    player.reload()
    assert player.figure("moves") == 1

    player.follow(f"#table={quote(with_line(2, MARKUP))}")
    expect(player.status).to_contain_text(f"line 2: “{MARKUP}” is not a card")
    assert player.page.locator("u").count() == 0
    assert player.figure("moves") == 1

    player.follow("#table=" + "-%0A" * 10)
    expect(player.status).to_contain_text("no cards")
    assert (player.state, player.figure("moves")) == ("playing", 1)
