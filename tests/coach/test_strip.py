"""The coach during a game."""

from spider.deal_ids import DealId
from tests.coach.samples import BLUNDER, FORK
from tests.play.devices import WINS
from tests.ui.tab import Tab, nodes, text_of
from ui.features.coach import coaching

BANKED = DealId(1, 1)


def strip(tab):
    found = (node for node in nodes(tab.page.bottom) if node.attributes.get("id") == "coach")
    return " ".join(map(text_of, found))


def ask(tab):
    tab.press("More", "Can I still win?")
    tab.work()


def test_it_never_runs_unasked():
    tab = Tab(BANKED)
    tab.play(WINS[BANKED][:3])
    assert (strip(tab), tab.host.workers, tab.game.coached) == ("", [], False)


def test_it_says_that_it_sees_hidden_cards_and_counts_as_a_hint():
    tab = Tab(BANKED)
    ask(tab)
    assert "Yes, you can still win" in tab.status
    assert "Sees hidden cards; counts as a hint" in strip(tab)
    assert (tab.game.hints, tab.game.coached) == (1, True)


def test_on_the_stored_line_it_needs_no_worker():
    tab = Tab(BANKED, live_coach=True)
    assert not tab.game.coached
    for move in WINS[BANKED][:5]:
        tab.play([move])
        assert "Yes" in strip(tab)
    assert tab.host.workers == []


def test_an_answer_goes_with_its_position_and_no_new_one_comes_unasked():
    tab = Tab(FORK)
    tab.press("More", "Can I still win?")
    tab.play(BLUNDER)
    tab.work()
    assert "Yes" not in strip(tab)
    assert "lost" not in strip(tab)
    assert tab.game.hints == 1


def test_the_live_coach_follows_each_move_until_it_is_turned_off():
    tab = Tab(FORK, live_coach=True)
    tab.play(BLUNDER)
    tab.work()
    assert "No, this position is lost" in strip(tab)
    tab.press("Undo")
    tab.work()
    assert "Yes" in strip(tab)
    tab.press("Turn the live coach off")
    assert (strip(tab), tab.session.settings.live_coach) == ("", False)


def test_back_to_winnable_counts_its_undos_and_keeps_redo():
    tab = Tab(FORK)
    tab.play(BLUNDER)
    ask(tab)
    tab.press("Back to winnable")
    tab.work(until=lambda: tab.game.undos)
    assert (tab.line, tab.game.undos) == ("", 1)
    assert "Back 1 move" in tab.status
    tab.press("Redo")
    assert tab.line == BLUNDER


def test_back_to_winnable_says_so_when_there_is_nowhere_to_go():
    tab = Tab(DealId(1, 7))
    tab.play("D D D D D")
    lost = Tab(tab.game.position)
    lost.press("Hint")
    lost.play([lost.scene.stage.arrows[0].shift])
    ask(lost)
    lost.press("Back to winnable")
    lost.work()
    assert "cannot be won, even from the start" in lost.status
    assert lost.game.undos == 0


def test_its_next_moves_win_the_game():
    tab = Tab(FORK)
    ask(tab)
    while not tab.game.outcome:
        tab.press("Show the next move")
        tab.play([tab.scene.stage.arrows[0].shift])
    assert tab.game.position.won


def test_a_search_that_finds_nothing_in_time_offers_a_longer_one(monkeypatch):
    monkeypatch.setattr(coaching, "ANSWER_SECONDS", -1)
    tab = Tab(FORK)
    ask(tab)
    assert "No win found yet" in strip(tab)
    monkeypatch.setattr("ui.features.coach.consultation.LONGER_BY", -100)
    tab.press("Search longer")
    tab.work()
    assert "Yes" in strip(tab)


def test_a_search_can_be_stopped():
    tab = Tab(FORK)
    tab.press("More", "Can I still win?", "Stop")
    assert tab.has("Search longer")
    tab.work()
    assert "Yes" not in strip(tab)


def test_a_worker_that_will_not_start_is_reported():
    tab = Tab(FORK)
    tab.press("More", "Can I still win?")
    for _ in range(3):
        tab.host.workers[-1].fail()
    tab.draw()
    assert "could not start" in tab.status


def test_a_slip_of_the_key_costs_no_hint():
    tab = Tab(BANKED)
    tab.keys("c")
    assert not tab.game.coached
    tab.keys("c")
    assert "Yes" in strip(tab)
    tab.keys("c")
    assert tab.scene.stage.arrows[0].shift == WINS[BANKED][0]


def test_escape_closes_the_strip_before_it_restarts_the_deal():
    tab = Tab(BANKED)
    tab.play(WINS[BANKED][:1])
    tab.keys("c", "Escape")
    assert (strip(tab), tab.game.restarts) == ("", 0)


def test_no_way_forward_leads_to_the_coach_at_no_cost_until_it_is_asked():
    tab = Tab(FORK)
    tab.play(BLUNDER)
    tab.wait(1)
    tab.work()
    tab.press("Coach")
    assert not tab.game.coached
    tab.press("Back to winnable")
    tab.work()
    assert (tab.line, tab.game.coached) == ("", True)
