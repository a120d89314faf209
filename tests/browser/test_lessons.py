"""Every lesson can be finished by touch, and by keyboard alone."""

from playwright.sync_api import expect

from spider.moves import DEAL
from tests.browser.player import PHONE
from ui.features.lessons.course import lessons


def test_every_lesson_by_touch(visit):
    player = visit(**PHONE)
    opening = player.columns()
    player.press("Learn")
    for number, lesson in enumerate(lessons(), 1):
        player.shows(lesson.start)
        player.press("Hint")
        for move in lesson.way:
            if move == DEAL:
                player.button("Deal").tap()
            else:
                player.click(move.source + 1, move.count, finger=True)
        expect(player.page.locator(".drill")).to_contain_text(lesson.moral)
        player.press("Next lesson" if number < len(lessons()) else "Back to the game")
    assert (player.columns(), player.figure("moves")) == (opening, 0)


def test_every_lesson_by_keyboard(visit):
    player = visit()
    player.button("Learn").focus()
    player.keys("Enter")
    for lesson in lessons():
        player.keys("h")
        for move in lesson.way:
            player.keys(*(["d"] if move == DEAL else [str(move.source + 1), "Enter"]))
        expect(player.status).to_contain_text(lesson.moral)
        player.keys("Enter")
    expect(player.page.locator(".drill")).to_have_count(0)
