import datetime

import pytest

from spider.errors import BadInput
from spider.moves import DEAL
from spider.play.daily import FIRST_DATE, SCHEDULE, Era, daily_deal, place_of
from spider.play.game import Mode, Outcome
from spider.play.results import DAILY_LEVEL
from tests.play.devices import BANK, CHRISTMAS, DAY, Device, begin, lose, win, win_daily

BOXING_DAY = datetime.date(2026, 12, 26)


def day(number):
    return FIRST_DATE + datetime.timedelta(number)


def streak(device):
    return device.tab().records(DAILY_LEVEL).streak


def win_days(device, count):
    """Ends on the last day won."""
    for number in range(count):
        device.wait(DAY * bool(number))
        win_daily(device.tab())
    return device


def test_the_schedule_runs_in_order_and_wraps_at_both_ends():
    assert day(0) == datetime.date(2026, 12, 1)
    assert [place_of(day(n)) for n in (-401, -1, 0, 1, 399, 400)] == [399, 399, 0, 1, 399, 0]


def test_an_extension_changes_no_earlier_date_and_begins_with_its_new_deals():
    extended = (SCHEDULE[0], Era(day(450), 600))
    assert all(place_of(day(n), extended) == place_of(day(n)) for n in range(-500, 450))
    assert [place_of(day(n), extended) for n in (450, 649, 650)] == [400, 599, 0]


def test_a_date_has_the_same_deal_in_every_zone():
    tabs = [Device(zone=zone).tab() for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago")]
    for tab in tabs:
        tab.open_daily()
        assert (tab.game.deal_id, tab.game.suits) == (daily_deal(BANK, CHRISTMAS), 2)


def test_todays_id_opens_the_daily_and_other_dailies_open_as_practice():
    session = Device().tab()
    session.open_deal(daily_deal(BANK, BOXING_DAY))
    assert session.game.mode is Mode.PRACTICE
    session.open_deal(daily_deal(BANK, CHRISTMAS))
    assert (session.game.mode, session.game.date) == (Mode.DAILY, CHRISTMAS)


def test_a_daily_that_is_not_begun_changes_at_midnight():
    device = Device()
    session = device.tab()
    session.open_daily()
    device.set_clock("2026-12-25 23:59:59")
    assert not session.catch_up()
    device.wait(1)
    assert not session.play((DEAL,))
    assert (session.game.date, session.game.moves) == (BOXING_DAY, 0)
    assert [game.date for game in session.slots.dailies()] == [BOXING_DAY]
    assert session.records(DAILY_LEVEL).played == 0


def test_a_game_begun_before_midnight_can_be_finished_for_its_date():
    device = win_days(Device(), 2)
    device.wait(DAY)
    session = device.tab()
    session.open_daily()
    begun = begin(session).game
    device.wait(DAY)
    session = device.tab()
    assert (session.game, streak(device)) == (begun, 2)
    session.open_daily()  # only looking
    session.open_deal(begun.deal_id)
    win(session)
    assert streak(device) == 3
    win_daily(session)
    assert streak(device) == 4


def test_the_first_move_of_a_later_daily_loses_the_earlier_one():
    device = Device()
    left = device.tab()
    left.open_daily()
    begin(left)
    device.wait(DAY)
    session = device.tab()
    session.open_daily()
    assert session.records(DAILY_LEVEL).played == 0
    begin(session)
    assert session.records(DAILY_LEVEL)[:2] == (1, 0)
    assert not left.play((DEAL,))
    assert left.game.outcome is Outcome.LOST
    session.open_past_daily(CHRISTMAS)
    assert (session.game.mode, session.game.date) == (Mode.PRACTICE, CHRISTMAS)


@pytest.mark.parametrize("date", [day(-1), BOXING_DAY])
def test_a_date_whose_deal_is_still_to_come_cannot_be_opened(date):
    with pytest.raises(BadInput, match="no daily"):
        Device().tab().open_past_daily(date)


def test_the_daily_never_has_the_house_rule():
    session = Device().tab()
    session.new_game(deal_on_empty=True)
    session.open_deal(daily_deal(BANK, CHRISTMAS), deal_on_empty=True)
    assert (session.game.mode, session.game.deal_on_empty) == (Mode.DAILY, False)


def test_the_first_finish_counts_and_further_tries_go_unrecorded():
    session = Device().tab()
    session.open_daily()
    lose(session)
    session.open_practice(session.game.deal_id)
    win(session)
    session.open_daily()
    assert session.game.outcome is Outcome.LOST
    assert session.records(DAILY_LEVEL)[:2] == (1, 0)


def test_a_missed_day_ends_the_streak_and_today_is_not_yet_missed():
    device = win_days(Device(), 3)
    device.wait(DAY)
    assert streak(device) == 3
    device.wait(DAY)
    assert streak(device) == 0
    assert win_daily(device.tab()).records(DAILY_LEVEL)[-2:] == (1, 3)


def test_a_lost_day_ends_the_streak():
    device = win_days(Device(), 2)
    device.wait(DAY)
    session = device.tab()
    session.open_daily()
    lose(session)
    assert session.records(DAILY_LEVEL)[-2:] == (0, 2)


@pytest.mark.parametrize(
    "times",
    [
        ("2027-03-27 23:59", "2027-03-28 23:59", "2027-03-29 00:00"),
        ("2027-10-30 00:00", "2027-10-31 00:00", "2027-11-01 23:59"),
    ],
)
def test_summer_time_does_not_break_a_streak(times):
    device = Device()
    for time in times:
        device.set_clock(time)
        win_daily(device.tab())
    assert streak(device) == 3


@pytest.mark.parametrize("days", [1, 2, 30])
def test_a_clock_set_back_neither_breaks_a_streak_nor_counts_a_day_twice(days):
    device = win_days(Device(), 3)
    device.shift_clock(-days * DAY)
    session = device.tab()
    session.open_daily()
    assert session.game.mode is (Mode.DAILY if days == 30 else Mode.PRACTICE)
    assert streak(device) == 3
    win(session)
    device.shift_clock((days + 1) * DAY)
    assert win_daily(device.tab()).records(DAILY_LEVEL).streak == 4


@pytest.mark.parametrize("finish", [win, lose])
def test_a_daily_played_on_a_clock_years_ahead_leaves_the_true_streak_alone(finish):
    device = win_days(Device(), 3)
    device.shift_clock(1000 * DAY)
    session = device.tab()
    session.open_daily()
    finish(session)
    device.shift_clock(-999 * DAY)
    assert streak(device) == 3
    assert win_daily(device.tab()).records(DAILY_LEVEL).streak == 4


def test_a_date_skipped_by_crossing_the_date_line_is_not_missed():
    device = Device(zone="America/Los_Angeles")
    win_days(device, 2).fly_to("Australia/Sydney", hours=26)
    assert (device.now().day, streak(device)) == (28, 2)
    assert win_daily(device.tab()).records(DAILY_LEVEL)[-2:] == (3, 3)
    device.fly_to("America/Los_Angeles", hours=1)
    assert (device.now().day, streak(device)) == (27, 3)


def test_a_shorter_journey_east_excuses_no_missed_day():
    device = win_days(Device(), 2)
    device.fly_to("Asia/Tokyo", hours=40)
    assert (device.now().day, streak(device)) == (28, 0)
