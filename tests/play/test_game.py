from dataclasses import replace

import pytest

from spider.deal_ids import DealId
from spider.moves import DEAL, parse_line
from spider.play.game import Game, Mode, Outcome
from spider.play.history import History
from spider.play.share import share_text, strip
from spider.position import IllegalMove
from tests.play.devices import CHRISTMAS, WINS
from tests.positions import build, run_of

ONE_SUIT = DealId(1, 1)
LINE = WINS[ONE_SUIT]


def new(deal=ONE_SUIT):
    return Game(History(deal.opening()), Mode.FREE, deal)


def played(count, deal=ONE_SUIT):
    game = new(deal)
    for move in WINS[deal][:count]:
        game = game.play((move,))
    return game


def test_undo_goes_back_to_the_opening_and_never_lowers_moves():
    game = played(3).undo().undo().undo()
    assert game.position == ONE_SUIT.opening()
    assert (game.moves, game.undos, game.line) == (3, 3, ())
    assert game.undo() is game


def test_redo_replays_and_counts_as_a_move():
    game = played(3).undo().redo()
    assert (game.position, game.moves, game.undos) == (played(3).position, 4, 1)
    assert game.redo() is game


def test_a_new_move_drops_the_moves_ahead():
    game = played(3).undo().undo().play((DEAL,))
    assert game.line == (LINE[0], DEAL)
    assert not game.history.can_redo


def test_restart_keeps_the_counters_and_redo_replays_one_by_one():
    game = played(3).restart()
    assert (game.position, game.moves, game.undos, game.restarts) == (ONE_SUIT.opening(), 3, 0, 1)
    assert game.under_way
    assert game.restart() is game
    assert game.redo().line == LINE[:1]


def test_moving_in_steps_counts_each_step_but_is_one_entry():
    game = new().play(LINE[:3])
    assert game.moves == 3
    assert (game.undo().line, game.undo().undos) == ((), 1)
    assert game.undo().redo().moves == 6


def test_tapping_again_replaces_the_move():
    game = Game(History(build("5S", "6S", "6H"))).play(parse_line("1-2"))
    again = game.replace_last(parse_line("1-3"))
    assert (again.line, again.moves, again.undos) == (parse_line("1-3"), 1, 0)
    assert again.undo().position == game.history.opening


@pytest.mark.parametrize(("moves", "left", "undos"), [(9, 5, 0), (4, 4, 1), (3, 1, 2), (0, 0, 3)])
def test_undoing_to_a_place_in_the_line_takes_whole_entries(moves, left, undos):
    game = played(1).play(LINE[1:4]).play(LINE[4:5]).undo_to(moves)
    assert (game.line, game.undos) == (LINE[:left], undos)
    assert game.history.can_redo == bool(undos)


def test_finish_joins_the_line_but_not_the_counter():
    game = played(10).finish(LINE[10:])
    assert (game.outcome, game.line, game.moves, game.clean) == (Outcome.WON, LINE, 10, True)


def test_an_illegal_step_spoils_the_whole_action():
    with pytest.raises(IllegalMove):
        new().play((DEAL,) * 6)


def test_a_position_is_charged_one_hint_however_often_it_is_asked_about():
    game = new().charge_hint().charge_hint().charge_coach()
    assert (game.hints, game.coached) == (1, True)
    assert game.play(LINE[:1]).charge_hint().undo().charge_hint().hints == 2


@pytest.mark.parametrize("over", [played(3).undo().give_up(), played(len(LINE))])
def test_nothing_changes_a_game_that_is_over(over):
    for action in (Game.undo, Game.redo, Game.restart, Game.charge_hint, Game.charge_coach):
        assert action(over) is over
    assert over.play((DEAL,)) is over.give_up() is over
    assert not over.under_way


def test_a_clean_win_has_no_undo_and_no_hint():
    assert played(1).restart().play(LINE).clean
    assert not played(1).undo().play(LINE).clean
    assert not new().charge_hint().play(LINE).clean
    assert not played(1).give_up().clean


@pytest.mark.parametrize(
    ("suits", "moves", "undos", "seconds", "bonus", "total"),
    [
        (1, 120, 5, 300, 1600, 2620),  # 1020 + 2000 - 250 - 150
        (2, 150, 0, 601, 2399.5, 3929),  # 1530 + 3000 - 300 - 300.5
        (4, 200, 40, 1800, 2620, 4660),  # 2040 + 4000 - 480 - 900
        (1, 400, 100, 2000, 0, 1020),  # the bonus is used up exactly
        (2, 900, 700, 50, 0, 1530),
        (4, 200, 0, 9000, 0, 2040),
    ],
)
def test_the_score_of_a_win(suits, moves, undos, seconds, bonus, total):
    won = played(None, next(deal for deal in WINS if deal.suits == suits))
    score = replace(won, moves=moves, undos=undos, seconds=seconds + 0.9).score
    assert (score.runs, score.turned, score.bonus, score.total) == (8, 44, bonus, total)


@pytest.mark.parametrize(("suits", "total"), [(1, 105), (2, 157), (4, 210)])
def test_the_score_of_one_run_and_one_card_is_rounded_down_once(suits, total):
    opening = build(f"9S | {run_of('S', 13, 2)}", "3S AS", suits=suits)
    game = Game(History(opening)).play(parse_line("2-1"))
    assert game.score.total == total
    assert game.undo().score.total == 0
    assert game.undo().redo().score.total == total


def test_the_strip_shows_deals_and_runs_in_the_order_of_play():
    opening = build(f"5S {run_of('H', 13, 2)}", stock=["AH", "9S"], suits=2)
    game = Game(History(opening)).play((DEAL,)).play((DEAL,))
    assert strip(game) == "•♥•"
    assert strip(game.undo()) == "•♥"


def test_what_is_shared_is_the_date_or_deal_the_strip_the_undos_and_a_link():
    game = played(1).undo().play(LINE)
    title, marks, undos, link = share_text(game, "https://x/#deal=1s-1").split("\n")
    assert (title, undos, link) == ("Spider, deal 1s-1", "1 undo", "https://x/#deal=1s-1")
    assert (marks.count("•"), marks.count("♠"), len(marks)) == (5, 8, 13)
    daily = replace(new(), mode=Mode.DAILY, date=CHRISTMAS).give_up()
    assert share_text(daily, "link") == "Spider daily, 25 December 2026\n0 undos\nlink"
