from hypothesis import given

from spider.moves import DEAL, parse_line
from spider.position import play, walk
from tests.positions import build, games, run_of
from ui.board.aiming import Grip
from ui.board.layout import Point, fit
from ui.board.motion import OffBoard, changes
from ui.board.scene import Lift, draw
from ui.board.stage import Stage

LAYOUT = fit(390, 600)


def scene(position, lift=None, route=()):
    return draw(Stage(position.table, route=route), LAYOUT, lift)


def after(position, line):
    steps = tuple(walk(position, parse_line(line)))
    return changes(scene(position), scene(steps[-1].position, route=steps))


@given(games(longest=25))
def test_applying_the_changes_gives_the_next_scene_forwards_backwards_and_in_jumps(game):
    start, line = game
    positions = [start, *(step.position for step in walk(start, line))]
    shown, before = {}, None
    for position in (*positions, *positions[::-1], positions[-1], start):
        now = scene(position)
        placements, departures = changes(before, now)
        for was in (change.was for change in (*placements, *departures) if change.was):
            del shown[was]
        assert not shown.keys() & {placement.cell for placement in placements}
        shown |= {placement.cell: placement.view for placement in placements}
        assert shown == {
            (column, row): view
            for column, views in enumerate(now.columns)
            for row, view in enumerate(views.cards)
        }
        before = now


def test_a_move_touches_only_the_cards_turned_covered_and_moved():
    placements, departures = after(build("2S | 7S", "8S"), "1-2")
    assert [(p.was, p.cell, p.flips) for p in placements] == [
        ((0, 0), (0, 0), True),
        ((1, 0), (1, 0), False),
        ((0, 1), (1, 1), False),
    ]
    assert departures == []


def test_dealt_cards_come_from_the_stock_and_go_back_to_it():
    start = build(stock=1)
    dealt = scene(play(start, DEAL).position)
    placements = changes(scene(start), dealt).placements
    assert [p.path for p in placements if p.path] == [(OffBoard.STOCK,)] * 10
    assert [d.path[-1] for d in changes(dealt, scene(start)).departures] == [OffBoard.STOCK] * 10


def test_a_finished_run_flies_to_its_slot():
    _, departures = after(build("AS", run_of("S", 13, 2)), "1-2")
    assert [departure.path[-1] for departure in departures] == [OffBoard.FOUNDATION] * 13


def test_a_move_in_steps_shows_each_step():
    placements, _ = after(build("9H 8S", "TS", "-"), "1-3 1-2 3-2")
    columns = {
        str(p.view.card): [LAYOUT.column_at(stop.x + 5) for stop in p.path]
        for p in placements
        if p.path
    }
    assert columns == {"9H": [0, 0, 1], "8S": [0, 2, 2]}


def test_a_dragged_run_glides_back_from_where_it_was_let_go():
    start = build("7S")
    near, far = (scene(start, Lift(Grip(0, 1), Point(x, 40))) for x in (10, 100))
    assert changes(near, far) == ([], [])
    (placement,) = changes(far, scene(start)).placements
    assert placement.path == (Point(placement.view.place.x + 100, placement.view.place.y + 40),)
