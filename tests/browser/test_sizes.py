"""The layout, from the smallest phone to a large desktop."""

import pytest
from playwright.sync_api import expect

from spider.position import walk
from spider.tools.assets import ROOT
from tests.browser.player import BANK, PHONE
from tests.play.devices import lines_in
from tests.positions import SITUATIONS

SIZES = [(320, 568), (360, 640), (390, 844), (844, 390), (768, 1024), (1440, 900), (2560, 1440)]
COLUMN_OF_44 = SITUATIONS[-1]["position"]

MEASURE = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const box = (element) => element.getBoundingClientRect().toJSON();
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => box(e).width);
  const cards = shown("#board [data-card]").map((card) => {
    const { column, row } = card.dataset, rank = card.querySelector(".rank");
    const over = document.querySelector(`[data-column="${column}"][data-row="${+row + 1}"]`);
    return {
      ...box(card),
      font: rank && parseFloat(getComputedStyle(rank).fontSize),
      covered: Boolean(rank && over && rank.y.baseVal[0].value > box(over).top - box(card).top),
    };
  });
  const page = document.documentElement;
  return {
    cards,
    board: box(document.getElementById("board")),
    buttons: shown("#controls button").map((button) => ({ ...box(button), id: button.id })),
    above: shown("#top dd, #foundations").map(box),
    scrolls: page.scrollWidth > innerWidth || page.scrollHeight > innerHeight,
  };
}"""


def tallest_in_the_bank():
    def positions():
        for path in sorted((ROOT / "deals").glob("*.txt")):
            for deal, line in lines_in(path).items():
                yield from (step.position for step in walk(deal.opening(), line))

    return max(positions(), key=lambda p: max(column.height for column in p.table.columns))


def check_fit(found, width, height):
    end = min(height, 758) if width in (360, 390) else height
    assert not found["scrolls"]
    for box in (*found["cards"], *found["buttons"], *found["above"]):
        assert 0 <= box["left"] < box["right"] <= width
        assert 0 <= box["top"] < box["bottom"] <= end
    assert all(card["bottom"] <= found["board"]["bottom"] for card in found["cards"])
    assert all(min(button["width"], button["height"]) >= 40 for button in found["buttons"])


@pytest.mark.parametrize(
    "start",
    [lambda: BANK.free(4)[0], tallest_in_the_bank, lambda: COLUMN_OF_44],
    ids=["opening", "tallest in the bank", "44 cards"],
)
def test_every_column_and_control_is_on_the_screen_and_readable(visit, start):
    player = visit(start())
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        found = player.page.evaluate(MEASURE)
        check_fit(found, width, height)
        assert not any(card["covered"] for card in found["cards"])
        assert ("redo" in {button["id"] for button in found["buttons"]}) == (width >= 340)
        card = min(found["cards"], key=lambda card: card["font"] or 999)
        if width == 390:
            assert (card["width"] >= 34, card["height"] >= 48, card["font"] >= 15) == (True,) * 3
        if width >= 1440:
            assert card["width"] >= width / 14
        if (width, height) == (844, 390):
            assert all(button["left"] >= found["board"]["right"] for button in found["buttons"])


def test_the_column_of_44_can_be_played_and_read_on_the_smallest_phone(visit):
    player = visit(COLUMN_OF_44, **PHONE | {"viewport": {"width": 320, "height": 568}})
    x, y = player.spot(1, 3)
    player.drag((x, y), (x + 40, y), release=False)
    assert player.page.locator("#hand [data-card]").count() == 3
    player.page.mouse.up()
    assert player.page.locator(".fold-count").count() > 0

    player.touch("Start", player.spot(1, 2))
    expect(player.page.locator("#hand .rank")).to_have_count(39)
    player.touch("End")
    check_fit(player.page.evaluate(MEASURE), 320, 568)
    player.click(5)
    player.shows(COLUMN_OF_44)

    player.press("Deal", "Undo", "More", "Redo")
    assert player.figure("moves") == 2


def test_the_left_handed_layout_and_hiding_the_clock_and_score(visit):
    player = visit(**PHONE)
    player.switch("Left-handed")
    player.switch("Hide clock")
    player.reload()
    assert player.button("Deal").bounding_box()["x"] < 20
    assert [player.page.is_visible(f"#{name}") for name in ("moves", "clock", "score")] == [
        True,
        False,
        False,
    ]


def test_text_at_twice_the_size_still_fits(visit):
    player = visit(**PHONE)
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    check_fit(player.page.evaluate(MEASURE), 390, 758)
    player.press("Deal")
    for screen in (
        ("More",),
        ("Settings",),
        ("Back", "New game"),
        ("Back", "Your games"),
        ("Back", "Records"),
        ("Back", "Daily calendar"),
        ("Back", "How to play"),
        ("Back", "End game", "End game"),
    ):
        player.press(*screen)
        body = player.page.locator(".dialog-body")
        assert body.evaluate("body => body.scrollWidth <= body.clientWidth"), screen
