"""What the coach remembers, and how it gets back to a win."""

from itertools import islice

import pytest

from spider.deal_ids import DealId
from spider.jobs import run
from spider.moves import Shift
from spider.position import IllegalMove, replay
from spider.rules import legal_moves
from spider.solver import coach as coaching
from spider.solver.answer import Verdict
from spider.solver.coach import Coach
from spider.solver.knowledge import Knowledge, route_of
from spider.solver.rejoin import rejoin
from tests.coach.samples import BLUNDER, FORK, HASTE, HASTY_DEAL, route
from tests.play.devices import WINS

DEAL = DealId(4, 5)
OPENING, WIN = DEAL.opening(), WINS[DEAL]


def taught():
    coach = Coach()
    coach.knowledge.learn_win(OPENING, WIN)
    return coach


def test_yes_comes_with_a_line_that_wins():
    answer = run(Coach().ask(route(FORK)))
    assert answer.verdict is Verdict.WINNABLE
    assert replay(FORK, answer.line).won


def test_no_is_remembered_and_holds_for_all_that_follows():
    coach, played = Coach(), route(HASTY_DEAL.opening(), HASTE)
    assert run(coach.ask(played)).verdict is Verdict.UNWINNABLE
    move = next(legal_moves(played.positions[-1].table))
    later = route_of(played.positions[0], (*played.line, move))
    assert list(coach.ask(later)) == []
    assert coach.knowledge.findings(later).lost == 5


def test_on_a_known_line_the_answer_takes_no_search():
    coach = taught()
    for moves in (0, 1, 40, len(WIN) - 1):
        played = route_of(OPENING, WIN[:moves])
        assert list(coach.ask(played)) == []
        assert replay(played.positions[-1], run(coach.ask(played)).line).won


def test_every_position_before_a_winnable_one_is_winnable():
    coach, played = Coach(), route(HASTY_DEAL.opening(), "D D D")
    run(coach.ask(played))
    assert coach.knowledge.findings(played).winnable == 3
    for position in played.positions:
        assert replay(position, coach.knowledge.answer(position).line).won


def test_a_line_that_does_not_win_teaches_nothing():
    knowledge = Knowledge()
    knowledge.learn_win(OPENING, WIN[:-1])
    assert knowledge.verdict(OPENING) is Verdict.UNKNOWN
    with pytest.raises(IllegalMove):
        knowledge.learn_win(OPENING, (Shift(0, 0), *WIN))


def test_a_known_win_leaves_out_the_players_circles():
    knowledge = Knowledge()
    there_and_back = route(FORK, "8-10 8-9 10-8 8-10 10-8").line
    win = run(Coach().ask(route_of(FORK, there_and_back))).line
    knowledge.learn_win(FORK, there_and_back + win)
    assert len(knowledge.answer(FORK).line) <= len(there_and_back + win) - 2


def test_most_detours_rejoin_the_known_win_by_a_legal_line():
    knowledge, guide = taught().knowledge, route_of(OPENING, WIN)
    rejoined = tried = 0
    for moves in range(0, len(WIN), 12):
        fork = guide.positions[moves]
        others = (move for move in legal_moves(fork.table) if move != WIN[moves])
        for move in islice((move for move in others if isinstance(move, Shift)), 2):
            position = replay(fork, [move])
            line = run(rejoin(position, route_of(fork, WIN[moves:]), knowledge))
            tried += 1
            if line is not None:
                rejoined += 1
                assert knowledge.verdict(replay(position, line)) is Verdict.WINNABLE
    assert rejoined > tried / 2


def test_a_lost_position_rejoins_no_win():
    coach = Coach()
    run(coach.ask(route(FORK)))
    assert run(coach.ask(route(FORK, BLUNDER))).verdict is Verdict.UNWINNABLE


def test_asking_again_carries_on_from_where_the_search_was_stopped(monkeypatch):
    started, solving = [], coaching.solving
    monkeypatch.setattr(coaching, "solving", lambda p: started.append(p) or solving(p))
    coach, played = Coach(), route(OPENING)
    first = coach.ask(played)
    next(first)
    first.close()
    assert replay(OPENING, run(coach.ask(played)).line).won
    assert started == [OPENING]


def test_searches_for_a_win_carry_on_by_turns(monkeypatch):
    started, find_win = [], coaching.find_win
    monkeypatch.setattr(coaching, "find_win", lambda p: started.append(p) or find_win(p))
    coach, routes = Coach(), [route(OPENING), route(OPENING, "D")]
    for played in routes * 2:
        search = coach.seek(played)
        next(search)
        search.close()
    assert started == [played.positions[-1] for played in routes]


def test_a_proof_that_gave_up_is_not_tried_again():
    coach = Coach()
    run(coach.refute(OPENING))
    assert coach.knowledge.verdict(OPENING) is Verdict.UNKNOWN
    assert list(coach.refute(OPENING)) == []
