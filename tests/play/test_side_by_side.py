"""No game under way is dropped unasked."""

import pytest

from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.play.game import Mode, Outcome
from spider.play.results import LEVELS
from spider.play.session import MOST_PRACTICE_GAMES, Opened
from tests.play.devices import WINS, Device, begin, forfeit, lose, win
from tests.positions import build

ELSEWHERE = DealId(1, 14934, "pysol")


def played(session):
    return sum(session.records(level).played for level in LEVELS)


def test_games_of_every_kind_wait_side_by_side_and_going_between_them_costs_nothing():
    device = Device()
    session, games = device.tab(), []
    openers = [
        *(lambda suits=suits: session.new_game(suits) for suits in (1, 2, 4)),
        session.open_daily,
        lambda: session.open_table(DealId(4, 1).opening()),
        lambda: session.open_table(DealId(4, 2).opening()),
        lambda: session.open_deal(ELSEWHERE),
    ]
    for opener in openers:
        assert opener() is Opened.NEW
        games.insert(0, begin(session).game)
        device.wait(1)
    assert [game.tag for game in device.tab().games_under_way] == [game.tag for game in games]
    for game in games:
        session = device.tab()
        opener = session.open_deal if game.deal_id else session.open_table
        assert (opener(game.deal), session.game.history) == (Opened.RESUMED, game.history)
        assert device.tab().game.tag == game.tag
    assert played(session) == 0


def test_try_from_here_never_replaces_a_game_of_the_same_deal():
    session = Device().tab()
    deal = session.game.deal_id
    for length in (0, 3, 7):
        assert session.open_practice(deal, WINS[deal][:length]) is Opened.NEW
        begin(session)
    assert sorted(len(game.line) for game in session.games_under_way) == [1, 4, 8]


def test_at_the_twenty_first_practice_game_one_must_be_given_up_first():
    device = Device()
    session = device.tab()
    for number in range(MOST_PRACTICE_GAMES):
        session.open_practice(DealId(4, 100 + number))
        begin(session)
    waiting = session.games_under_way
    assert session.open_practice(ELSEWHERE) is Opened.NO_ROOM
    assert session.resume(waiting[3]) is Opened.RESUMED
    assert session.open_daily() is Opened.NEW
    session.give_up(waiting[0])
    assert session.open_practice(ELSEWHERE) is Opened.NEW
    assert session.games_under_way == waiting[1:]


def test_practice_that_is_over_or_unbegun_takes_no_room():
    device = Device()
    session = device.tab()
    for number in range(1, 30):
        session.open_practice(DealId(4, number))
        if number % 2:
            lose(session)
    assert len(session.slots.practice_games()) == 1


def test_new_game_gives_up_only_the_very_game_that_was_asked_about():
    device = Device()
    session, other = device.tab(), device.tab()
    assert session.new_game() is Opened.NEW
    begin(session).restart()
    asked_about = session.game
    session.open_daily()
    assert session.new_game() is Opened.AT_STAKE
    assert forfeit(other) is Opened.FORFEITED
    begin(other)
    assert session.new_game(giving_up=asked_about) is Opened.AT_STAKE
    assert (session.free_game_under_way(1), played(session)) == (other.game, 1)


def test_new_game_from_practice_is_a_new_game():
    session = win(Device().tab())
    old = session.game
    session.open_practice(old.deal_id)
    assert begin(session).new_game() is Opened.NEW
    assert session.game.untouched and session.game.deal_id != old.deal_id


def test_the_loss_can_be_taken_back_for_six_seconds():
    device = Device()
    session = win(device.tab())
    session.new_game()
    old = begin(session).game
    session.new_game(deal_on_empty=True, giving_up=old)
    device.wait(5.9)
    assert session.take_back()
    for tab in (session, device.tab()):
        assert (tab.game, tab.settings.deal_on_empty, tab.records(1).streak) == (old, False, 1)
    forfeit(session)
    device.wait(6.1)
    assert not session.can_take_back and not session.take_back()
    assert played(session) == 2


def test_taking_the_loss_back_keeps_the_new_game_too_if_it_was_begun():
    session = begin(Device().tab())
    forfeit(session)
    new = begin(session).game
    assert session.take_back()
    assert [game.history for game in session.slots.practice_games()] == [new.history]


def test_closing_the_page_inside_the_six_seconds_leaves_exactly_one_loss():
    device = Device()
    forfeit(begin(device.tab()))
    assert [played(device.tab()), played(device.tab())] == [1, 1]
    assert not device.tab().can_take_back


def test_the_loss_stands_once_the_game_after_it_has_ended():
    session = begin(Device().tab())
    forfeit(session)
    assert not lose(session).take_back()
    assert played(session) == 2


def test_a_link_is_a_free_game_unless_one_of_its_suit_count_is_under_way():
    session = begin(Device().tab())
    session.open_deal(DealId(4, 14934, "pysol"))
    assert session.game.mode is Mode.FREE
    session.open_deal(ELSEWHERE)
    assert (session.game.mode, played(session)) == (Mode.PRACTICE, 0)


def test_such_practice_can_be_made_to_count_until_its_first_move():
    device = Device()
    old = begin(device.tab()).game
    device.tab().open_deal(ELSEWHERE, deal_on_empty=True)
    session = device.tab()
    assert session.can_make_it_count and session.make_it_count() is Opened.AT_STAKE
    assert session.make_it_count(giving_up=old) is Opened.FORFEITED
    game = session.game
    assert (game.mode, game.deal_id, game.deal_on_empty) == (Mode.FREE, ELSEWHERE, True)
    begin(session).open_deal(DealId(1, 77))
    begin(session).undo()
    assert not session.can_make_it_count


def test_a_deal_that_was_practised_to_its_end_never_counts():
    session = begin(Device().tab())
    free = session.game
    session.open_deal(ELSEWHERE)
    lose(session).give_up(free)
    assert (session.resume(free), session.game.outcome) == (Opened.RESUMED, Outcome.LOST)
    session.open_deal(ELSEWHERE)
    assert (session.game.mode, session.can_make_it_count) == (Mode.PRACTICE, False)


def test_the_house_rule_belongs_to_its_game_and_is_remembered_as_the_last_choice():
    device = Device()
    session = device.tab()
    session.new_game(deal_on_empty=True)
    begin(session).new_game(2)
    assert session.game.deal_on_empty
    session.new_game(4, deal_on_empty=False)
    session = device.tab()
    assert not session.settings.deal_on_empty and not session.game.deal_on_empty
    assert session.free_game_under_way(1).position.table.deal_on_empty


def test_a_table_with_no_cards_left_is_refused_and_is_never_a_win():
    session = Device().tab()
    game = session.game
    with pytest.raises(BadInput, match="no cards"):
        session.open_table(build(*["-"] * 10))
    with pytest.raises(BadInput, match="no cards"):
        session.open_practice(game.deal_id, WINS[game.deal_id])
    assert session.game == game
