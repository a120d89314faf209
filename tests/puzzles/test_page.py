import pytest

from spider.deal_ids import DealId
from spider.fair.hints import ideas
from spider.play.puzzle import PuzzleGoal, puzzle_for
from spider.position import replay
from tests.play.devices import CHRISTMAS, DAY, Device
from tests.puzzles.samples import PUZZLES, SCHEDULE, first_day_with, guess, longer_way
from tests.ui.tab import Tab, text_of
from ui.features.puzzle.clues import aim, opening

TODAYS = puzzle_for(CHRISTMAS, SCHEDULE)


def on_the_day_of(wanted):
    """A tab at the first puzzle that is as wanted."""
    date, puzzle = first_day_with(wanted)
    device = Device()
    device.set_clock(f"{date} 12:00")
    return Tab(device=device, fragment="#puzzle"), puzzle


def solve(tab, line):
    tab.play(line)
    tab.wait(2)
    return text_of(tab.page.dialog)


def strip(tab):
    return text_of(tab.page.bottom)


@pytest.mark.parametrize("way", [(), ("More",), ("More", "Daily calendar")])
def test_it_is_found_from_the_table_the_menu_and_the_calendar_and_leaves_the_game_alone(way):
    tab = Tab(fragment="#daily")
    tab.app.status.clear()
    tab.draw()
    game = tab.game
    tab.press(*way, "Today’s puzzle")
    assert (tab.table, tab.host.fragment) == (TODAYS.position.table, "#puzzle")
    solve(tab, TODAYS.line)
    tab.press("Back to the game")
    assert (tab.game, tab.panel, tab.has("Today’s puzzle")) == (game, None, False)


def test_it_is_not_offered_over_a_game_under_way():
    tab = Tab(DealId(1, 1))
    tab.press("Deal")
    assert not tab.has("Today’s puzzle")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Asia/Kathmandu", "Pacific/Pago_Pago"])
@pytest.mark.parametrize("time", ["00:00", "23:59"])
def test_a_date_has_the_same_puzzle_in_every_zone(zone, time):
    device = Device(zone=zone)
    device.set_clock(f"{CHRISTMAS} {time}")
    assert Tab(device=device, fragment="#puzzle").table == TODAYS.position.table


@pytest.mark.parametrize("goal", PuzzleGoal)
def test_par_earns_the_star_and_the_share_text_gives_no_move_away(goal):
    tab, puzzle = on_the_day_of(lambda puzzle: puzzle.goal is goal)
    assert f"Par is {puzzle.par} moves." in strip(tab)
    assert f"Solved at par, in {puzzle.par} moves" in solve(tab, puzzle.line)
    tab.press("Share")
    title, _task, verdict, link = tab.host.shared[0].splitlines()
    assert title.startswith("Spider puzzle, ")
    assert verdict == f"★ Solved at par, in {puzzle.par} moves"
    assert link == f"{tab.host.address}#puzzle={tab.session.today}"
    assert tab.session.ledger.empty


def test_a_longer_way_counts_and_par_can_still_be_made_with_undone_moves_not_counted():
    tab, puzzle = on_the_day_of(longer_way)
    assert f"Solved in {puzzle.par + 2} moves" in solve(tab, longer_way(puzzle))
    tab.press("Try for par")
    tab.play(puzzle.line[:1])
    assert f"Moves: 1 · Par: {puzzle.par}" in strip(tab)
    tab.press("Undo")
    assert "Solved at par" in solve(tab, puzzle.line)


def test_a_new_card_is_allowed_but_called_needless():
    tab, puzzle = on_the_day_of(guess)
    tab.play([guess(puzzle)])
    assert "The answer needs no new card." in strip(tab)
    assert tab.app.play.accepts_input()
    tab.press("Try again")
    assert (tab.table, tab.has("Try again")) == (puzzle.position.table, False)


