import datetime

import pytest

from spider.play.backup import read_backup, write_backup
from spider.play.catching_up import add_late_days, days_of_month, late_days, trophies
from spider.play.importing import import_backup
from spider.play.results import DAILY_LEVEL, LEVELS
from spider.play.share import share_text
from tests.play.devices import CHRISTMAS, DAY, WINS, Device, begin, lose, play_on, win, win_daily

EVE = CHRISTMAS - datetime.timedelta(1)
DECEMBER = datetime.date(2026, 12, 1)


def catch_up(session, date=EVE):
    session.open_past_daily(date)
    return session


def records(session):
    return [session.records(level) for level in LEVELS]


def copy(source, target):
    return import_backup(target, read_backup(write_backup(source).encode()))


def test_a_late_win_fills_a_missed_day_and_changes_no_record():
    device = Device()
    session = win_daily(device.tab())
    before = records(session)
    win(catch_up(session))
    assert "24 December 2026, played late" in share_text(session.game, "")
    assert next(session.archive.games()).game().catching_up
    assert device.tab().filled_days == {EVE, CHRISTMAS}
    assert records(session) == records(device.tab()) == before
    assert not catch_up(session).game.catching_up


def test_a_lost_day_can_be_won_from_the_next_day_on_and_stays_lost_in_the_records():
    device = Device()
    session = device.tab()
    session.open_daily()
    lose(session)
    assert not win(catch_up(session, CHRISTMAS)).filled_days
    device.wait(DAY)
    assert not lose(catch_up(session, CHRISTMAS)).filled_days
    assert win(catch_up(session, CHRISTMAS)).filled_days == {CHRISTMAS}
    assert session.records(DAILY_LEVEL)[:2] == (1, 0)


def test_a_daily_that_can_still_be_finished_is_not_late():
    device = Device()
    session = device.tab()
    session.open_daily()
    begin(session)
    device.wait(DAY)
    win(catch_up(session, CHRISTMAS))
    assert (session.records(DAILY_LEVEL).streak, late_days(session.vault)) == (1, set())


def test_catching_up_waits_through_a_reload_and_costs_no_other_game():
    device = Device()
    session = device.tab()
    session.open_daily()
    daily = begin(session).game
    game = play_on(catch_up(session), 5).game
    session = device.tab()
    session.open_deal(game.deal_id)
    assert session.game == game and game.catching_up
    session.open_daily()
    assert session.game == daily
    assert catch_up(session).game == game


def test_practice_fills_a_day_only_if_it_was_played_from_the_opening():
    session = catch_up(Device().tab())
    deal, line = session.game.deal_id, WINS[session.game.deal_id]
    session.open_practice(deal, line[:-2])
    session.play(line[-2:-1])
    borrowed = session.game
    assert catch_up(session).game.untouched
    session.resume(borrowed)
    assert session.play(line[-1:]) and not session.filled_days

    session.open_practice(deal)
    play_on(session, 5)
    assert play_on(catch_up(session), len(line)).game.moves == len(line)
    assert session.filled_days == {EVE}


def test_a_day_that_is_still_to_come_or_before_the_first_cannot_be_filled():
    session = Device().tab()
    days = (DECEMBER - datetime.timedelta(1), DECEMBER, EVE, CHRISTMAS)
    assert list(map(session.can_catch_up, days)) == [False, True, True, False]


def test_two_tabs_each_fill_a_day():
    device = Device()
    one, other = begin(catch_up(device.tab())), catch_up(device.tab(), DECEMBER)
    win(other), win(one)
    assert device.tab().filled_days == {DECEMBER, EVE}


def test_a_late_win_that_finds_storage_full_is_saved_when_there_is_room():
    device = Device()
    session = catch_up(device.tab())
    device.store.room = 0
    assert win(session).filled_days == {EVE}
    device.store.room = None
    session.save()
    assert device.tab().filled_days == {EVE}


def test_two_devices_fill_one_month_between_them_and_a_reset_keeps_its_trophy():
    phone, laptop = Device(seed=1), Device(seed=2)
    for device in (phone, laptop):
        device.set_clock("2026-12-31 12:00")
    here, there = win_daily(phone.tab()), laptop.tab()
    days = days_of_month(DECEMBER)
    add_late_days(here.vault, days[:20])
    add_late_days(there.vault, days[10:])
    assert trophies(here.filled_days) == []
    assert copy(there, here).late_days == 10
    assert copy(there, here).empty
    here.reset_records(DAILY_LEVEL)
    assert trophies(phone.tab().filled_days) == [DECEMBER]


@pytest.mark.parametrize(
    ("first", "length"), [("2027-02-01", 28), ("2028-02-01", 29), ("9999-12-01", 31)]
)
def test_a_trophy_needs_every_day_of_its_month(first, length):
    first = datetime.date.fromisoformat(first)
    days = [first + datetime.timedelta(day) for day in range(length)]
    assert (trophies(days), trophies(days[1:]), trophies(days[:-1])) == ([first], [], [])
