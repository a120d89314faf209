"""The review names real mistakes, on what could be seen, and never works anything out twice."""

from dataclasses import replace
from itertools import chain, pairwise

import pytest
from hypothesis import settings

from spider.deal_ids import DealId
from spider.fair.brink import brink_of, without_circles
from spider.fair.counter import unseen
from spider.fair.hints import ideas
from spider.fair.plan import plan
from spider.jobs import run
from spider.moves import DEAL, parse_line
from spider.position import replay, walk
from spider.review.appraisal import imagined_orders
from spider.review.decisions import ends_decision
from spider.review.faults import Fault
from spider.review.requests import JudgeAttempt, ReviewDecisions
from spider.review.results import ChartPoint, GameReview, Scrutiny
from spider.review.stored import format_review, parse_review
from spider.solver.autoplay import autoplay
from spider.solver.seen import decisions_of
from tests.coach.samples import BLUNDER, FORK, there_and_back
from tests.odd_positions import given_odd_positions
from tests.review.lines import random_decision

pytestmark = pytest.mark.usefixtures("small_plan")

START = DealId(4, 3).opening()
# Five deals with no move between them, and then the first Hints.
HASTE = (DEAL,) * 5
HASTY = HASTE + autoplay(replay(START, HASTE), ideas).line


def replies(start, line, so_far=GameReview()):  # noqa: B008
    job = ReviewDecisions(decisions_of(start, line), so_far).run()
    try:
        while True:
            if reply := next(job):
                yield reply
    except StopIteration as stop:
        yield stop.value


def reviewed(start, line):
    return list(replies(start, line))[-1]


def judged(position, attempt, better=()):
    return run(JudgeAttempt(position.table, attempt, better).run())


def assert_sensible(review, start, line):
    decisions = {decision.after: decision for decision in decisions_of(start, line)}
    assert review.done and 0 <= review.accuracy <= 1
    assert [point.after for point in review.points] == list(decisions)
    assert all(0 <= point.played <= point.best <= 1 for point in review.points)
    costs = [mistake.cost for mistake in review.mistakes]
    assert costs == sorted(costs, reverse=True)[:3]
    for mistake in review.mistakes:
        assert mistake.played == decisions[mistake.after].played != mistake.better
        point = mistake.after, mistake.better_chance, mistake.played_chance, Scrutiny.CONFIRMED
        assert point in review.points and mistake.cost > 0 and mistake.reason.text
        fork = replay(start, line[: mistake.after])
        ends = [
            ends_decision(fork.table, step.position.table) for step in walk(fork, mistake.better)
        ]
        assert ends == [False] * (len(ends) - 1) + [True]
    assert parse_review(format_review(review)) == review


def test_decisions_run_from_one_new_card_to_the_next():
    decisions = decisions_of(START, HASTY)
    assert tuple(chain.from_iterable(decision.played for decision in decisions)) == HASTY
    assert [decision.after for decision in decisions[:6]] == [0, 1, 2, 3, 4, 5]
    unseen_cards = [sum(unseen(decision.table).values()) for decision in decisions]
    assert {before - after for before, after in pairwise(unseen_cards)} <= {1, 10}


def test_dealing_the_whole_stock_at_once_is_a_mistake_and_luck_is_counted_apart():
    review = reviewed(START, HASTY)
    assert_sensible(review, START, HASTY)
    assert any(m.played == (DEAL,) and m.reason.fault is Fault.DEALT_EARLY for m in review.mistakes)
    change = review.points[-1].played - review.points[0].best
    assert sum(review.luck) - sum(point.cost for point in review.points) == pytest.approx(change)


def test_a_review_resumes_from_any_stored_reply_and_repeats_nothing():
    whole = list(replies(START, HASTY))
    assert next(reply for reply in whole if reply.mistakes).points[-1].scrutiny is Scrutiny.GLANCED
    for number, reply in enumerate(whole):
        resumed = replies(START, HASTY, parse_review(format_review(reply)))
        assert next(resumed) == whole[min(number + 1, len(whole) - 1)]


