import pytest

from spider.cards import PACKS
from spider.fair.plan import advise, estimate, plan
from spider.jobs import run
from spider.moves import DEAL, format_line
from spider.position import replay, walk
from spider.shuffles import own_deal
from tests.fair.test_hints import BLOCKED_DEAL
from tests.positions import DEAD_ENDS, build, run_of

WON_IN_SIGHT = build(run_of("S", 13, 8), "3S 2S AS 7S 6S", "5S 4S", *["-"] * 7)


def best(position):
    return run(plan(position.table, quick=True))[0]


def chance(position):
    return run(advise(position.table, quick=True)).chance


def test_a_plan_gives_its_length_and_purpose():
    idea = best(build("? | 9S 5H 3S", "KH 4S", "KH 6H", "KS TS"))
    assert (format_line(idea.line), idea.reason) == (
        "1-2 1-3 1-4",
        "3 moves: turns over a card in column 1",
    )


def test_a_plan_sees_a_win_to_its_end():
    assert best(WON_IN_SIGHT).reason.endswith("wins the game")
    assert replay(WON_IN_SIGHT, best(WON_IN_SIGHT).line).won


def test_a_plan_fills_the_gap_and_then_deals():
    filled = replay(BLOCKED_DEAL, best(BLOCKED_DEAL).line)
    assert best(filled).line == (DEAL,)


def test_a_plan_fills_nine_gaps_from_one_run():
    position = build(run_of("S", 13, 2), *["-"] * 9, stock=["AS"])
    while (line := best(position).line) != (DEAL,):
        position = replay(position, line)
    assert not position.table.empty_columns


def test_under_the_house_rule_a_plan_does_not_break_a_run_up_to_deal():
    position = build(run_of("S", 13, 2), *["-"] * 9, stock=["AS"]).with_deal_on_empty()
    while (line := best(position).line) != (DEAL,):
        position = replay(position, line)
    assert position.table.empty_columns


@pytest.mark.parametrize("case", [case for case in DEAD_ENDS if not case["dead_end"]])
def test_a_plan_finds_the_way_out_that_splits_a_run(case):
    start = case["position"]
    steps = list(walk(start, best(start).line))
    freed = len(steps[-1].position.table.empty_columns) > len(start.table.empty_columns)
    assert freed or any(step.turned or step.finished for step in steps)


def test_a_plan_can_be_paused():
    table = build("? | 9S 8H 7S 2H", "? | 5H 4S 6H", "? | JH 3S", "-", "-", "-").table
    assert len(list(plan(table))) > 1


def test_a_win_in_sight_is_certain_and_a_dead_end_is_hopeless():
    stuck = next(case["position"] for case in DEAD_ENDS if case["dead_end"])
    won = replay(WON_IN_SIGHT, best(WON_IN_SIGHT).line)
    assert (chance(WON_IN_SIGHT), chance(won), chance(stuck)) == (1, 1, 0)


def test_fewer_suits_are_a_better_chance():
    one, two, four = (chance(own_deal(suits, 1)) for suits in PACKS)
    assert 1 > one > two > four > 0


def test_the_estimate_falls_when_a_player_deals_without_moving():
    start = own_deal(4, 1)
    assert run(estimate(replay(start, [DEAL] * 3).table)) < run(estimate(start.table)) / 2
