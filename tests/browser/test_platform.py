"""What only a real browser does to input: history, lost pointers, translation, a locked speaker."""

from playwright.sync_api import expect

from spider.moves import parse_line
from spider.position import replay
from spider.tools.bench.browser import wait_until_started
from tests.browser.player import BANK, PHONE, middle
from tests.positions import build

TABLE = build("2S | 7S 6S", "8H", "7H", "-", "4H 9S", "5H", stock=1)
# As Chrome does it: each text node gives way to a new one, inside two <font> elements.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((text) => !text.parentElement.closest("svg"))) {
    const [outer, inner] = [0, 1].map(() => document.createElement("font"));
    inner.append(`«${text.data}»`);
    outer.append(inner);
    text.replaceWith(outer);
  }
}"""
# As on iOS: the speaker wakes only within the tap that a finger ends where it began.
LOCK_THE_SPEAKER = """() => {
  let start, tapping = false;
  window.awake = false;
  addEventListener("touchstart", ({ touches }) => (start = touches[0].clientX), true);
  addEventListener("touchend", ({ changedTouches }) => {
    tapping = changedTouches[0].clientX === start;
    setTimeout(() => (tapping = false));
  }, true);
  Object.defineProperty(AudioContext.prototype, "state", {
    get: () => (awake ? "running" : "suspended"),
  });
  AudioContext.prototype.resume = () => (awake ||= tapping);
}"""
# As a screen reader does it in Chrome: at the element's middle, which another card may cover.
PRESS_BY_NAME = """element => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, pointerType: "mouse" };
  for (const type of ["pointerdown", "pointerup", "click"])
    element.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true, detail: 1 }));
}"""
PAPERS = """() => Object.fromEntries([...document.querySelectorAll("#board [data-card]")].map(
  (card) => [card.dataset.card, getComputedStyle(card.querySelector(".paper")).fill]))"""


def after(line):
    return replay(TABLE, parse_line(line))


def wait_for_entry(player, note):
    player.page.wait_for_function("note => history.state === note", arg=note)


def test_back_closes_what_covers_the_table_and_then_leaves(visit):
    deal = BANK.free(1)[0]
    player = visit(deal)
    page = player.page
    player.press("More", "Settings")
    page.go_back()
    expect(player.dialog).to_have_count(0)

    player.press("More", "Close")
    wait_for_entry(player, "0.0")
    player.press("More")
    player.reload()
    wait_for_entry(player, "0.0")

    player.follow(f"#deal={deal}&line=D")
    expect(page.locator(".panel")).to_be_visible()
    page.go_back()
    expect(page.locator(".panel")).to_have_count(0)
    assert page.evaluate("location.hash") == f"#deal={deal}"
    page.go_forward()
    expect(page.locator(".panel")).to_be_visible()
    player.keys("Escape")
    wait_for_entry(player, "1.0")
    page.go_back()
    page.go_back()
    assert page.url == "about:blank"
    page.go_forward()
    wait_until_started(page)
    player.shows(deal.opening())


def test_a_mouse_that_is_lost_in_any_way_puts_the_run_back(visit):
    player = visit(TABLE)
    page, mouse = player.page, player.page.mouse
    in_hand = page.locator("#hand [data-card]")

    def second_button():
        mouse.down(button="right")
        mouse.up(button="right")

    def lost_capture():
        page.evaluate("document.getElementById('board').releasePointerCapture(1)")
        mouse.move(*player.spot(2))

    def released_outside():
        mouse.move(-5, 200)
        mouse.up()

    for lose in (second_button, lost_capture, released_outside):
        x, y = player.spot(3)
        player.drag(player.spot(1), (x, y + 40), release=False)
        expect(in_hand).to_have_count(1)
        lose()
        expect(in_hand).to_have_count(0)
        mouse.up()
        player.shows(TABLE)


def test_a_screen_readers_click_and_a_foreign_keyboard_play_the_game(visit):
    player = visit(TABLE)
    card = player.page.get_by_role("img", name="7 of spades")
    card.dispatch_event("click")
    player.shows(after("1-2x2"))
    undo = {"key": "\N{CYRILLIC SMALL LETTER YA}", "code": "KeyZ"}
    player.page.dispatch_event("#board", "keydown", undo)
    card.evaluate(PRESS_BY_NAME)
    player.shows(after("1-2x2"))
    player.page.locator("[data-slot='5']").dispatch_event("click")
    player.shows(after("1-2x2 5-4"))


def test_a_translated_page_keeps_counting(visit):
    player = visit(BANK.free(1)[0])
    for moves in (1, 2):
        player.page.evaluate(TRANSLATE)
        player.keys("d")
        assert (player.figure("moves"), player.figure("deals-left")) == (moves, 5 - moves)
    expect(player.page.locator("#undo")).to_contain_text("«Undo»")


def test_a_speaker_that_a_drag_could_not_unlock_is_unlocked_by_the_next_tap(visit):
    player = visit(TABLE, **PHONE)
    player.switch("Sound")
    player.reload()
    player.page.evaluate(LOCK_THE_SPEAKER)
    start, end = player.spot(1), player.spot(3)
    player.touch("Start", start)
    player.touch("Move", end)
    player.touch("End")
    assert (player.figure("moves"), player.page.evaluate("awake")) == (1, False)
    player.page.touchscreen.tap(*player.spot(5))
    assert player.page.evaluate("awake")


def test_pause_takes_the_cards_out_of_the_page_and_of_its_stored_picture(visit):
    player = visit(TABLE, **PHONE)
    page = player.page
    player.keys("p")
    expect(page.locator("#board .card")).to_have_count(0)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    (picture,) = (v for k, v in page.evaluate("({...localStorage})").items() if "preview" in k)
    assert '"parts":[]' in picture
    player.double_tap(middle(page.locator("[data-slot='5']")))
    player.shows(TABLE)


def test_a_long_press_or_a_right_click_on_undo_offers_longer_steps_and_undoes_nothing(visit):
    player = visit(TABLE, **PHONE)
    player.play("1-2x2 5-4 D")
    undo = middle(player.button("Undo"))
    for press, release in (
        (lambda: player.touch("Start", undo), lambda: player.touch("End")),
        (lambda: player.drag(undo, undo, release=False), player.page.mouse.up),
        (lambda: player.page.mouse.click(*undo, button="right"), lambda: None),
    ):
        player.keys("?", "Escape")
        player.page.wait_for_timeout(310)
        press()
        expect(player.dialog).to_contain_text("Undo further")
        release()
        expect(player.dialog).to_contain_text("Undo further")
        assert player.figure("undos") == 0
    player.press("To before the last card")
    player.shows(TABLE)
    assert player.figure("undos") == 1


def test_pointing_at_a_card_marks_the_others_of_its_rank(visit):
    player = visit(TABLE, has_touch=True)
    plain = player.page.evaluate(PAPERS)
    player.page.mouse.move(*player.spot(3))
    papers = player.page.evaluate(PAPERS)
    assert [card for card in papers if papers[card] != plain[card]] == ["7S"]
    player.page.mouse.move(1, 1)
    assert player.page.evaluate(PAPERS) == plain

    player.click(5)
    player.page.mouse.move(*player.spot(3))
    expect(player.page.locator("#board")).to_have_attribute("data-rank", "7")
    player.page.mouse.move(1, 1)
    player.page.touchscreen.tap(*player.spot(1))
    assert player.page.get_attribute("#board", "data-rank") is None
