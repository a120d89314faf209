import re
from dataclasses import replace

import pytest

from spider.deal_ids import DealId
from spider.moves import DEAL, parse_line
from spider.play.game import Game, Mode, Outcome
from spider.play.history import History, Landmark
from spider.play.links import parse_fragment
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


def test_undo_at_the_opening_takes_the_restart_back_whole_and_at_no_cost():
    before = played(70).undo()
    assert before.restart().can_undo
    assert before.restart().undo() == before


def test_restarts_are_taken_back_the_latest_first_once_the_new_moves_are_undone():
    game = played(70).restart().play((DEAL,)).restart().undo()
    assert (game.line, game.restarts, game.undos) == ((DEAL,), 1, 0)
    game = game.undo().undo()
    assert (game.line, game.moves, game.restarts, game.undos) == (LINE[:70], 71, 0, 1)


@pytest.mark.parametrize(
    ("landmark", "left"),
    [(Landmark.CARD_TURNED, 0), (Landmark.COLUMN_FILLED, 1), (Landmark.DEAL, 2)],
)
def test_a_longer_undo_goes_back_to_before_its_landmark_and_counts_once(landmark, left):
    opening = build("2S | 5S", "6S", "-", *["KS"] * 6, "QS", stock=["9S 8S"], suits=1)
    game = Game(History(opening))
    assert game.landmarks == () and game.undo_before(landmark) is game
    for move in parse_line("1-2 2-3 D 2-1"):
        game = game.play((move,))
    assert game.landmarks == tuple(Landmark)
    back = game.undo_before(landmark)
    assert (back.line, back.undos, back.history.whole_line) == (game.line[:left], 1, game.line)


def test_a_gap_that_is_only_passed_through_is_not_filled():
    game = Game(History(build("9S 5S 4H", "6S", "-", suits=2))).play(parse_line("1-3 1-2 3-2"))
    assert game.landmarks == ()


def test_an_untouched_game_has_nothing_to_end():
    game = new().charge_hint()
    assert game.give_up() is game


def test_the_classic_score_charges_moves_between_columns_and_undos_but_not_deals():
    assert new().play((DEAL,)).classic_score.total == 500
    assert new().play((DEAL,)).undo().redo().classic_score.total == 499
    assert played(3).undo().redo().classic_score.total == 495
    assert played(None).classic_score.total == 1300 - (len(LINE) - 5)
    assert replace(played(3), undos=600).classic_score.total == 0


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


def test_what_is_shared_is_the_game_the_verdict_the_strip_the_undos_and_a_link():
    game = replace(played(1).undo().play(LINE), seconds=75)
    title, verdict, marks, undos, link = share_text(game, "https://x/").split("\n")
    assert (title, verdict) == ("Spider, game 1s-1", "Won in 1:15, with no hints")
    assert (undos, link) == ("1 undo", "https://x/#deal=1s-1")
    assert (marks.count("•"), marks.count("♠"), len(marks)) == (5, 8, 13)


@pytest.mark.parametrize(
    ("ask", "said"), [(Game.charge_hint, "1 hint"), (Game.charge_coach, "the coach")]
)
def test_what_is_shared_says_lost_and_what_help_was_used(ask, said):
    daily = replace(ask(played(1)), mode=Mode.DAILY, date=CHRISTMAS).give_up()
    lines = share_text(daily, "").split("\n")
    assert lines[:2] == ["Spider daily, 25 December 2026", f"Lost after 0:00, with {said}"]


@pytest.mark.parametrize("house_rule", [False, True])
def test_a_pasted_table_is_shared_with_a_link_that_opens_it_and_shows_no_card(house_rule):
    opening = ONE_SUIT.opening().with_deal_on_empty(house_rule)
    text = share_text(Game(History(opening)).play(LINE), "https://x/")
    assert not re.search(r"([2-9TJQKA]S\W*(20)?){3}", text)
    assert ("House rule" in text) == house_rule
    assert parse_fragment(text.partition("https://x/")[2]).position == opening
