"""A double tap acts once, anywhere on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import BANK, PHONE, middle, saved_game
from tests.positions import build

# Lays the dialog's Close button over a spot, whatever the layout.
CLOSE_OVER = """([x, y]) => {
  const close = document.querySelector(".dialog-head > :last-child");
  const box = close.getBoundingClientRect();
  document.getElementById("dialog").style.translate =
    `${x - box.left - box.width / 2}px ${y - box.top - box.height / 2}px`;
}"""
PUT_BACK = """document.getElementById("dialog").style.translate = "" """


@pytest.mark.parametrize("finger", [True, False], ids=["finger", "mouse"])
def test_a_double_tap_acts_once_except_on_the_controls_that_repeat(visit, finger):
    player = visit(build("4H 7S", "8S", "5H", stock=3), **PHONE)
    player.double_tap(player.spot(1), finger)
    assert player.figure("moves") == 1
    player.double_tap(middle(player.button("Deal")), finger)
    assert player.figure("moves") == 2
    player.double_tap(middle(player.button("Undo")), finger)
    assert player.figure("undos") == 2
    player.double_tap(middle(player.button("Redo")), finger)
    player.keys("u")
    assert player.figure("moves") == 4

    for beneath in (player.spot(1), middle(player.button("Deal")), middle(player.button("Undo"))):
        player.keys("?")
        player.page.evaluate(CLOSE_OVER, beneath)
        player.double_tap(beneath, finger)
        expect(player.dialog).to_have_count(0)
        player.page.evaluate(PUT_BACK)
    assert (player.figure("moves"), player.figure("undos")) == (4, 3)

    player.double_tap(middle(player.button("Pause")), finger)
    expect(player.button("Pause")).to_have_attribute("aria-pressed", "true")
    player.keys("p")

    player.double_tap(middle(player.button("More")), finger)
    expect(player.dialog.get_by_role("heading", level=2)).to_have_text("More")
    player.press("Settings")
    switch = player.dialog.get_by_role("checkbox", name="Moving in steps")
    switch.scroll_into_view_if_needed()
    player.double_tap(middle(switch), finger)
    expect(switch).to_be_checked()


def test_a_double_click_selects_a_word_and_clicks_without_a_pointer_all_count(visit):
    player = visit(BANK.free(1)[0])
    player.press("Deal")
    player.keys("Enter", "Space")
    player.button("Deal").dispatch_event("click", {"detail": 1})
    assert player.figure("moves") == 4
    player.keys("u", "u")
    for _ in range(3):  # held down
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    assert player.figure("moves") == 5

    player.press("More", "Bring your own")
    field = player.dialog.get_by_role("textbox")
    field.fill("spider solitaire")
    field.dblclick(position={"x": 80, "y": 18})
    selected = field.evaluate("f => f.value.slice(f.selectionStart, f.selectionEnd)")
    assert selected.strip() in ("spider", "solitaire")


def test_a_double_tap_on_coach_opens_it_and_does_not_ask_it(visit):
    player = visit(BANK.free(1)[0], **PHONE)
    player.press("Deal")
    player.double_tap(middle(player.button("Coach")))
    expect(player.page.locator("#notices > *")).to_be_visible()
    assert saved_game(player).hints == 0
