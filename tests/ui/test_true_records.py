"""Nothing earns a record that was not played for."""

import pytest

from spider.deal_ids import DealId
from spider.play.daily import FIRST_DATE, daily_deal
from spider.play.links import make_fragment
from spider.solver.solve import solve
from tests.play.devices import BANK, CHRISTMAS, DAY, WINS, Device, win
from tests.positions import build
from tests.ui.tab import Tab, text_of
from ui.state.intents import Do, OpenDaily, OpenDeal, OpenPractice, Solve

DEAL = DealId(1, 1)


def assert_won_with_the_coach(tab):
    tab.draw()
    records = tab.session.records(1)
    assert (records.won, records.best_time, records.best_score) == (1, None, None)
    assert "Clean win" not in text_of(tab.page.dialog)


def test_a_deal_that_was_solved_first_earns_no_clean_win_and_no_best():
    deal, tab = DealId(1, 5, "kpat"), Tab()
    tab.send(Solve(deal))
    tab.work(until=lambda: tab.panel)
    tab = Tab(device=tab.device, fragment=make_fragment(deal))
    assert "counts as a hint" in tab.status
    tab.session.play(solve(deal.opening(), positions=1_000_000).line)
    assert_won_with_the_coach(tab)


def test_the_coach_on_an_untouched_deal_still_counts_after_leaving_it():
    tab = Tab(DEAL)
    tab.press("More", "Can I still win?")
    tab.keys("n")
    tab.follow(make_fragment(DEAL))
    win(tab.session)
    assert_won_with_the_coach(tab)


def test_the_clock_stands_still_behind_the_solution():
    tab = Tab(DEAL)
    tab.play(WINS[DEAL][:1])
    tab.send(Solve(DEAL))
    tab.work(until=lambda: tab.panel)
    tab.wait(5)
    tab.keys("Escape")
    tab.wait(2)
    assert tab.session.seconds == 2


def test_another_tabs_change_is_not_called_a_new_day():
    tab = Tab()
    tab.send(OpenDaily(FIRST_DATE))
    Tab(device=tab.device).send(OpenPractice(DEAL))
    tab.app.play.catch_up()
    tab.wait(20)
    assert ("new day" in tab.status, tab.game.date) == (False, FIRST_DATE)


def test_the_calendar_offers_no_date_before_the_schedule_starts():
    tab = Tab()
    tab.send(Do.SHOW_CALENDAR)
    tab.press("Previous month")
    assert tab.has("1 December 2026") and "November" not in text_of(tab.page.dialog)


def test_on_a_clock_set_before_the_schedule_the_calendar_offers_today_alone():
    device = Device()
    device.set_clock("2026-11-20 12:00")
    tab = Tab(device=device)
    tab.send(Do.SHOW_CALENDAR)
    assert [label for label, _ in tab.buttons() if "2026" in label] == [
        "20 November 2026: Not played"
    ]


@pytest.mark.parametrize("won", [True, False])
def test_the_share_text_says_won_or_lost(won):
    tab = Tab(DEAL)
    tab.press("Deal")
    tab.wait(65)
    win(tab.session) if won else tab.press("More", "End game", "End game")
    tab.draw()
    tab.press("Share")
    assert ("Won in 1:05" if won else "Lost after 1:05") in tab.host.shared[0]


def test_an_empty_table_is_no_win_however_it_comes():
    empty, tab = build(*["-"] * 10), Tab(DEAL)
    for come in (lambda: tab.follow(make_fragment(empty)), lambda: tab.send(OpenDeal(empty))):
        come()
        assert (tab.page.state, tab.game.deal_id, "no cards" in tab.status) == (
            "playing",
            DEAL,
            True,
        )


@pytest.mark.parametrize("opened_first", [False, True])
@pytest.mark.parametrize("ending", [(), ("More", "End game", "End game")])
def test_a_daily_that_was_practised_beforehand_starts_with_a_hint(opened_first, ending):
    tab = Tab(DEAL, fragment="#daily" * opened_first)
    tab.send(OpenPractice(daily_deal(BANK, CHRISTMAS)))
    tab.press("Deal", *ending)
    tab.follow("#daily")
    assert (tab.game.mode, tab.game.hints, "counts as a hint" in tab.status) == ("daily", 1, True)


def test_a_hint_in_practice_counts_in_the_waiting_game_of_the_same_cards():
    tab = Tab(DEAL)
    tab.play(WINS[DEAL][:1])
    tab.follow(make_fragment(DEAL, deal_on_empty=True))
    tab.press("Hint")
    tab.follow(make_fragment(DEAL))
    assert (tab.game.mode, tab.game.hints) == ("free", 1)


def test_replaying_a_finished_daily_costs_nothing_when_the_schedule_comes_round():
    tab = Tab(fragment="#daily")
    end = ("Deal", "More", "End game", "End game")
    tab.press(*end, "Replay as practice", *end)
    deal = tab.game.deal_id
    tab.device.shift_clock(DAY * len(BANK.numbers["daily"]))
    tab.follow("#daily")
    assert (tab.game.mode, tab.game.deal_id, tab.game.hints) == ("daily", deal, 0)


@pytest.mark.parametrize(
    "ask",
    [
        lambda tab: tab.press("Hint"),
        lambda tab: tab.press("More", "Can I still win?"),
        lambda tab: tab.send(Solve(DEAL)),
    ],
)
def test_help_is_charged_in_a_tab_that_has_yet_to_hear_of_the_other(ask):
    tab = Tab(DEAL)
    tab.play(WINS[DEAL][:2])
    Tab(device=tab.device).press("Undo", "Redo")
    ask(tab)
    assert tab.device.tab().game.hints == 1


def test_the_coach_is_silent_on_a_game_that_arrived_as_it_was_asked():
    tab = Tab(fragment="#daily")
    tab.device.shift_clock(DAY)
    tab.press("More", "Can I still win?")
    assert "new day" in tab.status
    assert (tab.app.display.verdict.first(), tab.game.hints) == (None, 0)


def review_the_latest(tab):
    tab.press("More", "History")
    tab.press(tab.buttons()[-1][0], "Review")


def test_a_loss_that_can_be_taken_back_gives_no_free_look_at_the_hidden_cards():
    tab = Tab(DEAL)
    tab.press("Deal")
    tab.keys("n")
    tab.press("New game")
    review_the_latest(tab)
    assert not tab.has("Show the hidden cards")
    tab.press("Take it back")
    assert (tab.game.deal_id, tab.game.coached) == (DEAL, True)


def test_practice_that_was_left_unbegun_does_not_keep_the_hidden_cards_from_the_review():
    tab = Tab(DEAL)
    tab.press("Deal", "More", "End game", "End game", "Replay as practice")
    tab.follow("#daily")
    review_the_latest(tab)
    assert tab.has("Show the hidden cards")