def test_a_dead_end_is_told():
    def by_hints(puzzle):
        position, line = puzzle.position, ()
        while advice := ideas(position.table):
            position, line = replay(position, advice[0].line), line + advice[0].line
        return line

    told = []
    for chosen in [each for each in PUZZLES if each.goal is PuzzleGoal.RUN][:6]:
        tab, puzzle = on_the_day_of(chosen.__eq__)
        tab.app.play.move(by_hints(puzzle))
        tab.wait(1)
        tab.work()
        told.append("It cannot be done from here." in strip(tab) and tab.has("Try again"))
    assert any(told)


def test_every_puzzle_has_a_nudge_that_names_a_card_on_the_table():
    for puzzle in PUZZLES:
        assert bool(aim(puzzle)[0]) == (puzzle.goal is not PuzzleGoal.WIN)
        assert ("run on K" in aim(puzzle)[0]) == (puzzle.goal is PuzzleGoal.RUN)
        assert opening(puzzle)[1].column == puzzle.line[0].source


def test_a_nudge_comes_before_the_answer_and_is_owned_up_to():
    tab, first = Tab(fragment="#puzzle"), TODAYS.line[0]
    assert not tab.has("Show the answer")
    tab.play([first])
    tab.press("Hint", "Show the first move")
    assert tab.marks("hint") == {(first.source + 1, first.count)}
    assert "in column" in tab.status and text_of(tab.overlay) == "12345678910"
    assert tab.has("Show the answer")
    assert "With a nudge" in solve(tab, TODAYS.line)


def test_the_answer_asks_first_leads_to_the_goal_and_is_no_solution():
    tab = Tab(fragment="#puzzle")
    tab.press("Hint", "Show the answer", "Cancel", "Show the answer", "Show the answer")
    tab.tap(TODAYS.line[0].source + 1, TODAYS.line[0].count)
    tab.press("Undo", *["Next move"] * TODAYS.par, "Result")
    assert "Answer seen" in text_of(tab.page.dialog)
    tab.press("Try again")
    assert "Answer seen" in solve(tab, TODAYS.line)


def test_a_reload_keeps_the_moves_even_after_midnight():
    tab = Tab(fragment="#puzzle")
    tab.play(TODAYS.line[:2])
    assert Tab(device=tab.device, reloaded=tab).table == tab.table
    tab.device.wait(DAY / 2 + 60)
    tab.draw()
    later = Tab(device=tab.device, reloaded=tab)
    solve(later, TODAYS.line[2:])
    later.press("Past puzzles")
    assert "1-day streak" in text_of(later.page.dialog)


def test_one_that_is_left_untouched_overnight_gives_way_to_the_new_days():
    tab, past = Tab(fragment="#puzzle"), Tab(fragment="#puzzle=2026-12-24")
    for each in (tab, past):
        each.device.shift_clock(DAY)
        each.wait(20)
    puzzle = puzzle_for(tab.session.today, SCHEDULE)
    assert (tab.table, tab.host.fragment) == (puzzle.position.table, "#puzzle")
    assert "Streak1" in solve(tab, puzzle.line)
    assert past.host.fragment == "#puzzle=2026-12-24"


def test_past_puzzles_stay_open_and_future_ones_do_not():
    tab = Tab(fragment="#puzzle=2026-12-26")
    assert (tab.table, "is not open" in tab.status) == (TODAYS.position.table, True)
    tab.press("Past puzzles")
    assert not tab.has("26 December")
    tab.press("Previous month", "30 November")
    assert (tab.table, tab.host.fragment) == (PUZZLES[0].position.table, "#puzzle=2026-11-30")
    assert "solved on its day" in solve(tab, PUZZLES[0].line)
    tab.follow("#puzzle=2026-02-30")
    assert "cannot be opened" in tab.status


@pytest.mark.parametrize("answer", [None, "<html>Sign in to this network</html>\n" * 500])
def test_a_failed_fetch_says_so_and_can_be_tried_again(answer):
    tab = Tab()
    tab.host.fetch = lambda _asset, done: done(answer)
    tab.follow("#puzzle")
    assert (tab.panel, "could not be loaded" in tab.status) == (None, True)
    del tab.host.fetch
    tab.press("Try again")
    assert tab.table == TODAYS.position.table
