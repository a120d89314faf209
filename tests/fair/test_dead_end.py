from collections import Counter

import pytest

from spider.deal_ids import parse_deal_id
from spider.fair.dead_end import is_dead_end
from spider.jobs import run
from spider.moves import DEAL, parse_line
from spider.play.bank import SUITS_OF, rows
from spider.position import play, walk
from spider.rules import legal_moves
from spider.tools.assets import ROOT
from tests.coach.small_positions import naive_way_forward, position_with_a_gap, small_position
from tests.positions import DEAD_ENDS, build, run_of

LINES_SAMPLED = 20


@pytest.mark.parametrize("case", DEAD_ENDS)
def test_positions_settled_by_an_independent_search_get_the_same_answer(case):
    assert run(is_dead_end(case["position"].table)) is case["dead_end"]


@pytest.mark.parametrize("part", SUITS_OF)
def test_no_position_on_a_winning_line_is_a_dead_end(part):
    bank = rows((ROOT / "deals" / f"{part}.txt").read_text(encoding="utf-8"))
    for deal, line in bank[:: max(len(bank) // LINES_SAMPLED, 1)]:
        for step in walk(parse_deal_id(deal).opening(), parse_line(line)):
            assert not run(is_dead_end(step.position.table)), deal


def test_there_is_a_way_forward_while_a_deal_is_left():
    assert run(is_dead_end(build("KS").table))
    assert not run(is_dead_end(build("KS", stock=1).table))


def test_finishing_a_run_is_a_way_forward_though_it_turns_no_card_and_frees_no_column():
    assert not run(is_dead_end(build(f"KS {run_of('S', 13, 2)}", "KS AS", *["KH"] * 3).table))


def test_a_search_that_gives_up_says_nothing():
    table = DEAD_ENDS[0]["position"].table
    assert run(is_dead_end(table))
    assert not run(is_dead_end(table, most_positions=5))


def test_a_long_search_can_be_paused():
    assert len(list(is_dead_end(DEAD_ENDS[0]["position"].table))) > 1


@pytest.mark.parametrize("deal_on_empty", [False, True])
def test_small_tables_get_the_answer_of_a_naive_search(deal_on_empty):
    answers = Counter()
    for seed in range(30):
        start = small_position(seed) if seed % 2 else position_with_a_gap(seed)
        position = start.with_deal_on_empty(deal_on_empty)
        dealt = [play(position, DEAL).position] if DEAL in legal_moves(position.table) else []
        for here in (position, *dealt):
            answers[naive_way_forward(here, 300), run(is_dead_end(here.table))] += 1
    assert answers[True, False] and answers[False, True]
    assert not answers[True, True] and not answers[False, False]


def test_uncovering_a_buried_whole_run_is_a_way_forward():
    assert not run(is_dead_end(build(f"KH {run_of('S')} 5H", "KH 6H").table))
