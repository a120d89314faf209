"""The searches that see every card answer for any legal deal file, under either dealing rule."""

from itertools import islice

from hypothesis import settings

from spider.jobs import run
from spider.position import replay
from spider.solver.answer import Verdict
from spider.solver.beam.shortening import fewest_moves
from spider.solver.coach import Coach
from spider.solver.easier_game.search import is_lost
from spider.solver.knowledge import route_of
from spider.solver.proof import prove
from spider.solver.review import review, settle_last
from spider.solver.solve import solve
from tests.coach.small_positions import naive_search
from tests.odd_positions import given_odd_positions
from tests.positions import random_line


def assert_true_to(position, verdict, line):
    assert replay(position, line).won == (verdict is Verdict.WINNABLE)
    if verdict is Verdict.UNWINNABLE:
        assert not naive_search(position, 100)


@given_odd_positions
def test_the_solver_answers_and_the_easier_game_loses_nothing_on_its_line(position):
    solution = solve(position, positions=2500)
    assert_true_to(position, solution.verdict, solution.line)
    if solution.line:
        winnable = route_of(position, solution.line).positions
        assert not any(run(is_lost(here, 30)) for here in winnable[::5])


@settings(max_examples=10)
@given_odd_positions
def test_the_shortener_only_ever_shortens_a_win(position):
    first, best = (solve(position, positions=2000, shorten=shorten) for shorten in (False, True))
    assert_true_to(position, best.verdict, best.line)
    assert best.verdict is first.verdict
    assert not first.line or fewest_moves(position) <= len(best.line) <= len(first.line)


@given_odd_positions
def test_the_complete_search_answers(position):
    answer = run(prove(position, 300))
    assert_true_to(position, answer.verdict, answer.line)
    if naive_search(position, 30) is False:
        assert answer.verdict is Verdict.UNWINNABLE


@settings(max_examples=15)
@given_odd_positions
def test_the_coach_and_the_review_answer(position):
    coach, played = Coach(), route_of(position, random_line(position, seed=1, length=12))
    for inquiry in (settle_last, review):
        *_, found = islice(inquiry(coach, played), 60)
        if found.winnable is not None:
            assert_true_to(played.positions[found.winnable], Verdict.WINNABLE, found.line)
        if found.lost is not None:
            assert_true_to(played.positions[found.lost], Verdict.UNWINNABLE, ())
