"""What holds in every game."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from spider.cards import whole_suit
from spider.formats import from_deal_file, to_deal_file
from spider.position import walk
from spider.rules import check, legal_moves
from tests.engine.plain_rules import EVERY_MOVE, PlainGame
from tests.odd_positions import given_odd_positions
from tests.positions import games, positions, random_line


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


def assert_plays_by_the_plain_rules(position):
    plain = PlainGame(position)
    for step in walk(position, random_line(position, seed=1, length=4)):
        allowed = list(filter(plain.allows, EVERY_MOVE))
        assert list(legal_moves(position.table)) == allowed
        assert [move for move in EVERY_MOVE if check(position.table, move) is None] == allowed
        plain.play(step.move)
        position = step.position
        assert vars(PlainGame(position)) == vars(plain)


@given(positions(), st.booleans())
def test_the_legal_moves_are_exactly_those_that_the_plain_rules_allow(position, deal_on_empty):
    assert_plays_by_the_plain_rules(position.with_deal_on_empty(deal_on_empty))


@given_odd_positions
def test_the_plain_rules_hold_for_any_deal_file(position):
    assert from_deal_file(to_deal_file(position)).columns == position.columns
    assert_plays_by_the_plain_rules(position)
