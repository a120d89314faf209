from collections import Counter

from hypothesis import given

from spider.fair.counter import unseen
from spider.fair.taps import destinations
from spider.moves import Shift
from spider.rules import legal_moves
from tests.positions import SITUATIONS, build, positions


def test_a_tap_prefers_the_longest_run_in_suit_then_other_parents_then_gaps():
    table = build("-", "8H", "8S", "9S 8S", "KH 7S", "9H 8H", "-", "8S").table
    assert destinations(table, 4, 1) == (3, 2, 7, 1, 5, 0, 6)


def test_a_tap_never_takes_a_whole_column_into_an_empty_one():
    assert destinations(build("7S 6S", "-").table, 0, 2) == ()
    assert destinations(build("? | 7S 6S", "-").table, 0, 2) == (1,)


def test_cards_that_cannot_move_together_have_nowhere_to_go():
    table = build("7S 6H", "8S", "-").table
    assert [destinations(table, 0, count) for count in (0, 2, 3)] == [(), (), ()]


def test_a_tap_finishes_a_run_rather_than_join_a_shorter_one():
    case = next(case for case in SITUATIONS if case["name"].startswith("a tap"))
    assert destinations(case["position"].table, 4, 5)[0] == 2


@given(positions())
def test_taps_offer_every_legal_move_but_the_pointless_ones(position):
    table = position.table
    offered = {
        Shift(source, target, count)
        for source, column in enumerate(table.columns)
        for count in range(1, column.height + 1)
        for target in destinations(table, source, count)
    }
    assert offered == {
        move
        for move in legal_moves(table)
        if isinstance(move, Shift)
        and (table.columns[move.target].up or move.count < table.columns[move.source].height)
    }


@given(positions())
def test_the_counter_counts_the_face_down_cards_and_the_stock(position):
    counts = unseen(position.table)
    assert len(counts) == 13 * position.table.suits
    assert Counter(counts) == Counter(
        card for cards in (*position.hidden, *position.stock) for card in cards
    )
