import datetime

from playwright.sync_api import expect

from spider.play.puzzle import puzzle_for
from spider.position import replay
from tests.browser.offline import visit_and_keep
from tests.browser.player import PHONE
from tests.browser.seeding import new_device
from tests.puzzles.samples import SCHEDULE, first_day_with, guess


def test_failing_and_then_solving_a_puzzle(arrive):
    date, puzzle = first_day_with(guess)
    player = arrive(new_device("Pacific/Kiritimati", f"{date} 00:05"), "#puzzle", **PHONE)
    player.shows(puzzle.position)
    player.play([guess(puzzle)])
    expect(player.page.locator(".drill")).to_contain_text("The answer needs no new card.")
    player.press("Try again")
    player.play(puzzle.line[:2])
    player.reload()
    player.shows(replay(puzzle.position, puzzle.line[:2]))
    player.play(puzzle.line[2:])
    expect(player.dialog).to_contain_text(f"Solved at par, in {puzzle.par} moves")
    player.press("Past puzzles")
    expect(player.dialog).to_contain_text("1-day streak")


def test_a_puzzle_that_was_never_opened_opens_offline(visit, host):
    first = visit_and_keep(visit, host.url)
    host.stop()
    first.page.close()
    player = visit("#puzzle", url=host.url, context=first.page.context)
    player.shows(puzzle_for(datetime.date.today(), SCHEDULE).position)
