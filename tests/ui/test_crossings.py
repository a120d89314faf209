"""An answer that comes late, or a button that is still in reach, meets a pause or a lesson."""

import pytest

from spider.deal_ids import DealId
from tests.coach.samples import BLUNDER, FORK
from tests.play.devices import DAY
from tests.positions import STUCK
from tests.ui.tab import Tab, text_of
from tests.ui.test_help import ALL_FACE_UP
from ui.state.intents import Do

DEAL = DealId(1, 1)


def finishing():
    tab = Tab(ALL_FACE_UP)
    tab.send(Do.FINISH_WHEN_FOUND)
    return tab


def asking_for_the_next_move():
    tab = Tab(FORK)
    tab.send(Do.OPEN_COACH)
    tab.press("Show the next move")
    return tab


def going_back_to_winnable():
    tab = Tab(FORK)
    tab.play(BLUNDER)
    tab.wait(1)
    tab.work()
    tab.press("Coach", "Back to winnable")
    return tab


def reaching_a_dead_end():
    return Tab(STUCK)


def planning():
    tab = Tab(FORK, hint_style="plan")
    tab.press("Hint")
    return tab


SEARCHES = [
    finishing,
    asking_for_the_next_move,
    going_back_to_winnable,
    reaching_a_dead_end,
    planning,
]


@pytest.mark.parametrize("begin", SEARCHES)
def test_a_late_answer_about_the_game_leaves_a_lesson_alone(begin):
    tab = begin()
    tab.send(Do.FIRST_LESSON)
    before = tab.line, tab.status, tab.app.suggestion.move
    tab.wait(1)
    tab.work()
    assert (tab.line, tab.status, tab.app.suggestion.move) == before


@pytest.mark.parametrize("begin", SEARCHES)
def test_a_late_answer_moves_no_card_under_the_veil_and_does_not_lift_it(begin):
    tab = begin()
    tab.send(Do.PAUSE)
    line = tab.line
    tab.wait(1)
    tab.work()
    assert (tab.line, tab.app.play.paused) == (line, True)


def test_finish_in_a_pause_only_resumes():
    tab = Tab(ALL_FACE_UP)
    tab.work()
    tab.send(Do.PAUSE)
    tab.press("Finish")
    assert (tab.game.outcome, tab.app.play.paused) == (None, False)


def test_the_coach_asked_in_a_pause_shows_the_table_that_it_speaks_of():
    tab = asking_for_the_next_move()
    tab.work()
    tab.send(Do.PAUSE)
    tab.press("Show the next move")
    assert not tab.app.play.paused


def test_the_warning_of_an_unfinished_daily_goes_when_that_game_is_ended():
    tab = Tab(fragment="#daily")
    tab.press("Deal")
    tab.device.shift_clock(DAY)
    tab.follow("#daily")
    assert "is unfinished" in text_of(tab.page.bottom)
    tab.press("More", "Your games", "End game:", "End game", "Close")
    assert "is unfinished" not in text_of(tab.page.bottom)
