"""Features that meet in an unusual order."""

import pytest

from spider.deal_ids import DealId
from spider.play.backup import read_backup, write_backup
from spider.play.daily import daily_deal
from spider.play.importing import import_backup
from spider.play.links import make_fragment
from tests.play.devices import BANK, CHRISTMAS, WINS
from tests.positions import STUCK, build
from tests.ui.tab import Tab
from tests.ui.test_help import ALL_FACE_UP
from ui.state.intents import Do, Solve

DEAL = DealId(1, 1)


def test_a_spread_column_closes_when_a_playback_moves_on():
    tab = Tab(ALL_FACE_UP)
    tab.work()
    tab.press("Finish")
    tab.keys("s")
    tab.wait(1)
    assert (tab.page.state, tab.scene.lift) == ("won", None)


def test_solving_a_deal_that_waits_in_another_slot_counts_as_coaching_there():
    tab = Tab(DEAL)
    tab.play(WINS[DEAL][:3])
    tab.follow("#daily")
    tab.send(Solve(DEAL))
    assert not tab.game.coached
    tab.keys("Escape")
    tab.press("More", "Your games", "One suit")
    assert (tab.game.coached, tab.game.hints) == (True, 1)


def test_solving_todays_daily_before_opening_it_counts_as_coaching():
    tab = Tab(DEAL)
    tab.send(Solve(daily_deal(BANK, CHRISTMAS)))
    tab.follow("#daily")
    assert tab.game.coached


def test_finish_pressed_while_the_page_loads_finishes_and_costs_no_hint():
    tab = Tab(ALL_FACE_UP)
    tab.send(Do.FINISH_WHEN_FOUND)
    tab.work()
    assert (tab.game.outcome, tab.game.hints) == ("won", 0)


def test_a_press_of_finish_outlasts_a_slow_search():
    tab = Tab(ALL_FACE_UP)
    tab.work()
    tab.play("5-4")
    tab.press("Finish")
    tab.wait(1.5)
    tab.work()
    assert tab.game.outcome == "won"


def test_a_loss_can_be_taken_back_after_passing_over_the_next_deal():
    tab = Tab(DEAL)
    tab.press("Deal", "More", "New game", "Start", "New game")
    tab.keys("n")
    tab.press("Take it back")
    assert (tab.game.deal_id, tab.line, tab.session.records(1).played) == (DEAL, "D", 0)


def test_no_way_leads_back_to_the_result_of_a_game_that_has_left_the_table():
    tab = Tab(DEAL)
    tab.press("Deal", "More", "End game", "End game", "Records")
    Tab(device=tab.device).press("New game")
    tab.app.play.catch_up()
    tab.draw()
    assert tab.screen.back is None


def test_reloading_a_finished_game_leaves_another_tabs_practice_alone():
    tab = Tab(DEAL)
    tab.press("Deal", "More", "End game", "End game")
    other = Tab(build(stock=1), device=tab.device)
    other.press("Deal")
    reloaded = Tab(device=tab.device, fragment=tab.host.fragment)
    other.app.play.catch_up()
    assert (reloaded.game.deal_id, other.line, other.game.under_way) == (DEAL, "D", True)


@pytest.mark.parametrize("laps", [1, 3])
def test_cycling_between_ways_in_steps_counts_only_the_longest(laps):
    tab = Tab(build("KS 9H 8S 7H 6S 5H", "TS", "9D", *"---"), move_in_steps=True)
    tab.tap(1, 4)
    lengths = {len(tab.game.line)}
    for _ in range(4 * laps):
        tab.tap(tab.game.line[-1].target + 1, 4)
        lengths.add(len(tab.game.line))
    assert len(lengths) > 1
    assert tab.game.moves == max(lengths)


def test_no_update_is_offered_while_a_result_is_unsaved():
    tab = Tab(DEAL)
    tab.device.store.blocked = True
    tab.send(Do.OFFER_UPDATE)
    tab.press("Deal", "More", "End game", "End game", "Close")
    assert not tab.has("Update")


def test_the_clock_stands_still_behind_a_replay():
    tab = Tab(DEAL)
    tab.press("Deal")
    tab.follow(make_fragment(DealId(1, 2), WINS[DealId(1, 2)]))
    tab.wait(5)
    tab.keys("Escape")
    tab.wait(2)
    assert tab.session.seconds == 2


def test_a_plan_that_was_asked_for_is_not_shown_over_a_replay():
    tab = Tab(DEAL, hint_style="plan")
    tab.press("Hint")
    tab.follow(make_fragment(DealId(1, 2), WINS[DealId(1, 2)]))
    said = tab.status
    tab.work()
    assert (tab.status, tab.app.suggestion.move) == (said, None)


def test_at_midnight_an_unplayed_daily_changes_and_says_so():
    tab = Tab(fragment="#daily")
    tab.device.set_clock("2026-12-26 00:00:01")
    tab.press("Deal")
    assert (tab.line, tab.game.date.day, "new day" in tab.status) == ("", 26, True)


def test_an_import_does_not_set_the_live_coach_on_a_game_under_way():
    backup = write_backup(Tab(live_coach=True, sound=True).session)
    tab = Tab(DEAL)
    tab.press("Deal")
    import_backup(tab.session, read_backup(backup.encode()))
    tab.draw()
    assert (tab.session.settings.sound, tab.game.coached) == (True, False)


def test_hint_agrees_with_no_way_forward_and_costs_nothing_there():
    tab = Tab(STUCK)
    tab.wait(1)
    tab.work()
    tab.press("Hint")
    assert (tab.scene.stage.arrows, tab.game.hints) == ((), 0)


def test_the_morning_after_a_daily_offers_todays():
    tab = Tab(fragment="#daily")
    tab.press("Deal", "More", "End game", "End game")
    assert not tab.has("Today")
    tab.device.set_clock("2026-12-26 08:00")
    tab = Tab(device=tab.device, fragment=tab.host.fragment)
    tab.press("Today’s daily")
    assert (tab.game.mode, tab.game.date.day) == ("daily", 26)
