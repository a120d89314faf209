import pytest

from tests.positions import SITUATIONS, build
from tests.ui.tab import Tab
from ui.board.layout import Point
from ui.state.intents import Do
from ui.state.raw_input import PointerDown

TABLE = build("2S | 7S", "4H", "8H", "8S", "4S", stock=1)


@pytest.fixture
def tab():
    return Tab(TABLE)


def beside(point, across=0, down=0):
    return Point(point.x + across, point.y + down)


def test_a_drag_begins_after_eight_pixels(tab):
    start = tab.spot(1)
    tab.drag(start, beside(start, down=7), release=False)
    assert tab.scene.lift is None
    tab.drag(start, beside(start, down=8), release=False)
    assert tab.scene.lift.offset == (0, 8)


def test_under_a_finger_the_run_rides_above_it(tab):
    tab.drag(tab.spot(1), beside(tab.spot(1), down=50), finger=True, release=False)
    assert tab.scene.lift.offset == (0, 22)


def test_legal_columns_light_up_and_the_one_aimed_at_stands_out(tab):
    tab.drag(tab.spot(1), tab.spot(4), release=False)
    assert (tab.marks("target"), tab.marks("aimed")) == ({(3, 1)}, {(4, 1)})


@pytest.mark.parametrize(
    ("column", "across", "down", "line"),
    [
        (3, 0, 450, "1-3"),  # far below the column's cards
        (3, -30, 0, "1-3"),  # mostly over an illegal neighbour
        (3, 17, 0, "1-3"),
        (3, 22, 0, "1-4"),
        (4, 30, -20, "1-4"),
    ],
)
def test_a_drop_lands_on_the_legal_column_that_it_overlaps_most(tab, column, across, down, line):
    tab.drag(tab.spot(1), beside(tab.spot(column), across, down))
    assert tab.line == line


def test_a_drop_on_an_illegal_column_glides_back_and_says_why(tab):
    tab.drag(tab.spot(1), tab.spot(2))
    assert (tab.line, tab.scene.lift) == ("", None)
    assert "Wrong rank" in tab.status


def test_a_run_put_back_a_little_off_does_not_slip_onto_a_legal_neighbour():
    tab = Tab(build("7S", "8S"))
    tab.drag(tab.spot(1), beside(tab.spot(1), across=7, down=40))
    assert tab.line == ""


def test_a_drop_back_home_or_off_the_board_is_no_refusal(tab):
    for end in (beside(tab.spot(1), down=200), beside(tab.spot(3), down=900)):
        tab.drag(tab.spot(1), end)
        assert (tab.line, tab.marks("fault")) == ("", set())


@pytest.mark.parametrize(
    "interruption",
    [
        lambda app: app.intents.send(Do.CANCEL_POINTER),
        lambda app: app.intents.send(PointerDown(2, Point(200, 200), 0, finger=True)),
        lambda app: app.resize(760, 330),
        lambda app: app.set_visible(False),
    ],
    ids=["cancelled pointer", "second finger", "resize", "hidden tab"],
)
def test_an_interrupted_drag_loses_nothing(tab, interruption):
    end = tab.spot(3)
    tab.drag(tab.spot(1), end, finger=True, release=False)
    interruption(tab.app)
    for pointer in (1, 2):
        tab.up(end, pointer)
    tab.draw()
    assert (tab.game.position, tab.scene.lift) == (TABLE, None)


def test_a_key_that_changes_the_position_ends_the_drag(tab):
    end = tab.spot(3)
    tab.drag(tab.spot(1), end, release=False)
    tab.keys("d")
    tab.up(end)
    assert tab.line == "D"


def test_a_slow_tap_on_a_short_column_is_still_a_tap(tab):
    tab.down(tab.spot(1), finger=True)
    tab.wait(1)
    tab.up(tab.spot(1))
    assert tab.line == "1-4"


@pytest.mark.parametrize(("count", "dragged"), [(3, True), (4, False)])
def test_after_a_long_press_movable_cards_can_still_be_dragged(count, dragged):
    tab = Tab(SITUATIONS[-1]["position"])
    start = tab.spot(1, count)
    tab.down(start, finger=True)
    tab.wait(1)
    tab.slide(beside(start, across=20))
    assert tab.scene.lift.spread is not dragged


def wobble(tab, start, *slides, seconds=0.2):
    tab.wait(0.4)
    tab.down(start, finger=True)
    for down in slides:
        tab.slide(beside(start, down=down))
    tab.wait(seconds)
    tab.up(beside(start, down=slides[-1]))


@pytest.mark.parametrize(
    ("slides", "seconds", "line"),
    [
        ((9,), 0.2, "1-4"),
        ((16,), 0.2, "1-4"),
        ((40, 5), 0.2, "1-4"),
        ((17,), 0.2, ""),
        ((40, 5), 1, ""),
    ],
)
def test_a_quick_press_that_ends_within_16_pixels_is_a_tap(tab, slides, seconds, line):
    wobble(tab, tab.spot(1), *slides, seconds=seconds)
    assert (tab.line, tab.scene.lift) == (line, None)


def test_a_tap_that_wobbles_still_cycles(tab):
    tab.tap(1)
    wobble(tab, tab.spot(4), 12)
    assert (tab.line, tab.game.moves) == ("1-3", 1)


@pytest.mark.parametrize("count", [1, 2], ids=["a movable card", "a face-down card"])
def test_a_tap_that_wobbles_still_places_the_held_run(count):
    tab = Tab(build("7S", "2S | 8H"), tap_mode="select")
    tab.tap(1)
    wobble(tab, tab.spot(2, count), 12)
    assert tab.line == "1-2"


def test_a_tap_that_wobbles_is_refused_only_once():
    tab = Tab(TABLE, sound=True)
    tab.host.sounds.clear()
    wobble(tab, tab.spot(1, 2), 12)
    assert len(tab.host.sounds) == 1


def test_the_card_just_uncovered_can_be_dragged_at_once():
    tab = Tab(build("4H 7S", "8S", "5H"))
    spot = tab.spot(1, 2)
    tab.tap(1)
    tab.drag(spot, tab.spot(3))
    assert tab.line == "1-2 1-3"
