"""The coach during a game."""

from spider.deal_ids import DealId
from tests.coach.samples import BLUNDER, FORK
from tests.play.devices import WINS
from tests.ui.desk import Desk, nodes, text_of
from ui.coach import coaching

BANKED = DealId(1, 1)


def strip(desk):
    found = (node for node in nodes(desk.page.bottom) if node.attributes.get("id") == "coach")
    return " ".join(map(text_of, found))


def ask(desk):
    desk.press("More", "Can I still win?")
    desk.work()


def test_it_never_runs_unasked():
    desk = Desk(BANKED)
    desk.play(WINS[BANKED][:3])
    assert (strip(desk), desk.host.workers, desk.game.coached) == ("", [], False)


def test_it_says_that_it_sees_hidden_cards_and_counts_as_a_hint():
    desk = Desk(BANKED)
    ask(desk)
    assert "Yes, you can still win" in desk.status
    assert "Sees hidden cards; counts as a hint" in strip(desk)
    assert (desk.game.hints, desk.game.coached) == (1, True)


def test_on_the_stored_line_it_needs_no_worker():
    desk = Desk(BANKED, live_coach=True)
    assert not desk.game.coached
    for move in WINS[BANKED][:5]:
        desk.play([move])
        assert "Yes" in strip(desk)
    assert desk.host.workers == []


def test_an_answer_goes_with_its_position_and_no_new_one_comes_unasked():
    desk = Desk(FORK)
    desk.press("More", "Can I still win?")
    desk.play(BLUNDER)
    desk.work()
    assert "Yes" not in strip(desk)
    assert "lost" not in strip(desk)
    assert desk.game.hints == 1


def test_the_live_coach_follows_each_move_until_it_is_turned_off():
    desk = Desk(FORK, live_coach=True)
    desk.play(BLUNDER)
    desk.work()
    assert "No, this position is lost" in strip(desk)
    desk.press("Undo")
    desk.work()
    assert "Yes" in strip(desk)
    desk.press("Turn the live coach off")
    assert (strip(desk), desk.app.settings.live_coach) == ("", False)


def test_back_to_winnable_counts_its_undos_and_keeps_redo():
    desk = Desk(FORK)
    desk.play(BLUNDER)
    ask(desk)
    desk.press("Back to winnable")
    desk.work(until=lambda: desk.game.undos)
    assert (desk.line, desk.game.undos) == ("", 1)
    assert "Back 1 move" in desk.status
    desk.press("Redo")
    assert desk.line == BLUNDER


def test_back_to_winnable_says_so_when_there_is_nowhere_to_go():
    desk = Desk(DealId(1, 7))
    desk.play("D D D D D")
    lost = Desk(desk.game.position)
    lost.press("Hint")
    lost.play([lost.scene.stage.arrows[0].shift])
    ask(lost)
    lost.press("Back to winnable")
    lost.work()
    assert "cannot be won, even from the start" in lost.status
    assert lost.game.undos == 0


def test_its_next_moves_win_the_game():
    desk = Desk(FORK)
    ask(desk)
    while not desk.game.outcome:
        desk.press("Show the next move")
        desk.play([desk.scene.stage.arrows[0].shift])
    assert desk.game.position.won


def test_a_search_that_finds_nothing_in_time_offers_a_longer_one(monkeypatch):
    monkeypatch.setattr(coaching, "ANSWER_SECONDS", -1)
    desk = Desk(FORK)
    ask(desk)
    assert "No win found yet" in strip(desk)
    monkeypatch.setattr("ui.coach.consultation.LONGER_BY", -100)
    desk.press("Search longer")
    desk.work()
    assert "Yes" in strip(desk)


def test_a_search_can_be_stopped():
    desk = Desk(FORK)
    desk.press("More", "Can I still win?", "Stop")
    assert desk.has("Search longer")
    desk.work()
    assert "Yes" not in strip(desk)


def test_a_worker_that_will_not_start_is_reported():
    desk = Desk(FORK)
    desk.press("More", "Can I still win?")
    for _ in range(3):
        desk.host.workers[-1].fail()
    desk.draw()
    assert "could not start" in desk.status


def test_a_slip_of_the_key_costs_no_hint():
    desk = Desk(BANKED)
    desk.keys("c")
    assert not desk.game.coached
    desk.keys("c")
    assert "Yes" in strip(desk)
    desk.keys("c")
    assert desk.scene.stage.arrows[0].shift == WINS[BANKED][0]


def test_escape_closes_the_strip_before_it_restarts_the_deal():
    desk = Desk(BANKED)
    desk.play(WINS[BANKED][:1])
    desk.keys("c", "Escape")
    assert (strip(desk), desk.game.restarts) == ("", 0)


def test_no_way_forward_leads_to_the_coach_at_no_cost_until_it_is_asked():
    desk = Desk(FORK)
    desk.play(BLUNDER)
    desk.wait(1)
    desk.work()
    desk.press("Coach")
    assert not desk.game.coached
    desk.press("Back to winnable")
    desk.work()
    assert (desk.line, desk.game.coached) == ("", True)
