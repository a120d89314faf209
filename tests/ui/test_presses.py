"""A double tap acts once, and no click without a press is lost."""

import pytest

from ui.board.layout import Point
from ui.state.presses import Click, Pressed, Presses

SPOT = Point(100, 100)


@pytest.fixture
def presses():
    return Presses()


def tap(presses, time, repeater="", point=SPOT, lasting=0.05):
    pressed = presses.down(1, point, time, repeater)
    presses.up(1, point, time + lasting)
    return pressed, presses.click(time + lasting)


ACTS, IGNORED = (Pressed.AFRESH, Click.OF_A_PRESS), (Pressed.IN_VAIN, Click.SPENT)


@pytest.mark.parametrize(
    ("gap", "across", "second"), [(0.29, 19, IGNORED), (0.31, 0, ACTS), (0.01, 20, ACTS)]
)
def test_a_second_press_on_the_same_spot_within_300_ms_is_ignored(presses, gap, across, second):
    assert tap(presses, 0, lasting=0.2) == ACTS
    assert tap(presses, 0.2 + gap, point=Point(100 + across, 100)) == second


def test_a_trembling_finger_acts_once(presses):
    assert [tap(presses, n * 0.2) for n in range(4)] == [ACTS, IGNORED, IGNORED, IGNORED]


def test_a_control_that_repeats_takes_every_press(presses):
    assert {tap(presses, n * 0.1, "undo")[1] for n in range(4)} == {Click.OF_A_PRESS}


@pytest.mark.parametrize(("first", "then"), [("", "undo"), ("", "board"), ("hint", "")])
def test_nothing_that_has_just_come_under_the_finger_takes_the_press(presses, first, then):
    tap(presses, 0, first)
    assert (tap(presses, 0.1, then), tap(presses, 0.2, then)) == (IGNORED, IGNORED)


def test_a_drag_is_not_the_first_of_two_taps(presses):
    presses.down(1, SPOT, 0)
    presses.up(1, Point(200, 100), 0.1)
    assert tap(presses, 0.2) == ACTS


def test_a_click_without_a_press_counts_even_straight_after_a_double_tap(presses):
    tap(presses, 0)
    tap(presses, 0.1)
    assert presses.click(0.2) is Click.BARE


def test_a_press_whose_click_never_came_does_not_swallow_a_later_one(presses):
    presses.down(1, SPOT, 0)
    presses.spend()
    presses.up(1, SPOT, 0.1)
    assert presses.click(1) is Click.BARE


def test_a_dialog_that_opens_under_a_press_does_not_get_its_click(presses):
    presses.down(1, SPOT, 0)
    presses.interrupt()
    presses.up(1, SPOT, 1)
    assert presses.click(1) is Click.SPENT
