"""The result, records, calendar and backup screens."""

from dataclasses import replace

import pytest

from spider.deal_ids import DealId
from spider.moves import DEAL
from spider.play.game import Mode
from spider.play.results import Result
from tests.play.devices import DAY, SAMPLES, WINS, Device, begin, lose, win, win_daily
from tests.play.test_storage import VERSION_1
from tests.ui.tab import PretendHost, Tab, nodes, text_of
from ui.features.records.statistics import chart


def dialog(tab):
    return text_of(tab.page.dialog)


def figures(tab):
    pairs = (node.children for node in nodes(tab.page.dialog) if node.tag == "div")
    return {text_of(p[0]): text_of(p[1]) for p in pairs if p and getattr(p[0], "tag", "") == "dt"}


def test_the_result_of_a_win_shows_its_figures_parts_records_and_our_solver():
    device = Device()
    session = device.tab()
    session.open_deal(DealId(2, 1))
    moves = len(win(session, seconds=601).game.line)
    tab = Tab(device=device)
    assert figures(tab) == {
        "Time": "10:01",
        "Moves": str(moves),
        "Undos": "0",
        "Hints": "0",
        "Restarts": "0",
    }
    bonus = 2699 - 2 * moves
    for part in (
        f"Score{1530 + bonus:,}",
        "8 runs finished1,200",
        "44 cards turned over330",
        f"time{bonus:,}",
        "Your first win with 2 suitsNew best timeNew best scoreClean win",
        f"Our solver{moves} moves",
    ):
        assert part in dialog(tab)
    assert "Fewer moves" not in dialog(tab)
    assert tab.host.kept_storage


def test_a_shorter_line_than_the_solvers_is_praised_however_many_moves_were_undone():
    device = Device(bank=replace(Device().bank, numbers=Device().bank.numbers | {"4s": ()}))
    session, deal = device.tab(), next(deal for deal in WINS if deal.suits == 4)
    session.open_deal(deal)
    session.dealer.add_proof(deal, (*WINS[deal], DEAL))
    for _ in range(3):
        begin(session).undo()
    win(session)
    text = dialog(Tab(device=device))
    assert "Fewer moves than our solver" in text and "Clean win" not in text


def test_a_loss_shows_no_bonus_and_can_be_replayed_as_practice():
    tab = Tab(DealId(1, 1))
    tab.press("Deal", "More", "End game", "End game")
    assert "Bonus" not in dialog(tab) and "Our solver" in dialog(tab)
    tab.press("Share")
    assert tab.host.shared == [
        "Spider, game 1s-1\nLost after 0:00, with no hints\n•\n0 undos\nhttps://example.org/spider/#deal=1s-1"
    ]
    tab.press("Replay as practice")
    assert (tab.game.mode, tab.game.deal_id, tab.screen) == (
        Mode.PRACTICE,
        DealId(1, 1),
        None,
    )
    tab.press("Deal", "More", "End game", "End game")
    assert "not recorded" in dialog(tab)
    tab.press("Records")
    assert figures(tab)["Played"] == "1"


def test_a_pasted_table_is_shared_with_a_link_that_opens_it():
    tab = Tab(DealId(2, 42).opening())
    tab.press("Deal", "More", "End game", "End game", "Share")
    link = tab.host.shared[0].partition(tab.host.address)[2]
    assert Tab(fragment=link).game.opening == tab.game.opening


def lead(device):
    return next(text_of(n) for n in nodes(Tab(device=device).page.dialog) if n.tag == "strong")


def test_a_result_leads_with_the_one_thing_worth_saying():
    device, leads = Device(), []
    session = device.tab()
    for seconds in (900, 100, 5000, None, None):
        session.new_game()
        win(session, seconds) if seconds else lose(session)
        leads.append(lead(device))
    assert leads == [
        "Your first win with 1 suit",
        "New best time",
        "3 wins in a row",
        "Your streak ends at 3 wins",
        "44 cards stayed face down",
    ]


def test_the_classic_score_takes_the_scores_place_everywhere():
    tab = Tab(DealId(1, 1))
    tab.press("More", "Settings")
    tab.switch("Classic score")
    tab.press("Close")
    tab.play(WINS[DealId(1, 1)][:2])
    assert "Score498" in text_of(tab.page.top)
    points = win(tab.session).game.classic_score.total
    tab.draw()
    assert f"Classic score{points:,}" in dialog(tab) and "At the start500" in dialog(tab)
    tab.press("Records")
    assert figures(tab)["Best Classic score"] == f"{points:,}"


def test_a_reset_asks_offers_a_backup_and_that_backup_can_bring_the_results_back():
    tab = Tab(device=Device(VERSION_1))
    tab.press("More", "Records", "Reset these records", "Cancel")
    assert "No undo, no hint: won 50% of 2 games" in dialog(tab)
    tab.press("Reset these records", "Save a backup first", "Reset")
    assert (figures(tab)["Played"], tab.has("Reset")) == ("0", False)
    tab.host.file = tab.host.downloads[0][1].encode()
    tab.press("Backup", "Import a backup")
    tab.switch("Bring back 2 results")
    tab.press("Import", "Back")
    assert figures(tab)["Played"] == "2"


