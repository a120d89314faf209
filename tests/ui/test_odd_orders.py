"""Features that meet in an unusual order."""

import pytest

from spider.deal_ids import DealId
from spider.play.backup import import_backup, read_backup, write_backup
from spider.play.daily import daily_deal
from spider.play.links import make_fragment
from tests.play.devices import BANK, CHRISTMAS, WINS
from tests.positions import STUCK, build
from tests.ui.desk import Desk
from tests.ui.test_help import ALL_FACE_UP

DEAL = DealId(1, 1)


def test_a_spread_column_closes_when_a_playback_moves_on():
    desk = Desk(ALL_FACE_UP)
    desk.work()
    desk.press("Finish")
    desk.keys("s")
    desk.wait(1)
    assert (desk.page.state, desk.scene.lift) == ("won", None)


def test_solving_a_deal_that_waits_in_another_slot_counts_as_coaching_there():
    desk = Desk(DEAL)
    desk.play(WINS[DEAL][:3])
    desk.follow("#daily")
    desk.app.coach.solve(DEAL)
    assert not desk.game.coached
    desk.keys("Escape")
    desk.press("More", "Back to your game")
    assert (desk.game.coached, desk.game.hints) == (True, 1)


def test_solving_todays_daily_before_opening_it_counts_as_coaching():
    desk = Desk(DEAL)
    desk.app.coach.solve(daily_deal(BANK, CHRISTMAS))
    desk.follow("#daily")
    assert desk.game.coached


def test_finish_pressed_while_the_page_loads_finishes_and_costs_no_hint():
    desk = Desk(ALL_FACE_UP)
    desk.app.endgame.finish_when_found()
    desk.work()
    assert (desk.game.outcome, desk.game.hints) == ("won", 0)


def test_a_press_of_finish_outlasts_a_slow_search():
    desk = Desk(ALL_FACE_UP)
    desk.work()
    desk.play("5-4")
    desk.press("Finish")
    desk.wait(1.5)
    desk.work()
    assert desk.game.outcome == "won"


def test_a_loss_can_be_taken_back_after_passing_over_the_next_deal():
    desk = Desk(DEAL)
    desk.press("Deal", "More", "New deal", "New deal")
    desk.keys("n")
    desk.press("Take it back")
    assert (desk.game.deal_id, desk.line, desk.session.records(1).played) == (DEAL, "D", 0)


def test_no_way_leads_back_to_the_result_of_a_game_that_has_left_the_table():
    desk = Desk(DEAL)
    desk.press("Deal", "More", "End game", "End game", "Records")
    Desk(device=desk.device).press("New deal")
    desk.app.catch_up()
    desk.draw()
    assert desk.app.screen.back is None


def test_reloading_a_finished_game_leaves_another_tabs_practice_alone():
    desk = Desk(DEAL)
    desk.press("Deal", "More", "End game", "End game")
    other = Desk(build(stock=1), device=desk.device)
    other.press("Deal")
    reloaded = Desk(device=desk.device, fragment=desk.host.fragment)
    other.app.catch_up()
    assert (reloaded.page.state, other.line) == ("lost", "D")


@pytest.mark.parametrize("laps", [1, 3])
def test_cycling_between_ways_in_steps_counts_only_the_longest(laps):
    desk = Desk(build("KS 9H 8S 7H 6S 5H", "TS", "9D", *"---"), move_in_steps=True)
    desk.tap(1, 4)
    lengths = {len(desk.game.line)}
    for _ in range(4 * laps):
        desk.tap(desk.game.line[-1].target + 1, 4)
        lengths.add(len(desk.game.line))
    assert len(lengths) > 1
    assert desk.game.moves == max(lengths)


def test_no_update_is_offered_while_a_result_is_unsaved():
    desk = Desk(DEAL)
    desk.device.store.blocked = True
    desk.app.updates.offer()
    desk.press("Deal", "More", "End game", "End game", "Close")
    assert not desk.has("Update")


def test_the_clock_stands_still_behind_a_replay():
    desk = Desk(DEAL)
    desk.press("Deal")
    desk.follow(make_fragment(DealId(1, 2), WINS[DealId(1, 2)]))
    desk.wait(5)
    desk.keys("Escape")
    desk.wait(2)
    assert desk.session.seconds == 2


def test_a_plan_that_was_asked_for_is_not_shown_or_charged_over_a_replay():
    desk = Desk(DEAL, hint_style="plan")
    desk.press("Hint")
    desk.follow(make_fragment(DealId(1, 2), WINS[DealId(1, 2)]))
    desk.work()
    assert desk.game.hints == 0


def test_at_midnight_an_unplayed_daily_changes_and_says_so():
    desk = Desk(fragment="#daily")
    desk.device.set_clock("2026-12-26 00:00:01")
    desk.press("Deal")
    assert (desk.line, desk.game.date.day, "new day" in desk.status) == ("", 26, True)


def test_an_import_does_not_set_the_live_coach_on_a_game_under_way():
    backup = write_backup(Desk(live_coach=True, sound=True).session)
    desk = Desk(DEAL)
    desk.press("Deal")
    import_backup(desk.session, read_backup(backup.encode()))
    desk.draw()
    assert (desk.session.settings.sound, desk.game.coached) == (True, False)


def test_hint_agrees_with_no_way_forward_and_costs_nothing_there():
    desk = Desk(STUCK)
    desk.wait(1)
    desk.work()
    desk.press("Hint")
    assert (desk.scene.stage.arrows, desk.game.hints) == ((), 0)


def test_the_morning_after_a_daily_offers_todays():
    desk = Desk(fragment="#daily")
    desk.press("Deal", "More", "End game", "End game")
    assert not desk.has("Today")
    desk.device.set_clock("2026-12-26 08:00")
    desk = Desk(device=desk.device, fragment=desk.host.fragment)
    desk.press("Today’s daily")
    assert (desk.game.mode, desk.game.date.day) == ("daily", 26)
