"""Keyboard, screen reader, and the rules that axe-core checks."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from spider.moves import Shift
from spider.position import walk
from spider.tools.site.runtime import Pin, load_pin
from tests.browser.player import BANK, PHONE, stored_line
from tests.coach.samples import BLUNDER, FORK
from tests.positions import STUCK, build, run_of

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


def screens(player):
    """Goes to every screen, and names it."""
    yield "board"
    player.switch("Card counter")
    player.press("Deal", "Hint")
    yield "hint and card counter"
    player.press("Pause")
    yield "pause"
    player.keys("p", "b")
    yield "longer Undo steps"
    player.press("Close")
    player.press("More")
    yield "More"
    for name in (
        "New game",
        "Your games",
        "Settings",
        "How to play",
        "Daily calendar",
        "Bring your own",
    ):
        player.press(name)
        player.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        yield name
        player.press("Back")
    player.press("End game")
    yield "question"
    player.press("End game")
    yield "loss"
    player.press("Review")
    player.press("The whole game")
    yield "review"
    player.press("Point of no return")
    expect(player.button("Try from here")).to_be_visible()
    yield "point of no return"
    player.keys("Escape")
    player.press("More", "Watch")
    expect(player.page.get_by_role("slider")).to_be_visible()
    yield "solution"
    player.keys("Escape")
    player.press("More", "Records")
    yield "records"
    player.press("Backup")
    yield "backup"
    player.keys("Escape", "?")
    yield "keys"
    player.follow(STUCK)
    player.wait_for("stuck")
    yield "no way forward"
    player.press("More", "Can I still win")
    yield "coach"
    player.follow(FORK)
    player.play(BLUNDER)
    player.press("More", "End game", "End game", "Review")
    expect(player.button("Try it again")).to_be_visible()
    yield "costly decision"
    player.press("Try it again")
    yield "try it again"
    player.press("Close", "Close", "More", "Your mistakes")
    yield "Your mistakes"
    player.press("Back", "History")
    yield "History"
    player.press("Practice")
    yield "a finished game"
    player.keys("Escape")
    player.follow(build(run_of("S", 13, 2), "AS", *"--------"))
    player.click(2)
    yield "win"


@pytest.mark.parametrize("theme", ["Light", "Dark", "High contrast"])
def test_axe_finds_nothing_on_any_screen(visit, theme):
    player = visit(BANK.free(2)[0], **PHONE)
    player.page.evaluate(axe_source())
    player.press("More", "Settings", theme, "Close")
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