def test_the_card_that_a_line_turns_up_changes_neither_its_cost_nor_its_reason():
    start = DealId(4, 2).opening()
    line = ideas(start.table)[0].line
    upside_down = replace(start, hidden=tuple(cards[::-1] for cards in start.hidden))
    one, other = reviewed(start, line), reviewed(upside_down, line)
    assert (one.points[0], one.mistakes) == (other.points[0], other.mistakes)
    assert replay(start, line).table != replay(upside_down, line).table


def test_plans_own_moves_are_no_mistake():
    position, line = START, ()
    for _ in range(12):
        line += run(plan(position.table))[0].line
        position = replay(START, line)
    review = reviewed(START, line)
    assert review.mistakes == ()
    assert review.accuracy > reviewed(START, HASTY).accuracy


def test_a_line_that_ends_in_mid_decision_is_judged_on_what_it_has_spoilt():
    [mistake] = reviewed(FORK, parse_line(BLUNDER)).mistakes
    assert (mistake.cost, mistake.reason.fault) == (1, Fault.WIN_MISSED)
    assert replay(FORK, mistake.better).won
    assert reviewed(FORK, mistake.better[:1]).mistakes == ()
    assert reviewed(FORK, mistake.better).points == (ChartPoint(0, 1, 1, Scrutiny.STUDIED),)


def test_an_empty_line_has_a_chance_and_no_mistake():
    review = reviewed(START, ())
    assert (len(review.points), review.mistakes, review.accuracy) == (1, (), 1)
    assert 0 < review.points[0].best < 1


def test_two_thousand_moves_in_circles_cost_nothing():
    fork = replay(DealId(1, 7).opening(), HASTE[:4])
    circles = there_and_back(fork) * 1000
    direct, roundabout = reviewed(fork, (DEAL,)), reviewed(fork, (*circles, DEAL))
    assert [point[1:] for point in roundabout.points] == [point[1:] for point in direct.points]
    assert roundabout.mistakes[0].reason == direct.mistakes[0].reason
    assert without_circles(fork.table, roundabout.mistakes[0].played) == (DEAL,)


@settings(max_examples=10)
@given_odd_positions
def test_odd_positions_get_a_sensible_review(position):
    line = random_decision(position, seed=1)
    assert_sensible(reviewed(position, line), position, line)


@given_odd_positions
def test_showing_the_real_cards_at_the_brink_gives_the_real_table(position):
    line = random_decision(position, seed=2)
    *_, last = [None, *walk(position, line)]
    dealt = position.stock[0] if DEAL in line else ()
    turned = [card for _, card in sorted(last.turned)] if last else []
    shown = brink_of(position.table, line).show(iter((*dealt, *turned)))
    assert shown.columns == replay(position, line).table.columns


def test_imagined_cards_are_the_unseen_ones_and_every_rank_comes_first():
    orders = list(imagined_orders(START.table, 16))
    hidden = sorted(chain(*START.hidden, *START.stock))
    assert all(sorted(order) == hidden for order in orders)
    assert len({order[0].rank for order in orders}) == 13


def test_a_new_attempt_is_judged_as_the_review_judged_the_old():
    mistake = next(reply for reply in replies(START, HASTY) if reply.mistakes).mistakes[0]
    fork = replay(START, HASTY[: mistake.after])
    again = judged(fork, mistake.played, mistake.better)
    assert (again.right, again.better, again.reason) == (False, mistake.better, mistake.reason)
    assert (again.chance, again.best_chance) == (mistake.played_chance, mistake.better_chance)
    assert judged(fork, mistake.played) == again
    assert judged(fork, mistake.better, mistake.better).right


def test_another_way_that_is_as_good_as_plans_is_right():
    better = judged(FORK, parse_line(BLUNDER)).better
    other = next(move for move in map(parse_line, ("1-10", "2-10")) if move != better[:1])
    assert judged(FORK, other).right
