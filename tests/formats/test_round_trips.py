import json
from dataclasses import replace

import pytest
from hypothesis import given

from spider.deal_ids import parse_deal_id
from spider.formats import from_deal_file, read_deal, to_deal_file, to_deal_text
from spider.position import lay_out
from tests.formats.samples import DEAL, FILE, TEXT
from tests.positions import build, cards, positions, run_of


def assert_round_trips(position):
    assert from_deal_file(to_deal_file(position)) == position
    assert read_deal(json.dumps(to_deal_file(position))) == position
    assert read_deal(to_deal_text(position)) == position


def last_set(suit, pack):
    columns = [cards(run_of(suit, 13, 2)), cards(f"A{suit}"), *[()] * 8]
    return lay_out(columns, [0] * 10, [], pack)


@given(positions())
def test_any_position_comes_back_exactly(position):
    assert_round_trips(position)


@pytest.mark.parametrize("deal", ["pysol-1s-1", "pysol-2s-1", "kpat-2s-1"])
def test_other_suits_and_other_tall_columns_come_back(deal):
    assert_round_trips(parse_deal_id(deal).opening())


@pytest.mark.parametrize("pack", ["CCCCCCCC", "CCCCHHHH", "CCCCDDDD", "SSHHDDCC"])
def test_the_pack_comes_back_when_few_or_none_of_its_cards_are_left(pack):
    assert_round_trips(last_set("C", pack))
    assert_round_trips(lay_out([()] * 10, [0] * 10, [], pack))


def test_the_order_of_finished_runs_comes_back():
    position = last_set("S", "SSSSHHHH")
    position = replace(position, table=replace(position.table, finished="HSHSHSH"))
    assert to_deal_file(position)["finished_suits"] == "HSHSHSH"
    assert_round_trips(position)


def test_the_house_rule_is_written_only_when_it_holds():
    position = DEAL.with_deal_on_empty()
    assert to_deal_file(position) == {**FILE, "deal_on_empty": True}
    assert to_deal_text(position) == f"{TEXT}deal on empty: yes\n"
    assert_round_trips(position)


def test_the_stock_may_have_any_number_of_rows():
    assert_round_trips(build(stock=9))


def test_an_opening_needs_only_its_cards():
    assert list(FILE) == ["columns", "down", "stock"]


@pytest.mark.parametrize(
    ("sets", "suits"), [("S", 1), ("CCCCC", 1), ("SH", 2), ("CCCCH", 2), ("SHD", 4)]
)
def test_the_suit_count_defaults_to_the_smallest_that_fits(sets, suits):
    columns = [run_of(suit).split() for suit in sets] + [[]] * (10 - len(sets))
    data = {"columns": columns, "down": [min(1, len(column)) for column in columns]}
    assert from_deal_file(data).table.suits == suits


def test_a_stated_suit_count_holds():
    data = to_deal_file(last_set("S", "SSSSSSSS"))
    assert from_deal_file({**data, "suits": 4}).table.finished == "SHHDDCC"
