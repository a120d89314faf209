"""The layout, from the smallest phone to a large desktop."""

from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spider.position import walk
from spider.tools.assets import ROOT
from tests.browser.player import BANK, PHONE
from tests.browser.tour import screens
from tests.play.devices import lines_in
from tests.positions import SITUATIONS

SIZES = [(320, 568), (360, 640), (390, 844), (844, 390), (768, 1024), (1440, 900), (2560, 1440)]
LOW = [(667, 300), (568, 260)]
ROOMY = [(320, 568), (390, 844), (768, 1024), (1280, 720), (1440, 900)]
# Sizes, each with its sizes of text. The last is the one in which the tour goes on.
TIGHT_SPOTS = {(667, 300): (100, 200), (768, 1024): (200,), (320, 568): (200, 100)}
MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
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
    buttons: shown("[data-action]").map((each) => ({ ...box(each), id: each.dataset.action })),
    above: shown("#top dd[id], #foundations").map(box),
    scrolls: page.scrollWidth > innerWidth || page.scrollHeight > innerHeight,
  };
}"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    return player.page.evaluate(MEASURE)


@cache
def tallest_in_the_bank():
    def positions():
        for path in (ROOT / f"deals/{part}.txt" for part in BANK.numbers):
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
        found = resize(player, width, height)
        check_fit(found, width, height)
        assert not any(card["covered"] for card in found["cards"])
        buttons = {button["id"]: button for button in found["buttons"]}
        assert ("redo" in buttons) == (width >= 340)
        assert (buttons.keys() >= {"new", "daily", "coach"}) == (width >= 360)
        card = min(found["cards"], key=lambda card: card["font"] or 999)
        if width == 390:
            assert (card["width"] >= 34, card["height"] >= 48, card["font"] >= 15) == (True,) * 3
        if width >= 1440:
            assert card["width"] >= width / 14
        if (width, height) == (844, 390):
            assert buttons["new"]["right"] <= found["board"]["left"]
            assert buttons["deal"]["left"] >= found["board"]["right"]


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


def test_on_every_screen_nothing_is_cut_off_or_overlaps_even_at_twice_the_text_size(visit):
    player, faults = visit(BANK.free(4)[0], **PHONE), {}
    player.switch("Large print")
    for screen in screens(player):
        for size, percents in TIGHT_SPOTS.items():
            player.page.set_viewport_size({"width": size[0], "height": size[1]})
            for percent in percents:
                player.page.evaluate(f"document.documentElement.style.fontSize = '{percent}%'")
                faults[screen, size, percent] = player.page.evaluate(MISFITS)
    assert {where: found for where, found in faults.items() if found} == {}


def test_ranks_are_big_on_a_tablet_and_bigger_in_large_print(visit):
    def smallest_ranks():
        sizes = []
        for size in ((390, 844), (768, 1024)):
            cards = resize(player, *size)["cards"]
            assert not any(card["covered"] for card in cards)
            sizes.append(min(card["font"] for card in cards if card["font"]))
        return sizes

    player = visit(tallest_in_the_bank())
    phone, tablet = smallest_ranks()
    assert (phone >= 15, tablet >= 30) == (True, True)
    player.switch("Large print")
    phone, tablet = smallest_ranks()
    assert (phone >= 22, tablet >= 40) == (True, True)


def test_the_counter_a_hint_and_the_coach_take_spare_room_and_leave_the_cards_their_size(visit):
    def widths():
        return {size: resize(player, *size)["cards"][0]["width"] for size in (*LOW, *ROOMY)}

    player = visit(BANK.free(4)[0])
    player.press("Deal")
    bare = widths()
    player.switch("Card counter")
    player.press("Coach", "Hint")
    assert widths() == bare
    for size in LOW:
        found = resize(player, *size)
        check_fit(found, *size)
        assert not any(card["covered"] for card in found["cards"])
        assert player.page.evaluate(MISFITS) == []
