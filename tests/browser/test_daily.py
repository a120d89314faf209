import datetime

from playwright.sync_api import expect

from spider.play.daily import daily_deal
from tests.browser.player import BANK
from tests.browser.seeding import (
    close_dialog,
    new_device,
    records,
    set_clock,
    win,
    win_on_the_page,
)
from tests.play.devices import CHRISTMAS, DAY


def title(player):
    return player.page.locator("#title")


def open_daily(player, local):
    close_dialog(player)
    set_clock(player, local)
    player.press("More", "Today’s daily")


def played_and_streak(player):
    return records(player, "Daily", "Played", "Streak")


def test_two_zones_on_one_date_get_the_same_deal(arrive):
    for zone, time in (("Pacific/Kiritimati", "00:05"), ("Pacific/Pago_Pago", "23:50")):
        player = arrive(new_device(zone, f"2026-12-25 {time}"), "#daily")
        player.shows(daily_deal(BANK, CHRISTMAS).opening())
        expect(title(player)).to_contain_text("25 December 2026")


def test_midnight_changes_an_untouched_daily_but_a_game_under_way_keeps_its_date(arrive):
    player = arrive(new_device("America/New_York", "2026-12-24 23:50"), "#daily")
    player.page.clock.fast_forward("11:00")
    expect(title(player)).to_contain_text("25 December")

    set_clock(player, "2026-12-25 23:50")
    player.play("D")
    player.page.clock.fast_forward("11:00")
    player.reload()
    expect(title(player)).to_contain_text("25 December")
    win_on_the_page(player)
    expect(player.dialog).to_contain_text("25 December 2026")

    open_daily(player, "2026-12-26 09:00")
    player.play("D")
    open_daily(player, "2026-12-27 09:00")
    assert played_and_streak(player) == ("1", "1")
    player.play("D")
    assert played_and_streak(player) == ("2", "0")
    player.press("More", "Daily calendar")
    expect(player.button("25 December 2026: Won")).to_be_visible()
    expect(player.button("27 December 2026: Under way")).to_be_visible()
    player.press("26 December 2026: Lost")
    expect(title(player)).to_have_text("Catching up · 26 December 2026")


def test_a_streak_survives_summer_time_and_a_clock_set_back_but_not_a_missed_day(arrive):
    device = new_device(time="2027-03-26 12:00")
    for _ in range(2):
        session = device.tab()
        session.open_daily()
        win(session)
        device.wait(DAY)
    player = arrive(device)
    for local in ("2027-03-28 23:50", "2027-03-29 00:01"):  # the 28th has 23 hours
        open_daily(player, local)
        win_on_the_page(player)
    expect(player.dialog).to_contain_text("4-day streak")

    open_daily(player, "2027-03-27 12:00")
    expect(title(player)).to_contain_text("Practice")
    win_on_the_page(player)
    assert played_and_streak(player) == ("4", "4")
    set_clock(player, "2027-03-30 23:50")
    assert played_and_streak(player) == ("4", "4")
    set_clock(player, "2027-03-31 00:01")
    assert records(player, "Daily", "Streak", "Longest") == ("0", "4")

    open_daily(player, "2027-10-31 00:01")  # this day has 25
    win_on_the_page(player)
    open_daily(player, "2027-10-31 23:50")
    assert player.state == "won"
    open_daily(player, "2027-11-01 23:50")
    win_on_the_page(player)
    assert played_and_streak(player) == ("6", "2")


def test_the_schedule_starts_over_at_its_end_and_wraps_before_its_start(arrive):
    last_day = datetime.date(2026, 12, 1) + datetime.timedelta(399)
    player = arrive(new_device(time=f"{last_day} 12:00"), "#daily")
    last = BANK.daily[399 % len(BANK.daily)].opening()
    player.shows(last)
    open_daily(player, f"{last_day + datetime.timedelta(1)} 12:00")
    player.shows(BANK.daily[0].opening())
    open_daily(player, "2026-11-30 12:00")
    player.shows(last)


def test_winning_the_missed_days_completes_a_month_and_leaves_the_streak_alone(arrive):
    device = new_device(time="2026-12-01 12:00")
    for day in range(1, 32):
        if day not in (9, 30):
            session = device.tab()
            session.open_daily()
            win(session)
        device.wait(DAY)
    player = arrive(device)
    close_dialog(player)
    player.press("More", "Daily calendar", "Previous month")
    expect(player.dialog).to_contain_text("29 of 31 days won")
    player.press("9 December 2026: Not played")
    player.shows(daily_deal(BANK, datetime.date(2026, 12, 9)).opening())
    win_on_the_page(player)
    expect(player.dialog).to_contain_text("Day filled in")
    player.press("Calendar")
    expect(player.button("9 December 2026: Won late")).to_be_visible()
    player.press("30 December 2026: Not played")
    win_on_the_page(player)
    expect(player.dialog).to_contain_text("December 2026: the trophy is yours")
    player.reload()
    player.press("Calendar")
    expect(player.dialog).to_contain_text("Every day won")
    assert records(player, "Daily", "Played", "Streak", "Longest") == ("29", "1", "20")
