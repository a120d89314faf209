"""Features that meet in an unusual order."""

import pytest

from spider.deal_ids import DealId
from spider.play.daily import daily_deal
from tests.play.devices import BANK, CHRISTMAS, WINS
from tests.positions import build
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
    desk.app.storage_changed()
    desk.draw()
    assert desk.app.screen.back is None


def test_reloading_a_finished_game_leaves_another_tabs_practice_alone():
    desk = Desk(DEAL)
    desk.press("Deal", "More", "End game", "End game")
    other = Desk(build(stock=1), device=desk.device)
    other.press("Deal")
    reloaded = Desk(device=desk.device, fragment=desk.host.fragment)
    other.app.storage_changed()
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
