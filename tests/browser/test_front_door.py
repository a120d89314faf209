"""What a first visit finds on the table."""

from playwright.sync_api import expect

from tests.browser.player import PHONE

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
