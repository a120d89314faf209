"""A deal id means the same cards for ever."""

import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest

from spider.deal_ids import DealId, parse_deal_id
from spider.formats import to_deal_file
from spider.shuffles import splitmix64

OWN = {
    "1s-1": "391a535c274c021b",
    "1s-42": "2685302bd8e0669d",
    "2s-1": "307492040b25916e",
    "2s-42": "a3ff76b91b5e20ba",
    "4s-1": "f2ba9cf21c52f9b2",
    "4s-42": "0816bd2ca14bb327",
    "4s-9007199254740991": "79f7c76f8eeee4b7",
}
NUMBERED = Path(__file__).parents[1] / "fixtures" / "numbered-digests.txt"


def digest(deal):
    data = to_deal_file(parse_deal_id(deal).opening())
    cards = json.dumps([data["columns"], data["down"], data["stock"]])
    return hashlib.sha256(cards.encode()).hexdigest()[:16]


def test_our_own_ids_keep_their_cards():
    assert {deal: digest(deal) for deal in OWN} == OWN


def test_game_numbers_give_the_cards_of_the_real_programs():
    lines = NUMBERED.read_text(encoding="utf-8").splitlines()
    real = dict(line.split() for line in lines if not line.startswith("#"))
    assert len(real) == 115
    assert {deal: digest(deal) for deal in real} == real


def test_the_generator_is_splitmix64():
    assert next(splitmix64(0)) == 0xE220A8397B1DCDAF


@pytest.mark.parametrize(("count", "suits"), [(1, "S"), (2, "SH"), (4, "SHDC")])
def test_a_game_has_eight_sets_shared_among_its_suits(count, suits):
    position = DealId(count, 5).opening()
    held = Counter(card for pile in (*position.columns, *position.stock) for card in pile)
    assert held == {(rank, suit): 8 // count for rank in range(1, 14) for suit in suits}


def test_the_opening_has_44_cards_down_10_up_and_five_deals():
    position = DealId(2, 5).opening()
    assert [column.down for column in position.table.columns] == [5] * 4 + [4] * 6
    assert [len(column.up) for column in position.table.columns] == [1] * 10
    assert [len(row) for row in position.stock] == [10] * 5


def test_each_number_is_another_deal():
    assert len({DealId(1, number).opening() for number in range(1, 101)}) == 100
