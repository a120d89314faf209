"""The result, records, calendar and backup screens."""

from dataclasses import replace

from spider.deal_ids import DealId
from spider.moves import DEAL
from spider.play.game import Mode
from spider.play.results import Result
from tests.play.devices import DAY, SAMPLES, WINS, Device, begin, win, win_daily
from tests.play.test_storage import VERSION_1
from tests.positions import build
from tests.ui.desk import Desk, nodes, text_of
from ui.records.statistics import chart


def dialog(desk):
    return text_of(desk.page.dialog)


def figures(desk):
    pairs = (node.children for node in nodes(desk.page.dialog) if node.tag == "div")
    return {text_of(p[0]): text_of(p[1]) for p in pairs if p and getattr(p[0], "tag", "") == "dt"}


def test_the_result_of_a_win_shows_its_figures_parts_records_and_our_solver():
    device = Device()
    session = device.tab()
    session.open_deal(DealId(2, 1))
    moves = len(win(session, seconds=601).game.line)
    desk = Desk(device=device)
    assert figures(desk) == {
        "Time": "10:01",
        "Moves": str(moves),
        "Undos": "0",
        "Hints": "0",
        "Restarts": "0",
    }
    bonus = 2699 - 2 * moves
    for part in (
        f"{1530 + bonus:,} points",
        "8 runs finished1,200",
        "44 cards turned over330",
        f"time{bonus:,}",
        "Clean winNew best timeNew best score",
        f"Our solver{moves} moves",
    ):
        assert part in dialog(desk)
    assert "Fewer moves" not in dialog(desk)
    assert desk.host.kept_storage


def test_a_shorter_line_than_the_solvers_is_praised_however_many_moves_were_undone():
    device = Device(bank=replace(Device().bank, numbers=Device().bank.numbers | {"4s": ()}))
    session, deal = device.tab(), next(deal for deal in WINS if deal.suits == 4)
    session.open_deal(deal)
    session.mark_proved(deal, (*WINS[deal], DEAL))
    for _ in range(3):
        begin(session).undo()
    win(session)
    text = dialog(Desk(device=device))
    assert "Fewer moves than our solver" in text and "Clean win" not in text


def test_a_loss_shows_no_bonus_and_can_be_replayed_as_practice():
    desk = Desk(DealId(1, 1))
    desk.press("Deal", "More", "End game", "End game")
    assert "Bonus" not in dialog(desk) and "Our solver" in dialog(desk)
    desk.press("Share")
    assert desk.host.shared == [
        "Spider, deal 1s-1\n•\n0 undos\nhttps://example.org/spider/#deal=1s-1"
    ]
    desk.press("Replay as practice")
    assert (desk.game.mode, desk.game.deal_id, desk.app.screen) == (
        Mode.PRACTICE,
        DealId(1, 1),
        None,
    )
    desk.press("More", "End game", "End game")
    assert "not recorded" in dialog(desk)
    desk.press("Records")
    assert figures(desk)["Played"] == "1"


def test_a_pasted_table_cannot_be_shared_and_leads_back_to_the_waiting_game():
    device = Device()
    free = begin(device.tab()).game
    desk = Desk(build("5S"), device=device)
    desk.press("More", "End game", "End game")
    assert not desk.has("Share")
    desk.press("Back to your game")
    assert desk.game == free


def test_records_show_each_kind_of_game_and_follow_another_tab():
    desk = Desk(device=Device(VERSION_1))
    desk.press("More", "Records")
    assert figures(desk) == {
        "Played": "2",
        "Win %": "50",
        "Best time": "4:00",
        "Best score": "2,678",
        "Streak": "0",
        "Longest": "1",
    }
    desk.press("4 suits")
    assert figures(desk)["Best time"] == "–" and "No finished games" in dialog(desk)
    desk.press("Daily")
    desk.device.wait(DAY)
    win_daily(desk.device.tab())
    desk.app.catch_up()
    desk.draw()
    assert figures(desk)["Streak"] == "2"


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
    win_daily(device.tab()).new_deal()
    device.wait(DAY)
    desk = Desk(device=device)
    desk.press("More", "Daily calendar", "Next month")
    assert desk.has("25 December 2026: Won in 0:00") and not desk.has("27 December")
    assert "1-day streak" in dialog(desk)
    desk.press("Previous month", "30 November 2026: Not played")
    assert (desk.game.mode, str(desk.game.date)) == (Mode.PRACTICE, "2026-11-30")
    desk.press("More", "Daily calendar", "Play today")
    assert (desk.game.mode, str(desk.game.date)) == (Mode.DAILY, "2026-12-26")


def test_todays_daily_warns_that_its_first_move_would_lose_yesterdays():
    desk = Desk(fragment="#daily")
    desk.press("Deal")
    yesterdays = desk.game
    desk.device.wait(DAY)
    desk.press("More", "Daily deal")
    assert "25 December 2026 is unfinished" in text_of(desk.page.bottom)
    desk.press("Go back to it")
    assert desk.game.tag == yesterdays.tag and not desk.has("Go back to it")
    desk.press("More", "Daily deal", "Deal")
    assert not desk.has("Go back to it")


def test_a_reload_after_midnight_resumes_a_daily_only_if_it_was_begun():
    for presses, day in (((), 26), (("Deal",), 25)):
        desk = Desk(fragment="#daily")
        desk.press(*presses)
        desk.device.wait(DAY)
        game = Desk(device=desk.device, fragment=desk.host.fragment).game
        assert (game.mode, game.date.day) == (Mode.DAILY, day)


def test_an_import_can_be_cancelled_and_says_what_it_cannot_restore():
    desk = Desk(device=Device(seed=5))
    desk.press("Deal", "More", "Records", "Backup")
    desk.host.file = (SAMPLES / "backup-v1.json").read_bytes()
    desk.press("Import a backup")
    for line in ("Daily: adds 1 result.", "Replaces your settings", "Cannot restore the game of"):
        assert line in dialog(desk)
    desk.press("Cancel")
    assert desk.session.records(1).played == 0
    desk.device.store.room = desk.device.store.size
    desk.press("Import a backup", "Import")
    assert "full or blocked" in dialog(desk)


def test_a_dismissed_notice_stays_away_but_its_data_can_still_be_downloaded():
    device = Device({"settings": "{oops"})
    Desk(device=device).press("Dismiss")
    desk = Desk(device=device)
    assert not desk.has("Download")
    desk.press("More", "Records", "Backup", "Download unreadable data")
    assert desk.host.downloads == [("spider-unreadable-data-2026-12-25.txt", "# settings\n{oops\n")]


def test_failing_storage_is_news_again_each_time_it_begins():
    desk = Desk()
    for _ in range(2):
        desk.device.store.room = 0
        desk.press("Deal", "Dismiss")
        assert not desk.has("Save a backup")
        desk.device.store.room = None
        desk.press("Deal")
