"""Every verdict follows the game's own dealing rule."""

from collections import Counter
from itertools import islice

import pytest

from spider.jobs import run
from spider.moves import DEAL
from spider.position import replay
from spider.solver.answer import Verdict
from spider.solver.beam import find_shorter
from spider.solver.coach import Coach
from spider.solver.easier_game.search import is_lost
from spider.solver.proof import prove, try_every_move
from spider.solver.review import narrow
from tests.coach.samples import LOST_BY_THE_USUAL_RULE, route
from tests.coach.small_positions import naive_search, position_with_a_gap
from tests.positions import build, run_of

USUAL = LOST_BY_THE_USUAL_RULE
HOUSE = USUAL.with_deal_on_empty()


def test_a_no_under_the_usual_rule_says_nothing_under_the_house_rule():
    coach = Coach()
    assert naive_search(USUAL, 2000) is False
    assert run(coach.ask(route(USUAL))).verdict is Verdict.UNWINNABLE
    assert coach.knowledge.verdict(HOUSE) is Verdict.UNKNOWN
    assert replay(HOUSE, run(coach.ask(route(HOUSE))).line).won
    assert coach.knowledge.verdict(USUAL) is Verdict.UNWINNABLE


def test_the_easier_game_deals_onto_a_gap_only_under_the_house_rule():
    assert run(is_lost(USUAL, 1000))
    assert not run(is_lost(HOUSE, 1000))


@pytest.mark.parametrize("search", [prove, try_every_move])
def test_the_complete_search_deals_onto_a_gap_only_under_the_house_rule(search):
    assert run(search(USUAL, 50_000)).verdict is Verdict.UNWINNABLE
    assert replay(HOUSE, run(search(HOUSE, 50_000)).line).won


def test_the_shortener_spends_no_move_on_filling_a_gap():
    position = build(run_of("S", 13, 2), "KS QS JS TS", *"-" * 8, stock=[f"AS {run_of('S', 9)}"])
    lines = []
    list(islice(find_shorter(position.with_deal_on_empty(), (DEAL,) * 99, lines.append), 50))
    assert (lines[-1][0], len(lines[-1])) == (DEAL, 9)


def test_the_review_blames_the_move_that_fills_the_gap_for_good():
    *_, found = narrow(Coach(), route(HOUSE, "1-10 D"))
    assert found.losing_move == 1


def test_the_coach_agrees_with_a_naive_search_on_small_tables():
    verdicts = Counter()
    for seed in (1, 2, 3, 10, 13, 15, 17, 39):
        position = position_with_a_gap(seed).with_deal_on_empty()
        answer = run(Coach().ask(route(position)))
        verdicts[answer.verdict] += 1
        assert replay(position, answer.line).won or naive_search(position, 600) is False
    assert verdicts[Verdict.WINNABLE] and verdicts[Verdict.UNWINNABLE]
