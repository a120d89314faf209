"""Keyboard, screen reader, and the rules that axe-core checks."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from spider.moves import Shift
from spider.position import walk
from spider.tools.site.runtime import Pin, load_pin
from tests.browser.player import BANK, PHONE, stored_line
from tests.browser.tour import screens
from tests.positions import build

AXE = Pin(
    registry="npm",
    name="axe-core",
    version="4.14.1",
    archive="axe-core-4.14.1.tgz",
    integrity="sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    files=["package/axe.min.js"],
)
FAULTS = """async () => (await axe.run({ preload: false, resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } } })).violations
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""


@cache
def axe_source():
    (source,) = load_pin(AXE).values()
    return source.decode()


@pytest.mark.parametrize(
    ("theme", "felt"), [("Light", "Green"), ("Dark", "Wine"), ("High contrast", "Blue")]
)
def test_axe_finds_nothing_on_any_screen(visit, theme, felt):
    player = visit(BANK.free(2)[0], **PHONE)
    player.page.evaluate(axe_source())
    player.press("More", "Settings", theme, felt, "Close")
    faults = {name: player.page.evaluate(FAULTS) for name in screens(player)}
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_game_is_won_by_keyboard_alone_and_every_card_turned_over_is_announced(visit):
    deal = BANK.free(1)[0]
    player, table = visit(deal, forced_colors="active"), deal.opening().table
    player.keys("Tab")
    for step in walk(deal.opening(), stored_line(deal)):
        if isinstance(move := step.move, Shift):
            fewer = ["ArrowDown"] * (table.columns[move.source].movable - move.count)
            source, target = (str((column + 1) % 10) for column in (move.source, move.target))
            player.keys(source, *fewer, "Space", target, "Space")
        else:
            player.keys("d")
        for _, card in step.turned:
            assert f"Turned over the {card.name}" in player.status.text_content()
        table = step.position.table
    assert player.state == "won"
    assert player.page.evaluate("document.activeElement.closest('dialog') !== null")
    player.keys("Escape")
    expect(player.page.locator("#board")).to_be_focused()


def test_columns_and_cards_have_names_and_hidden_cards_are_nowhere(visit):
    one = build("2S 9H | 7S 6S", "8H", suits=2, stock=1)
    other = build("9H 2S | 7S 6S", "8H", suits=2, stock=1)
    player, pages = visit(), []
    for table in (one, other):
        player.follow(table)
        pages.append(re.sub(r' data-(key|on)="[^"]*"', "", player.page.inner_html("#app")))
    assert pages[0] == pages[1]
    name = "Column 1: 2 cards face down, 7 of spades, 6 of spades."
    expect(player.page.get_by_role("group", name=name)).to_have_count(1)
    expect(player.page.get_by_role("img", name="8 of hearts")).to_have_count(1)
