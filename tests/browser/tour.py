"""A walk through the whole page, for the checks that every screen must pass."""

from playwright.sync_api import expect

from tests.coach.samples import BLUNDER, FORK
from tests.positions import STUCK, build, run_of


def screens(player):
    """Goes to every screen, and names it."""
    yield "board"
    player.switch("Card counter")
    player.press("Deal", "Hint")
    yield "hint and card counter"
    player.press("Plan")
    yield "plan"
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
    expect(player.button("The whole game")).to_be_visible()
    # In one step, because each mistake that is found moves this button along.
    player.page.evaluate("document.querySelector('.pages .tab:last-child').click()")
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
    player.press("Deal")
    yield "refusal"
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
    player.keys("Escape")
    player.press("More", "Lessons")
    yield "lessons"
    player.press("First moves")
    yield "a lesson"
