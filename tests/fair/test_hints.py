from itertools import pairwise

import pytest

from spider.fair.hints import ideas
from spider.moves import format_line
from spider.position import replay
from spider.shuffles import own_deal
from tests.positions import DEAD_ENDS, SITUATIONS, build, run_of

BLOCKED_DEAL = next(case["position"] for case in SITUATIONS if case.get("refused") == "D")


def advice(position):
    return [(format_line(idea.line), idea.reason) for idea in ideas(position.table)]


def test_ideas_rank_finishing_turning_clearing_and_lengthening_in_that_order():
    position = build(
        "KH 6H", "? | 7H", "9S", "? | TH", "? | QS", "? | KS", "KH 2S AS", run_of("S", 13, 3)
    )
    assert advice(position)[:4] == [
        ("7-8x2", "completes a run"),
        ("5-6", "turns a card"),
        ("3-4", "clears column 3"),
        ("1-2", "makes a run of 2"),
    ]


def test_a_card_goes_to_its_own_suit_and_an_empty_column_is_spared():
    assert advice(build("? | 7S", "-", "KH 8H", "KS 8S"))[0][0] == "1-4"


def test_of_two_cards_to_turn_the_one_that_blocks_no_other_comes_first():
    assert advice(build("? | 6S", "? | 7H", "KH 8H"))[0][0] == "2-3"


def test_dealing_is_the_last_idea_and_the_only_one_when_nothing_else_helps():
    assert advice(own_deal(2, 1))[-1] == ("D", "brings ten new cards")
    assert advice(build("KS", stock=1)) == [("D", "nothing more to gain here")]


def test_a_deal_blocked_by_a_gap_that_only_a_split_can_fill_gets_that_hint():
    first = ideas(BLOCKED_DEAL.table)[0]
    assert (first.line[0].source, first.line[0].target) == (0, 9)
    assert first.reason == "splits a run, so you can deal"


def test_under_the_house_rule_no_gap_is_filled_for_a_deal():
    assert advice(BLOCKED_DEAL.with_deal_on_empty()) == [("D", "nothing more to gain here")]


def test_under_the_house_rule_a_cleared_column_is_dealt_on():
    position = build("7S", "KH 8H", stock=1).with_deal_on_empty()
    cleared = replay(position, ideas(position.table)[0].line)
    assert cleared.table.empty_columns == (0,)
    assert all("so that you can deal" not in reason for _, reason in advice(cleared))
    assert advice(cleared)[-1][0] == "D"


def test_uncovering_a_buried_whole_run_counts_as_finishing_it():
    position = build(f"{run_of('S')} 6H", "? | 5H", "KH 7H")
    assert advice(position)[0] == ("1-3", "completes a run")


def test_a_column_filled_to_allow_a_deal_is_not_cleared_again():
    filled = replay(BLOCKED_DEAL, ideas(BLOCKED_DEAL.table)[0].line)
    assert advice(filled) == [("D", "nothing more to gain here")]


@pytest.mark.parametrize(("suits", "number"), [(2, 112), (2, 115), (4, 115)])
def test_a_gap_is_only_said_to_be_filled_for_a_deal_when_the_deal_will_follow(suits, number):
    fills = (
        "fills the gap, so you can deal",
        "splits a run, so you can deal",
    )
    position, reasons = own_deal(suits, number), []
    while found := ideas(position.table):
        reasons.append(found[0].reason)
        position = replay(position, found[0].line)
    assert all(
        then in (*fills, "nothing more to gain here")
        for now, then in pairwise(reasons)
        if now in fills
    )


def test_a_column_is_cleared_before_a_deal_if_it_can_be_used():
    assert advice(build("7S", "KH 8H", stock=1))[0] == ("1-2", "clears column 1")


def test_a_card_is_not_moved_from_one_parent_to_another_for_nothing():
    assert advice(build("KS 8H 7S", "KS 8H")) == []


@pytest.mark.parametrize("case", [case for case in DEAD_ENDS if not case["dead_end"]])
def test_a_position_that_only_looks_dead_gets_a_hint(case):
    assert ideas(case["position"].table)
