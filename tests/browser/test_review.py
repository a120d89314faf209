"""Losing, being shown why, trying again, and meeting that decision the next day."""

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.seeding import new_device, set_clock
from tests.coach.samples import BLUNDER, FORK

WINNING = "1-10 1-2x12 2-3x12 3-4x12 4-5x12 5-6x12 6-7x12 7-10x12 8-1 8-9 1-8 9-1x2 9-1 8-1x2 1-8x5"


def test_a_loss_is_reviewed_tried_again_and_met_again_the_next_day(arrive):
    player = arrive(new_device(), FORK, **PHONE)
    says = player.page.locator("#bottom section")
    player.play(BLUNDER)
    player.wait_for("stuck")
    player.press("End game", "End game")
    expect(player.dialog).to_contain_text("Move 1 cut your chances")
    player.press("Review")
    expect(player.page.locator("#board .arrow")).to_have_count(2)
    player.shows(FORK)

    player.press("Try it again")
    expect(player.page.locator("#board .arrow")).to_have_count(0)
    player.play(BLUNDER)
    expect(says).to_contain_text("There is a better way.")
    player.press("Try again")
    player.play(WINNING)
    expect(says).to_contain_text("That’s right!")

    set_clock(player, "2026-12-26 08:00")
    player.reload()
    player.press("Close", "More", "Your mistakes 1 to try again today", "Start")
    player.shows(FORK)
    player.play(WINNING)
    player.press("Done")
    expect(player.dialog).to_contain_text("All put right")
