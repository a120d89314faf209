"""A game in another app, in the real page."""

import re

from playwright.sync_api import expect

from spider.deal_ids import DealId
from spider.moves import DEAL, Shift
from tests.browser.player import PHONE, middle, seen
from tests.other_app import OtherApp

SMALLEST = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
FOUR_SUITS = DealId(4, 7).opening()
QUICKLY_PLANNED = DealId(2, 3).opening()  # Plan wins it, with little searching

# What the page suggests, once Plan has answered.
_ADVICE = """() => {
  const { textContent } = document.querySelector("#status");
  if (document.documentElement.dataset.state === "won") return { won: true };
  return /Chances|Next:/.test(textContent) && {
    words: textContent,
    lit: [...document.querySelectorAll("#board [data-card].hint")].map(card => card.dataset.column),
  };
}"""


def key(player, card):
    return player.page.locator(f"[data-pick='{card}']")


def tops(position):
    return [column.up[-1] for column in position.table.columns]


def test_an_opening_is_entered_in_under_30_taps_and_a_run_in_one_slide(visit):
    player = visit(**SMALLEST)
    names = ("More", "Stuck in another app", "Four suits", "Enter the cards", "Follow this game")
    player.page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)")
    player.press(*names[:-1])
    for card in tops(FOUR_SUITS):
        expect(key(player, card)).to_be_in_viewport(ratio=1)
        player.page.touchscreen.tap(*middle(key(player, card)))
    player.press(names[-1])
    player.shows(FOUR_SUITS)
    assert player.page.evaluate("taps") == 15

    player.press(*names[:3], "Under way")
    expect(player.button("Enter the cards")).to_be_in_viewport(ratio=1)
    player.press("Enter the cards")
    player.page.wait_for_timeout(300)  # the sheet has come to rest
    player.touch("Start", middle(key(player, "QD")))
    for card in ("9D", "5D"):
        player.touch("Move", middle(key(player, card)))
    player.touch("End")
    player.reload()
    expect(player.page.locator(".card-row [aria-pressed]")).to_have_text(
        ["Q", "J", "10", "9", "8", "7", "6", "5"]
    )


def test_an_opening_is_entered_by_keyboard_alone(visit):
    player = visit()

    def reach(name):
        for _ in range(40):
            if player.button(name).first.evaluate("button => button === document.activeElement"):
                return player.keys("Enter")
            player.keys("Tab")
        raise AssertionError(f"Tab does not reach {name}")

    for name in ("More", "Stuck in another app", "Four suits", "Enter the cards"):
        reach(name)
    player.page.keyboard.type(" ".join(map(str, tops(FOUR_SUITS))).lower().replace("t", "10"))
    player.keys("Enter")
    player.shows(FOUR_SUITS)


def test_a_whole_game_is_followed_to_a_win_by_plan(visit):
    other = OtherApp(QUICKLY_PLANNED)
    player = visit(other.link, **PHONE)
    page, questions = player.page, 0
    player.press("More", "Settings", "Plan", "Close")
    while (move := advised(player)) is not None:
        first_deal = move == DEAL and other.position.table.deals_left == 5
        player.move(move)
        other.play(move)
        while question := page.evaluate("document.querySelector('.asking p')?.textContent"):
            card, questions = other.shows(question), questions + 1
            if first_deal and "column 1?" in question:
                card = card._replace(suit="SH".replace(card.suit, ""))
            if first_deal and "column 6?" in question:
                player.reload()
                expect(page.locator(".asking p")).to_have_text(question)
            page.keyboard.type(str(card).lower()) if questions % 4 else key(player, card).tap()
        if first_deal:
            assert player.columns() != seen(other.position.table)
            player.press("Correct a card", "Column 1:")
            player.click_on(key(player, tops(other.position)[0]))
            expect(player.status).to_contain_text("Every move still stands")
        player.shows(other.position)
    assert player.state == "won" and questions > 85
    assert not (other.position.stock or other.position.table.face_down)


def advised(player):
    """Plan's next move. None once the game is won, as it is when Hint has turned into Finish."""
    advice = player.page.evaluate(_ADVICE)
    if not advice:
        player.keys("h")
        advice = player.page.wait_for_function(_ADVICE).json_value()
    if "won" in advice:
        return None
    if not advice["lit"]:
        return DEAL
    source, target = re.findall(r"from column (\d+) to column (\d+)", advice["words"])[-1]
    return Shift(int(source) - 1, int(target) - 1, advice["lit"].count(source))
