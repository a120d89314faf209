import pytest

from spider.play.settings import TapMode
from tests.positions import build
from tests.ui.desk import Desk
from ui.board.keys import Key

TABLE = build("2S | 9H 7S 6S 5S", "8S", "7H", "6H", stock=1)


@pytest.fixture
def desk():
    return Desk(TABLE)


def test_left_and_right_wrap_round(desk):
    desk.keys("ArrowLeft")
    assert desk.marks("cursor") == {(10, 1)}
    desk.keys("ArrowRight")
    assert desk.marks("cursor") == {(1, 3)}


def test_up_and_down_stay_within_the_movable_run(desk):
    desk.keys(*["ArrowDown"] * 5)
    assert desk.marks("cursor") == {(1, 1)}
    desk.keys(*["ArrowUp"] * 5)
    assert desk.marks("cursor") == {(1, 3)}


def test_with_moving_in_steps_up_takes_a_mixed_stack():
    desk = Desk(build("9H 8S", "TS", "-"), move_in_steps=True)
    desk.keys("ArrowUp", "Enter")
    assert desk.line == "1-3 1-2 3-2"


def test_enter_does_what_a_tap_would(desk):
    desk.keys("ArrowDown", "Enter")
    assert desk.line == "1-3x2"
    desk = Desk(TABLE, tap_mode=TapMode.SELECT)
    desk.keys("Enter", "ArrowRight", "Enter")
    assert desk.line == "1-2x3"


def test_space_picks_up_and_puts_down(desk):
    desk.keys(" ", "ArrowDown", "ArrowDown", "4", " ")
    assert desk.line == "1-4"


def test_escape_puts_cards_back_and_only_then_restarts(desk):
    desk.keys("d", " ", "Escape")
    assert (desk.line, desk.marks("held")) == ("D", set())
    desk.keys("Escape")
    assert desk.line == ""
    assert "Redo brings the moves back" in desk.status


def test_in_a_dialog_escape_only_closes_it_and_letters_do_nothing(desk):
    desk.keys("d", "?", "u", "Escape")
    assert (desk.line, desk.app.screen) == ("D", None)


def test_a_held_down_escape_does_not_go_on_to_restart(desk):
    desk.keys("d", "?", "Escape")
    desk.keys("Escape", repeat=True)
    assert desk.line == "D"


@pytest.mark.parametrize("undo", [Key("u"), Key("U"), Key("z"), Key("Z", command=True)])
@pytest.mark.parametrize("redo", [Key("Y"), Key("y", command=True), Key("Z", True, shift=True)])
def test_undo_and_redo(desk, undo, redo):
    desk.keys("D")
    assert desk.app.keyboard.press(undo, on_board=True)
    assert desk.line == ""
    assert desk.app.keyboard.press(redo, on_board=True)
    assert desk.line == "D"


@pytest.mark.parametrize("name", ["d", "n", "h", "u", "s", "1", "ArrowLeft"])
def test_the_browsers_own_shortcuts_are_left_alone(desk, name):
    assert not desk.keys(name, command=True)
    assert not desk.keys(name, alt=True)
    assert desk.game.position == TABLE


def test_off_the_board_enter_and_space_belong_to_the_buttons(desk):
    assert not any(desk.app.keyboard.press(Key(name), on_board=False) for name in ("Enter", " "))


def test_a_screen_reader_hears_the_cursor_a_whole_column_and_what_a_move_turned_over():
    desk = Desk(build("4H 2S | 7S 6S", "8S"))
    desk.keys("ArrowDown")
    assert "Column 1: 6 of spades, on the 7 of spades." in desk.status
    desk.keys("s")
    assert "Column 1: 2 cards face down, 7 of spades, 6 of spades." in desk.status
    desk.keys("ArrowUp", "Enter")
    assert "7 of spades down to 6 of spades from column 1 to column 2." in desk.status
    assert "Turned over the 2 of spades in column 1." in desk.status
    desk.keys("t")
    assert "Top cards: 2 of spades, 6 of spades" in desk.status
