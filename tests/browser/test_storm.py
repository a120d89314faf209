"""Input of every kind, in the middle of animations."""

import random

from tests.browser.player import BANK, PHONE, saved_game

PLACES = """() => [...document.querySelectorAll("#board [data-card]")].map((card) => {
  const { x, y } = card.getBoundingClientRect();
  return [card.id, Math.round(x), Math.round(y), card.textContent];
}).sort()"""
AT_REST = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  await Promise.allSettled(document.getAnimations().map((flight) => flight.finished));
  await new Promise(requestAnimationFrame);
}"""
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "Enter", "Enter", "Space", "u", "y", "h", "s", "d"]


def test_a_storm_of_input_ends_with_the_board_equal_to_the_engine(visit):
    player = visit(BANK.free(1)[0], **PHONE, reduced_motion="no-preference")
    player.switch("Moving in steps")
    page, chance = player.page, random.Random(7)

    def anywhere():
        return chance.uniform(0, 360), chance.uniform(70, 260)

    sizes = [{"width": 390, "height": 758}, {"width": 700, "height": 390}]
    actions = {
        lambda: page.touchscreen.tap(*anywhere()): 8,
        lambda: page.mouse.dblclick(*anywhere()): 3,
        lambda: player.drag(anywhere(), anywhere(), release=chance.random() < 0.8): 5,
        lambda: player.keys(chance.choice(KEYS)): 10,
        lambda: player.keys(*"uuuuyyy"): 1,
        lambda: page.set_viewport_size(chance.choice(sizes)): 1,
    }
    for action in chance.choices(list(actions), list(actions.values()), k=350):
        action()
    page.mouse.up()
    player.keys("ArrowLeft")  # closes a column that is spread out
    page.evaluate(AT_REST)

    game = saved_game(player)
    assert game.moves == player.figure("moves") > 30
    player.shows(game.position)
    assert page.locator("#flying > *, #board [data-card][opacity]").count() == 0
    places = page.evaluate(PLACES)
    player.reload()
    assert page.evaluate(PLACES) == places


def test_cards_are_animated_unless_motion_is_reduced(visit):
    deal_and_count = """() => {
      document.getElementById("deal").click();
      return document.getElementById("flying").getAnimations({ subtree: true }).length;
    }"""
    player = visit(reduced_motion="no-preference")
    assert player.page.evaluate(deal_and_count) >= 10
    player.page.evaluate(AT_REST)
    player.page.emulate_media(reduced_motion="reduce")
    assert player.page.evaluate(deal_and_count) == 0
