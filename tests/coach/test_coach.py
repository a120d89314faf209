"""What the coach remembers, and how it gets back to a win."""

from itertools import islice

import pytest

from spider.deal_ids import DealId
from spider.jobs import run
from spider.moves import Shift
from spider.position import IllegalMove, replay
from spider.rules import legal_moves
from spider.solver.answer import Verdict
from spider.solver.coach import Coach
from spider.solver.knowledge import Knowledge, route_of
from spider.solver.rejoin import rejoin
from tests.coach.samples import BLUNDER, FORK, HASTE, HASTY_DEAL, route, there_and_back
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
    circle = route(FORK, "8-10 8-9 10-8 8-10 10-8").line
    win = run(Coach().ask(route_of(FORK, circle))).line
    knowledge.learn_win(FORK, circle + win)
    assert len(knowledge.answer(FORK).line) <= len(circle + win) - 2


def test_what_is_known_of_one_position_in_a_circle_holds_all_round_it():
    fork = replay(OPENING, WIN[:100])
    there, back = there_and_back(fork)
    played = route_of(fork, (there, back, there, back, there))
    won = taught().knowledge.findings(played)
    assert won.winnable == 5
    assert replay(played.positions[-1], won.line).won
    knowledge = Knowledge()
    knowledge.learn_loss(played.positions[-1])
    assert knowledge.findings(played).lost == 0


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


def begin_and_cancel(job):
    list(islice(job, 20))
    job.close()


def test_asking_again_carries_on_from_where_the_search_was_stopped():
    coach, played = Coach(), route(OPENING)
    for _ in range(100):
        begin_and_cancel(coach.ask(played))
    assert coach.knowledge.answer(OPENING) == run(Coach().ask(played))


def test_later_attempts_win_where_the_first_does_not():
    coach, played = Coach(), route(DealId(4, 7).opening(), "D D")
    run(coach.seek(played, 0))
    assert coach.knowledge.verdict(played.positions[-1]) is Verdict.UNKNOWN
    for attempt in range(1, 9):
        run(coach.seek(played, attempt))
    assert replay(played.positions[-1], coach.knowledge.answer(played.positions[-1]).line).won


def test_a_proof_that_gave_up_is_not_tried_again():
    coach = Coach()
    run(coach.refute(OPENING))
    assert coach.knowledge.verdict(OPENING) is Verdict.UNKNOWN
    assert list(coach.refute(OPENING)) == []
