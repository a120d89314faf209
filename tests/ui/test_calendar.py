import datetime

from spider.play.catching_up import add_late_days, days_of_month
from tests.play.devices import CHRISTMAS, WINS, Device
from tests.ui.tab import Tab, text_of


def win(tab):
    tab.app.play.move(WINS[tab.game.deal_id])
    tab.wait(30)
    return text_of(tab.page.dialog)


def december_but_for(missing, time):
    device = Device()
    device.set_clock(time)
    session = device.tab()
    add_late_days(session.vault, set(days_of_month(CHRISTMAS)) - {missing})
    session.save()
    return Tab(device=device)


def test_a_missed_day_is_tried_until_it_is_won_and_is_then_marked_late():
    tab = Tab()
    tab.press("More", "Daily calendar", "3 December 2026: Not played")
    assert "Catching up · 3 December" in text_of(tab.page.top) and "fill" in tab.status
    tab.press("Deal", "More", "Daily calendar", "3 December 2026: Under way")
    tab.press("More", "End game", "End game", "Try this day again")
    assert "Day filled in" in win(tab)
    tab.press("Calendar")
    assert "1 of 31 days won" in text_of(tab.page.dialog)
    assert "No streak" in text_of(tab.page.dialog)
    tab.press("3 December 2026: Won late")
    assert "Practice" in text_of(tab.page.top)


def test_the_last_gap_of_an_old_month_earns_its_trophy_which_the_shelf_leads_back_to():
    tab = december_but_for(CHRISTMAS, "2027-01-10 12:00")
    tab.press("More", "Daily calendar")
    assert "Your trophies" not in text_of(tab.page.dialog)
    tab.press("Previous month", "25 December")
    assert "December 2026: the trophy is yours" in win(tab)
    tab.press("Calendar")
    assert tab.has("25 December 2026: Won late")
    tab.press("Next month")
    assert "0 of 31 days won" in text_of(tab.page.dialog)
    tab.press("December 2026")
    assert "Every day won" in text_of(tab.page.dialog)


def test_the_daily_of_the_last_day_earns_the_trophy_too():
    tab = december_but_for(datetime.date(2026, 12, 31), "2026-12-31 12:00")
    tab.press("More", "Today’s daily")
    assert "December 2026: the trophy is yours" in win(tab)
