"""What holds in every game."""

from collections import Counter

from hypothesis import given, settings

from spider.cards import whole_suit
from spider.moves import COLUMNS, DEAL, Shift
from spider.position import walk
from spider.rules import check, legal_moves
from tests.positions import games, positions


def sets_of(suits):
    return Counter(card for suit in suits for card in whole_suit(suit))


@given(games())
def test_104_cards_are_always_accounted_for(game):
    start, line = game
    pack = sets_of(start.table.pack)
    assert pack.total() == 104
    for step in walk(start, line):
        position = step.position
        in_play = Counter(card for pile in (*position.columns, *position.stock) for card in pile)
        assert in_play + sets_of(position.table.finished) == pack


@given(games())
def test_each_step_leaves_a_settled_table_and_reports_what_changed(game):
    before, line = game
    for step in walk(before, line):
        table = step.position.table
        assert all(column.up or not column.down for column in table.columns)
        assert all(column.movable < 13 for column in table.columns)
        assert table.face_down == before.table.face_down - len(step.turned)
        assert table.finished == before.table.finished + "".join(s for _, s in step.finished)
        assert table.won == (not any(step.position.columns) and not step.position.stock)
        before = step.position


@settings(max_examples=20)
@given(positions())
def test_the_legal_moves_are_exactly_those_that_are_not_refused(position):
    columns = range(COLUMNS)
    every = [Shift(a, b, count) for a in columns for count in range(1, 14) for b in columns]
    allowed = [move for move in (*every, DEAL) if check(position.table, move) is None]
    assert list(legal_moves(position.table)) == allowed
