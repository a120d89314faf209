"""Choosing a grade, with the real bank and the real worker."""

from playwright.sync_api import expect

from spider.deal_ids import DealId
from spider.play.dealer import Deals
from spider.tools.assets import ROOT
from spider.tools.grade_files import read_gradings
from tests.browser.player import BANK, PHONE
from tests.browser.seeding import behind_the_page, new_device


def test_a_grade_is_chosen_and_named_in_the_result_and_is_found_afresh_once_used_up(arrive):
    gradings = read_gradings(ROOT / "deals")
    player = arrive(new_device(), DealId(1, 1), **PHONE)
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
    assert not [name for name in fetched if "/1s-" in name]

    player.press("New game", "Four suits", "Hard", "Start")
    expect(player.page.locator("#title")).to_contain_text("4s-")
    assert gradings[player.deal].grade == "hard"
    player.press("Deal", "More", "End game", "End game")
    expect(player.dialog.get_by_role("row", name="Difficulty")).to_contain_text("Hard")
    player.keys("Escape")

    with behind_the_page(player) as session:
        easy = [deal.number for deal in BANK.free(1) if gradings[deal].grade == "easy"]
        session.dealer.merge(Deals({1: easy, 2: [], 4: []}, [], {}))
        session.save()
    player.press("More", "New game", "One suit", "Easy", "Start")
    expect(player.page.locator("#title")).to_contain_text("1s-")
    assert player.deal not in gradings
    player.press("Deal", "More", "End game", "End game")
    expect(player.dialog.get_by_role("row", name="Difficulty")).to_contain_text("Easy")