@pytest.mark.parametrize("answer", ["Dismiss", "Backup", "Deal"])
def test_safari_players_are_told_once_between_games_that_it_clears_storage(monkeypatch, answer):
    monkeypatch.setattr(PretendHost, "storage", "cleared when unused")
    tab = Tab()
    assert "seven days" not in text_of(tab.page.bottom)
    tab.press("Deal", "More", "End game", "End game", "New game")
    assert "seven days" in text_of(tab.page.bottom)
    tab.press(answer)
    lose(tab.session)
    assert "seven days" not in text_of(Tab(device=tab.device).page.bottom)


def test_an_installed_app_that_starts_empty_says_how_to_bring_games_to_it(monkeypatch):
    monkeypatch.setattr(PretendHost, "storage", "separate")
    assert not Tab(device=Device(VERSION_1)).has("Backup")
    tab = Tab()
    tab.press("Backup")
    assert tab.has("Import a backup") and not Tab(device=tab.device).has("Backup")


def test_records_show_each_kind_of_game_and_follow_another_tab():
    tab = Tab(device=Device(VERSION_1))
    tab.press("More", "Records")
    assert figures(tab) == {
        "Played": "2",
        "Win %": "50",
        "Best time": "4:00",
        "Best score": "2,678",
        "Streak": "0",
        "Longest": "1",
    }
    tab.press("4 suits")
    assert figures(tab)["Best time"] == "–" and "No finished games" in dialog(tab)
    tab.press("Daily")
    tab.device.wait(DAY)
    win_daily(tab.device.tab())
    tab.app.play.catch_up()
    tab.draw()
    assert figures(tab)["Streak"] == "2"


def test_the_chart_has_a_bar_for_each_game_as_tall_as_its_score():
    results = [Result(1, 1, 0, 0, won, score, 60) for won, score in ((1, 2000), (0, 1000), (0, 0))]
    bars = [node.attributes for node in nodes(chart(results)) if node.tag == "rect"]
    assert [(bar["class"], bar["height"]) for bar in bars] == [
        ("won", "82"),
        ("lost", "41"),
        ("lost", "4"),
    ]


def test_the_calendar_shows_results_and_opens_past_days_as_practice_but_no_future_day():
    device = Device()
    win_daily(device.tab()).new_game()
    device.wait(DAY)
    tab = Tab(device=device)
    tab.press("More", "Daily calendar", "Next month")
    assert tab.has("25 December 2026: Won in 0:00") and not tab.has("27 December")
    assert "1-day streak" in dialog(tab)
    tab.press("Previous month", "1 December 2026: Not played")
    assert (tab.game.mode, str(tab.game.date)) == (Mode.PRACTICE, "2026-12-01")
    tab.press("More", "Daily calendar", "Play today")
    assert (tab.game.mode, str(tab.game.date)) == (Mode.DAILY, "2026-12-26")


def test_todays_daily_warns_that_its_first_move_would_lose_yesterdays():
    tab = Tab(fragment="#daily")
    tab.press("Deal")
    yesterdays = tab.game
    tab.device.wait(DAY)
    tab.press("More", "Today’s daily")
    assert "25 December 2026 is unfinished" in text_of(tab.page.bottom)
    tab.press("Go back to it")
    assert tab.game.tag == yesterdays.tag and not tab.has("Go back to it")
    tab.press("More", "Today’s daily", "Deal")
    assert not tab.has("Go back to it")


def test_a_reload_after_midnight_resumes_a_daily_only_if_it_was_begun():
    for presses, day in (((), 26), (("Deal",), 25)):
        tab = Tab(fragment="#daily")
        tab.press(*presses)
        tab.device.wait(DAY)
        game = Tab(device=tab.device, fragment=tab.host.fragment).game
        assert (game.mode, game.date.day) == (Mode.DAILY, day)


def test_an_import_can_be_cancelled_and_lists_its_changes():
    tab = Tab(device=Device(seed=5))
    tab.press("Deal", "More", "Records", "Backup")
    tab.host.file = (SAMPLES / "backup-v1.json").read_bytes()
    tab.press("Import a backup")
    for line in (
        "Records · Daily Adds 1 result.",
        "Changes 2 settings",
        "1s-3 Joins Your games as practice",
    ):
        assert line in dialog(tab)
    tab.press("Cancel")
    assert tab.session.records(1).played == 0
    tab.device.store.room = tab.device.store.size
    tab.press("Import a backup", "Import")
    assert "full or blocked" in dialog(tab)


def test_a_dismissed_notice_stays_away_but_its_data_can_still_be_downloaded():
    device = Device({"settings": "{oops"})
    Tab(device=device).press("Dismiss")
    tab = Tab(device=device)
    assert not tab.has("Download")
    tab.press("More", "Records", "Backup", "Download unreadable data")
    assert tab.host.downloads == [("spider-unreadable-data-2026-12-25.txt", "# settings\n{oops\n")]


def test_failing_storage_is_news_again_each_time_it_begins():
    tab = Tab()
    for _ in range(2):
        tab.device.store.room = 0
        tab.press("Deal", "Dismiss")
        assert not tab.has("Save a backup")
        tab.device.store.room = None
        tab.press("Deal")
