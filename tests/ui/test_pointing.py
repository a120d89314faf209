"""Pointing at a card, or holding it, marks its rank."""

import pytest

from tests.positions import build
from tests.ui.tab import Tab
from ui.board.layout import Point
from ui.state.intents import Do
from ui.state.raw_input import Hover


@pytest.fixture
def tab():
    return Tab(build("2S | 7S 6S", "8H", "7H"))


def pointed_at(tab):
    card = tab.app.display.pointed_at.first()
    return card and str(card)


@pytest.mark.parametrize(("cell", "card"), [((0, 1), "7S"), ((0, 0), None), (None, None)])
def test_the_mouse_points_at_face_up_cards_only(tab, cell, card):
    tab.send(Hover(cell))
    assert pointed_at(tab) == card


def test_a_card_that_has_left_is_no_longer_pointed_at(tab):
    tab.send(Hover((0, 2)))
    tab.tap(1)
    assert pointed_at(tab) is None


def test_a_finger_marks_by_resting_or_dragging_but_not_by_tapping(tab):
    tab.down(tab.spot(1, 2), finger=True)
    assert pointed_at(tab) is None
    tab.wait(0.5)
    assert pointed_at(tab) == "7S"
    tab.slide(Point(200, 300))
    assert pointed_at(tab) == "7S"
    tab.send(Do.CANCEL_POINTER)
    assert pointed_at(tab) is None


def test_the_keyboards_cursor_points_once_it_has_moved(tab):
    assert pointed_at(tab) is None
    tab.keys("ArrowDown")
    assert pointed_at(tab) == "6S"


def test_a_finger_that_has_rested_to_look_moves_nothing_as_it_lifts(tab):
    tab.down(tab.spot(1), finger=True)
    tab.wait(1.6)
    tab.up(tab.spot(1))
    assert (tab.line, pointed_at(tab)) == ("", None)
