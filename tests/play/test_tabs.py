"""Two tabs share one store, which has no locks."""

from contextlib import suppress
from itertools import count

import pytest

from spider.moves import DEAL
from spider.play.game import Outcome
from spider.play.records import Feat, feats_of
from spider.play.results import DAILY_LEVEL
from spider.play.session import Session
from tests.play.devices import (
    ROOMY_BANK,
    Device,
    begin,
    forfeit,
    lose,
    lose_free_games,
    win,
    win_daily,
)


class Crash(BaseException):
    pass


def test_a_tab_whose_game_moved_on_catches_up_and_drops_its_stale_move():
    device = Device()
    one, other = device.tab(), device.tab()
    begin(one)
    assert not other.play((DEAL,))
    assert other.game == one.game
    begin(other)
    assert one.catch_up() and not one.catch_up()
    assert one.game.moves == 2


def test_a_tab_that_is_put_away_does_not_save_over_the_other():
    device = Device()
    one = begin(device.tab())
    other = device.tab()
    device.wait(5)
    begin(other)
    one.set_visible(False)
    assert device.tab().game.moves == 2


def test_time_saved_by_one_tab_costs_the_other_no_move():
    device = Device()
    one = begin(device.tab())
    other = device.tab()
    other.set_visible(False)
    device.wait(5)
    one.set_visible(False)
    other.set_visible(True)
    assert begin(other).game.seconds == 5


def test_a_game_won_in_one_tab_cannot_be_lost_in_the_other():
    device = Device()
    one = begin(device.tab())
    other = device.tab()
    win(one)
    assert not other.end_game()
    other.new_game()
    assert other.records(1)[:2] == (1, 1)


def test_tabs_that_finish_unaware_of_each_other_count_each_game_once():
    """Browsers pass writes between tabs a moment late."""
    shared = Device()
    begin(shared.tab())
    first, second = Device(shared.store.texts, seed=2), Device(shared.store.texts, seed=3)
    win(first.tab())
    second.wait(1)
    session = second.tab()
    lose(session)
    session.open_daily()
    win(session)
    for texts in (first.store.texts | second.store.texts, second.store.texts | first.store.texts):
        merged = Device(texts).tab()
        assert merged.records(1)[:2] == merged.records(DAILY_LEVEL)[:2] == (1, 1)


def test_one_daily_won_in_two_tabs_in_the_same_second_is_one_win_with_its_records():
    first, second = Device(seed=2), Device(seed=3)
    quick, slow = first.tab(), second.tab()
    slow.open_daily()
    begin(slow)
    win_daily(quick)
    win(slow)
    for texts in (first.store.texts | second.store.texts, second.store.texts | first.store.texts):
        merged = Device(texts).tab()
        result = merged.ledger.find(merged.game)
        assert merged.ledger.counted(DAILY_LEVEL) == [result]
        assert Feat.BEST_TIME in feats_of(result, [result])


def change_your_mind(session):
    forfeit(session)
    session.take_back()


@pytest.mark.parametrize("action", [win, Session.end_game, forfeit, change_your_mind, win_daily])
def test_a_tab_that_hears_of_each_write_separately_follows_and_writes_nothing(action):
    device = Device()
    leader = begin(device.tab())
    if action is win_daily:
        leader.open_daily()
    listener = Device(device.store.texts, seed=2)
    follower = listener.tab()

    def pass_on(_=None):
        listener.store.texts = dict(device.store.texts)
        follower.catch_up()
        assert listener.store.texts == device.store.texts

    device.store.before = pass_on
    action(leader)
    pass_on()
    assert follower.game == leader.game


def test_a_game_whose_win_is_recorded_cannot_be_played_on():
    device = Device()
    one = begin(device.tab())
    other, unfinished = device.tab(), device.store.texts["games.free.1s"]
    win(one)
    device.store.texts["games.free.1s"] = unfinished
    other.catch_up()
    assert not other.play((DEAL,))
    assert other.game.untouched and other.records(1)[:2] == (1, 1)


@pytest.fixture(scope="module")
def due_for_joining():
    """So many small pages that the next result joins them. A free game is under way."""
    device = Device(bank=ROOMY_BANK)
    session = device.tab()
    lose_free_games(session, 16)
    session.new_game()
    begin(session)
    return device.store.texts


def at_every_operation(texts, interruption):
    """End the free game again and again, interrupted before another store operation each time."""
    for moment in count():
        device = Device(texts, seed=9, bank=ROOMY_BANK)
        device.wait(10_000)
        session, operations, happened = device.tab(), count(), []

        def before(_, moment=moment, operations=operations, happened=happened, device=device):
            if next(operations) == moment:
                happened.append(True)
                interruption(device)

        device.store.before = before
        with suppress(Crash):
            lose(session)
        device.store.before = lambda _: None
        if not happened:
            assert moment > 30
            return
        yield device


def test_small_pages_are_joined(due_for_joining):
    device = Device(due_for_joining, bank=ROOMY_BANK)
    device.wait(10_000)
    device.tab().end_game()
    assert sum(key.startswith("results.") for key in device.store.texts) == 2
    assert device.tab().records(1).played == 17


def test_another_tab_may_finish_a_game_between_any_two_operations(due_for_joining):
    def finish_the_daily(device):
        other = device.tab()
        assert other.records(1).played in (16, 17)
        other.open_daily()
        lose(other)

    for device in at_every_operation(due_for_joining, finish_the_daily):
        session = device.tab()
        assert (session.records(1).played, session.records(DAILY_LEVEL).played) == (17, 1)


def test_a_crash_between_any_two_operations_leaves_the_game_counted_or_playable(due_for_joining):
    def crash(_):
        raise Crash

    for device in at_every_operation(due_for_joining, crash):
        session = device.tab()
        assert session.records(1).played == 16 + (session.game.outcome is Outcome.LOST)
        assert not session.notices
