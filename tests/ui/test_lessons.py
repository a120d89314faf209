"""Lessons are played on the real board, and touch no game."""

import pytest

from spider.deal_ids import DealId
from spider.moves import DEAL
from spider.position import play, replay
from spider.rules import legal_moves
from tests.ui.tab import Tab, text_of
from ui.features.lessons.course import lessons

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)


def in_lesson(title, tab=None):
    tab = tab or Tab(DealId(1, 1))
    tab.press("More", "Lessons", title)
    return tab


def solved(tab):
    return "Well done" in text_of(tab.page.bottom)


@each_lesson
def test_the_way_that_a_lesson_shows_is_a_shortest_one(lesson):
    assert lesson.reached(replay(lesson.start, lesson.way).table)
    reached = {lesson.start}
    for _ in range(min(len(lesson.way) - 1, 3)):
        reached |= {play(p, move).position for p in reached for move in legal_moves(p.table)}
    assert not any(lesson.reached(position.table) for position in reached)


@each_lesson
def test_tapping_what_the_arrow_marks_finishes_a_lesson_and_leaves_the_game_alone(lesson):
    tab = Tab(DealId(1, 1))
    tab.press("Deal")
    in_lesson(lesson.title, tab).press("Hint")
    game, seconds = tab.game, tab.session.seconds
    for move, why in lesson.way.items():
        assert (why in tab.status, solved(tab)) == (True, False)
        tab.press("Deal") if move == DEAL else tab.tap(move.source + 1, move.count)
    assert solved(tab)
    tab.press("Back to the game")
    assert (tab.game, tab.session.seconds, tab.scene.stage.table) == (
        game,
        seconds,
        game.position.table,
    )
    assert Tab(device=tab.device).game.line == game.line


def test_any_way_to_the_goal_counts_and_is_remembered():
    tab = in_lesson("A whole run")
    tab.play("4-3x3 3-2x6 2-1x9")
    assert solved(tab)
    later = Tab(device=tab.device)
    later.press("More", "Lessons")
    assert [name for name, _ in later.buttons() if "Finished" in name] == ["A whole run Finished"]


def test_a_missed_goal_stops_the_lesson_until_it_is_tried_again():
    tab = in_lesson("Build in suit")
    tab.play("1-2 2-3")
    missed = tab.table
    tab.play("3-2")
    assert (tab.table, solved(tab)) == (missed, False)
    tab.press("Restart")
    tab.play("1-3 3-4x2")
    assert solved(tab)


def test_a_hint_off_the_lessons_way_goes_back_to_the_start_and_costs_the_game_nothing():
    tab = in_lesson("An empty column")
    start = tab.table
    tab.play("2-3")
    tab.keys("h", "c", "c")
    assert (tab.table, str(tab.scene.stage.arrows[0].shift)) == (start, "1-3")
    assert (tab.game.hints, tab.game.coached) == (0, False)


def test_a_first_visit_offers_the_first_lesson_which_offers_large_print():
    tab = Tab()
    assert tab.panel is None
    tab.press("Learn", "Large print")
    assert (tab.panel.lesson.name, tab.session.settings.large_print) == ("first-moves", True)
    tab.keys("Escape")
    assert (tab.panel, tab.game.untouched) == (None, True)
