import pytest

from spider.play.settings import TapMode
from tests.positions import build
from tests.ui.tab import Tab
from ui.state.raw_input import Key

TABLE = build("2S | 9H 7S 6S 5S", "8S", "7H", "6H", stock=1)


@pytest.fixture
def tab():
    return Tab(TABLE)


def test_left_and_right_wrap_round(tab):
    tab.keys("ArrowLeft")
    assert tab.marks("cursor") == {(10, 1)}
    tab.keys("ArrowRight")
    assert tab.marks("cursor") == {(1, 3)}


def test_up_and_down_stay_within_the_movable_run(tab):
    tab.keys(*["ArrowDown"] * 5)
    assert tab.marks("cursor") == {(1, 1)}
    tab.keys(*["ArrowUp"] * 5)
    assert tab.marks("cursor") == {(1, 3)}


def test_with_moving_in_steps_up_takes_a_mixed_stack():
    tab = Tab(build("9H 8S", "TS", "-"), move_in_steps=True)
    tab.keys("ArrowUp", "Enter")
    assert tab.line == "1-3 1-2 3-2"


def test_enter_does_what_a_tap_would(tab):
    tab.keys("ArrowDown", "Enter")
    assert tab.line == "1-3x2"
    tab = Tab(TABLE, tap_mode=TapMode.SELECT)
    tab.keys("Enter", "ArrowRight", "Enter")
    assert tab.line == "1-2x3"


def test_space_picks_up_and_puts_down(tab):
    tab.keys(" ", "ArrowDown", "ArrowDown", "4", " ")
    assert tab.line == "1-4"


def test_escape_puts_cards_back_and_only_then_restarts(tab):
    tab.keys("d", " ", "Escape")
    assert (tab.line, tab.marks("held")) == ("D", set())
    tab.wait(1)
    tab.keys("Escape")
    assert tab.line == ""
    assert "Undo takes the Restart back" in tab.status


def test_in_a_dialog_escape_only_closes_it_and_letters_do_nothing(tab):
    tab.keys("d", "?", "u", "Escape")
    assert (tab.line, tab.screen) == ("D", None)


def test_a_held_down_escape_does_not_go_on_to_restart(tab):
    tab.keys("d", "?", "Escape")
    tab.keys("Escape", repeat=True)
    assert tab.line == "D"


@pytest.mark.parametrize("undo", [Key("u"), Key("U"), Key("z"), Key("Z", command=True)])
@pytest.mark.parametrize("redo", [Key("Y"), Key("y", command=True), Key("Z", True, shift=True)])
def test_undo_and_redo(tab, undo, redo):
    tab.keys("D")
    assert tab.keys(undo.name, command=undo.command)
    assert tab.line == ""
    assert tab.keys(redo.name, command=redo.command, shift=redo.shift)
    assert tab.line == "D"


@pytest.mark.parametrize("name", ["d", "n", "h", "u", "s", "1", "ArrowLeft"])
def test_the_browsers_own_shortcuts_are_left_alone(tab, name):
    assert not tab.keys(name, command=True)
    assert not tab.keys(name, alt=True)
    assert tab.game.position == TABLE


def test_off_the_board_enter_and_space_belong_to_the_buttons(tab):
    assert not any(tab.keys(name, on_board=False) for name in ("Enter", " "))


def test_a_screen_reader_hears_the_cursor_a_whole_column_and_what_a_move_turned_over():
    tab = Tab(build("4H 2S | 7S 6S", "8S"))
    tab.keys("ArrowDown")
    assert "Column 1: 6 of spades, on the 7 of spades." in tab.status
    tab.keys("s")
    assert "Column 1: 2 cards face down, 7 of spades, 6 of spades." in tab.status
    tab.keys("ArrowUp", "Enter")
    assert "7 of spades down to 6 of spades from column 1 to column 2." in tab.status
    assert "Turned over the 2 of spades in column 1." in tab.status
    tab.keys("t")
    assert "Top cards: 2 of spades, 6 of spades" in tab.status


def test_an_escape_within_a_second_of_another_never_restarts(tab):
    tab.keys("d", "?")
    for _ in range(4):
        tab.keys("Escape")
        tab.wait(0.9)
    assert tab.line == "D"
    tab.wait(0.2)
    tab.keys("Escape", repeat=True)
    assert tab.line == "D"


@pytest.mark.parametrize("name", ["n", "F2"])
def test_new_game(tab, name):
    assert tab.keys(name)
    assert tab.game.deal_id


@pytest.mark.parametrize(
    ("name", "code", "shift", "meaning"),
    [
        ("\N{CYRILLIC SMALL LETTER VE}", "KeyD", False, "d"),
        ("\N{CYRILLIC CAPITAL LETTER YA}", "KeyZ", True, "z"),
        ("?", "Digit7", True, "?"),  # Russian
        ("\N{GREEK SMALL LETTER ETA}", "KeyH", False, "h"),
        ("\N{ARABIC LETTER YEH}", "KeyD", False, "d"),
        ("\N{ARABIC QUESTION MARK}", "Slash", True, "?"),
        ("é", "Digit2", False, "2"),  # AZERTY
        ("à", "Digit0", False, "0"),
        ("2", "Digit2", True, "2"),
        ("z", "KeyW", False, "z"),
        ("w", "KeyZ", False, "w"),
        ("d", "KeyH", False, "d"),  # Dvorak
        (";", "KeyZ", False, ";"),
        ("à", "KeyZ", False, "à"),  # BÉPO
        ("!", "Digit1", True, "!"),
    ],
)
def test_a_key_means_its_latin_letter_or_digit_and_failing_that_its_place(
    name, code, shift, meaning
):
    assert Key(name, shift=shift, code=code).meaning == meaning


def test_a_russian_keyboard_deals_undoes_and_leaves_the_browsers_shortcuts_alone(tab):
    assert not tab.keys("\N{CYRILLIC SMALL LETTER VE}", code="KeyD", command=True)
    tab.keys("\N{CYRILLIC SMALL LETTER VE}", code="KeyD")
    assert tab.line == "D"
    tab.keys("\N{CYRILLIC SMALL LETTER YA}", code="KeyZ", command=True)
    assert tab.line == ""
