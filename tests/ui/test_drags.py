import pytest

from tests.positions import SITUATIONS, build
from tests.ui.desk import Desk
from ui.board.layout import Point

TABLE = build("2S | 7S", "4H", "8H", "8S", "4S", stock=1)


@pytest.fixture
def desk():
    return Desk(TABLE)


def beside(point, across=0, down=0):
    return Point(point.x + across, point.y + down)


def test_a_drag_begins_after_eight_pixels(desk):
    start = desk.spot(1)
    desk.drag(start, beside(start, down=7), release=False)
    assert desk.scene.lift is None
    desk.drag(start, beside(start, down=8), release=False)
    assert desk.scene.lift.offset == (0, 8)


def test_under_a_finger_the_run_rides_above_it(desk):
    desk.drag(desk.spot(1), beside(desk.spot(1), down=50), finger=True, release=False)
    assert desk.scene.lift.offset == (0, 22)


def test_legal_columns_light_up_and_the_one_aimed_at_stands_out(desk):
    desk.drag(desk.spot(1), desk.spot(4), release=False)
    assert (desk.marks("target"), desk.marks("aimed")) == ({(3, 1)}, {(4, 1)})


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
def test_a_drop_lands_on_the_legal_column_that_it_overlaps_most(desk, column, across, down, line):
    desk.drag(desk.spot(1), beside(desk.spot(column), across, down))
    assert desk.line == line


def test_a_drop_on_an_illegal_column_glides_back_and_says_why(desk):
    desk.drag(desk.spot(1), desk.spot(2))
    assert (desk.line, desk.scene.lift) == ("", None)
    assert "Wrong rank" in desk.status


def test_a_run_put_back_a_little_off_does_not_slip_onto_a_legal_neighbour():
    desk = Desk(build("7S", "8S"))
    desk.drag(desk.spot(1), beside(desk.spot(1), across=7, down=40))
    assert desk.line == ""


def test_a_drop_back_home_or_off_the_board_is_no_refusal(desk):
    for end in (beside(desk.spot(1), down=200), beside(desk.spot(3), down=900)):
        desk.drag(desk.spot(1), end)
        assert (desk.line, desk.marks("fault")) == ("", set())


@pytest.mark.parametrize(
    "interruption",
    [
        lambda app: app.gestures.cancel(),
        lambda app: app.gestures.down(2, Point(200, 200), finger=True),
        lambda app: app.resize(760, 330),
        lambda app: app.set_visible(False),
    ],
    ids=["cancelled pointer", "second finger", "resize", "hidden tab"],
)
def test_an_interrupted_drag_loses_nothing(desk, interruption):
    end = desk.spot(3)
    desk.drag(desk.spot(1), end, finger=True, release=False)
    interruption(desk.app)
    for pointer in (1, 2):
        desk.app.gestures.up(pointer, end, 0)
    desk.draw()
    assert (desk.game.position, desk.scene.lift) == (TABLE, None)


def test_a_key_that_changes_the_position_ends_the_drag(desk):
    end = desk.spot(3)
    desk.drag(desk.spot(1), end, release=False)
    desk.keys("d")
    desk.app.gestures.up(1, end, 0)
    assert desk.line == "D"


def test_a_slow_tap_on_a_short_column_is_still_a_tap(desk):
    desk.app.gestures.down(1, desk.spot(1), finger=True)
    desk.wait(1)
    desk.app.gestures.up(1, desk.spot(1), 1)
    assert desk.line == "1-4"


@pytest.mark.parametrize(("count", "dragged"), [(3, True), (4, False)])
def test_after_a_long_press_movable_cards_can_still_be_dragged(count, dragged):
    desk = Desk(SITUATIONS[-1]["position"])
    start = desk.spot(1, count)
    desk.app.gestures.down(1, start, finger=True)
    desk.wait(1)
    desk.app.gestures.move(1, beside(start, across=20))
    assert (desk.app.hand.dragging, desk.app.hand.lift.spread) == (dragged, not dragged)
