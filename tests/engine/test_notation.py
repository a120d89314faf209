import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.cards import SUITS, Card, parse_card, whole_suit
from spider.deal_ids import DealId, parse_deal_id
from spider.errors import BadInput
from spider.moves import DEAL, Shift, format_line, parse_line
from tests.positions import deal_ids

COLUMN = st.integers(0, 9)


def test_every_card_comes_back_from_its_notation():
    deck = [card for suit in SUITS for card in whole_suit(suit)]
    assert [parse_card(str(card)) for card in deck] == deck


def test_a_card_is_written_printed_and_spoken():
    ten = Card(10, "H")
    assert (str(ten), ten.label, ten.name) == ("TH", "10♥", "10 of hearts")


def test_columns_are_written_from_one():
    assert parse_line("3-7 10-1x4 D") == (Shift(2, 6), Shift(9, 0, 4), DEAL)


@given(st.lists(st.just(DEAL) | st.builds(Shift, COLUMN, COLUMN, st.integers(1, 13))))
def test_a_line_comes_back_from_its_notation(moves):
    assert parse_line(format_line(moves)) == tuple(moves)


@pytest.mark.parametrize("move", ["0-1", "11-1", "3-", "3-7x", "3-7x0", "37", "DD", "٣-7", "-1-2"])
def test_a_bad_move_is_refused_with_its_place_in_the_line(move):
    with pytest.raises(BadInput, match=f"move 2: “{move}” is not a move"):
        parse_line(f"D {move} D")


def test_a_line_may_have_20000_moves_and_no_more():
    assert len(parse_line("D " * 20_000)) == 20_000
    with pytest.raises(BadInput, match="more than 20,000 moves"):
        parse_line("D " * 20_001)


@given(deal_ids())
def test_a_deal_id_comes_back_from_its_notation(deal):
    assert parse_deal_id(str(deal)) == deal


def test_a_deal_id_may_be_in_capitals_with_space_around_it():
    assert parse_deal_id(" PySol-4S-14934\n") == DealId(4, 14934, "pysol")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("42", "not a deal id"),
        ("2s--1", "not a deal id"),
        ("aisleriot-2s-1", "not a deal id"),
        ("2s-" + "9" * 5000, "not a deal id"),
        ("3s-1", "1, 2 or 4 suits"),
        ("2s-0", "from 1 to 9007199254740991"),
        (f"2s-{2**53}", "from 1 to 9007199254740991"),
        (f"kpat-2s-{2**31}", "from 1 to 2147483647"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_deal_id_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_deal_id(text)
