"""The review finds the move that lost the game, and blames none without proof."""

from itertools import islice, pairwise

from spider.fair.ideas import Idea
from spider.jobs import run
from spider.moves import DEAL, parse_line
from spider.position import replay
from spider.solver import review as reviewing
from spider.solver.coach import Coach
from spider.solver.findings import Chance, Findings
from spider.solver.knowledge import route_of
from spider.solver.review import narrow, point_of_no_return, review
from tests.coach.samples import BLUNDER, FORK, HASTE, HASTY_DEAL, route, there_and_back
from tests.play.devices import WINS

HASTY = route(HASTY_DEAL.opening(), HASTE)


def reviewed(played):
    return list(review(Coach(), played))[-1]


def advise(monkeypatch, line):
    def plan(_table, quick):
        yield
        return (Idea(parse_line(line), "As it happens"),)

    monkeypatch.setattr(reviewing, "plan", plan)


def test_the_losing_move_is_named_beside_a_line_that_wins():
    found = reviewed(HASTY)
    assert (found.winnable, found.lost, found.losing_move) == (4, 5, 5)
    assert replay(HASTY.positions[4], found.line).won
    assert [found.verdict(n) for n in (0, 4, 5)] == ["winnable", "winnable", "unwinnable"]


def test_the_losing_move_is_found_after_25000_moves():
    fork = HASTY.positions[4]
    dithering = (*there_and_back(fork),) * 12_500
    found = reviewed(route_of(fork, (*dithering, DEAL)))
    assert found.losing_move == 25_001
    assert replay(fork, found.line).won


def test_losses_are_proved_back_to_the_first_that_can_be_on_a_long_line():
    deal, line = max(WINS.items(), key=lambda win: len(win[1]))
    played = route_of(deal.opening(), line[:-1])

    class Pessimist(Coach):
        def refute(self, position):
            if position in played.positions[7:]:
                self.knowledge.learn_loss(position)
            yield

        def seek(self, _played, _attempt):
            yield

    assert list(islice(narrow(Pessimist(), played), 100))[-1].lost == 7


def test_results_fill_in_and_never_take_anything_back():
    unsettled = [found.unsettled for found in narrow(Coach(), HASTY)]
    assert len(set(unsettled)) > 2
    assert all(set(new) <= set(old) for old, new in pairwise(unsettled))


def test_a_chance_that_fair_help_takes_could_be_seen():
    found = reviewed(route(FORK, BLUNDER))
    assert found.chance is Chance.VISIBLE
    assert replay(FORK, found.line).won


def test_a_chance_that_fair_help_misses_hung_on_hidden_cards(monkeypatch):
    advise(monkeypatch, "D")
    assert reviewed(HASTY).chance is Chance.HIDDEN


def test_with_every_card_in_view_no_hidden_card_is_blamed(monkeypatch):
    def plan(table, quick):
        yield
        return (Idea(parse_line(BLUNDER), "As it happens"),) if table == FORK.table else ()

    monkeypatch.setattr(reviewing, "plan", plan)
    assert reviewed(route(FORK, BLUNDER)).chance is Chance.DEEP


def test_a_won_game_was_winnable_throughout():
    deal, line = next(iter(WINS.items()))
    assert list(review(Coach(), route_of(deal.opening(), line))) == [Findings(len(line), len(line))]


def test_a_game_given_up_too_soon_has_no_losing_move():
    found = reviewed(route(FORK, "1-10"))
    assert (found.winnable, found.lost, found.losing_move) == (1, None, None)


def test_a_game_lost_from_the_start_has_no_losing_move():
    found = reviewed(route(replay(FORK, parse_line(BLUNDER))))
    assert (found.winnable, found.lost, found.losing_move) == (None, 0, None)


def test_positions_that_are_too_hard_stay_unknown_and_the_rest_are_settled():
    class Baffled(Coach):
        def refute(self, position):
            if position not in HASTY.positions[3:5]:
                yield from super().refute(position)

        def seek(self, played, _attempt):
            if len(played) not in (3, 4):
                run(self.ask(played))
            yield

    found = list(islice(review(Baffled(), HASTY), 50))[-1]
    assert found.unsettled == range(3, 5)
    assert (found.losing_move, found.chance) == (None, Chance.UNJUDGED)


def test_a_move_that_can_be_taken_back_never_changes_the_verdict():
    fork = HASTY.positions[4]
    there, _ = there_and_back(fork)
    played, coach = route_of(fork, [there]), Coach()
    coach.knowledge.connect_both_ways(played)
    coach.knowledge.learn_loss(played.positions[1])
    assert coach.knowledge.findings(played).lost == 0


def test_a_long_stretch_gets_more_rounds_than_a_short_one_and_then_the_search_ends(monkeypatch):
    attempts = set()
    monkeypatch.setattr(Coach, "refute", lambda *_: (_ for _ in ()))
    monkeypatch.setattr(Coach, "seek", lambda _coach, _route, n: (attempts.add(n) for _ in "."))
    deal, line = next(iter(WINS.items()))
    most = []
    for moves in (14, 15):
        *_, found = point_of_no_return(route_of(deal.opening(), line[:moves]))
        assert len(found.unsettled) == moves + 1
        most.append(max(attempts))
    assert most[0] < most[1]
