"""What a first visit finds on the table."""

from playwright.sync_api import expect

from tests.browser.player import BANK, PHONE
from tests.browser.seeding import new_device, win

NAMES = {
    "deal": "Deal",
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint",
    "restart": "Restart",
    "more": "More",
    "new": "New game",
    "daily": "Daily",
    "coach": "Coach",
}


def test_from_a_first_visit_the_daily_the_coach_and_any_new_game_are_a_few_taps_away(visit):
    player = visit(**PHONE)
    for action, name in NAMES.items():
        expect(
            player.button(name).and_(player.page.locator(f"[data-action={action}]"))
        ).to_contain_text(name)
    expect(player.button("Pause")).to_have_attribute("data-action", "pause")

    first = player.deal
    player.press("New game", "Start")
    assert (player.deal != first, player.deal.suits) == (True, 1)
    player.press("New game", "Four suits", "Start")
    assert player.deal.suits == 4
    player.press("Coach", "Can I still win")
    expect(player.page.locator("#coach")).to_contain_text("Yes")
    player.press("Daily")
    expect(player.page.locator("#title")).to_contain_text("Daily")


def test_a_streak_and_a_long_title_leave_the_bar_above_the_board_its_height(arrive):
    device = new_device()
    session = device.tab()
    session.open_daily()
    win(session)
    player = arrive(device, f"#deal={BANK.free(4)[-1]}&deal_on_empty=1")
    expect(player.button("Daily")).to_have_accessible_name("Daily, done for today, streak of 1 day")
    expect(player.page.locator("#title")).to_contain_text("house rule")
    for (width, height), most in {(360, 640): 102, (568, 260): 40, (1100, 600): 70}.items():
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.locator("#board").bounding_box()["y"] <= most, width
