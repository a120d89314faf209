"""History, Your mistakes, and what reviews add to the records."""

import json

import pytest

from spider.play.exercises import WAITS, read_workbook
from spider.play.game import Mode
from spider.play.lessons import finish_lessons, finished_lessons
from spider.play.past_games import Marks
from spider.review.reasons import Fault
from tests.play.devices import DAY, ROOMY_BANK, WINS, Device, lose, lose_free_games, play_on
from tests.play.test_backup import copy
from tests.ui.tab import Tab
from tests.ui.teacher import GAME, better_at, lost, reviewed, shown
from tests.ui.teacher import judged as judged

pytestmark = pytest.mark.usefixtures("judged")
RIGHT, WRONG = better_at(GAME.opening().table), "D"


def days_later(device, days):
    device.wait(days * DAY)
    tab = Tab(device=device)
    tab.keys("Escape")
    return tab


def due(session):
    return len(read_workbook(session.vault).due(session.today))


def attempt(tab, line):
    tab.press("More", "Your mistakes", "Start")
    tab.play(line)
    tab.work()


def test_a_reviewed_decision_comes_back_the_next_day_and_the_menu_says_so():
    device = reviewed().device
    today = days_later(device, 0)
    today.press("More", "Your mistakes")
    assert "The next comes tomorrow" in shown(today)
    tab = days_later(device, 1)
    tab.press("More")
    assert tab.has("Your mistakes 1 to try again today")
    tab.press("Your mistakes", "Start")
    assert tab.scene.stage.table == GAME.opening().table and not tab.scene.stage.arrows


def test_a_review_that_was_never_opened_sets_no_exercise():
    tab = lost()
    tab.work()
    assert due(days_later(tab.device, 1).session) == 0


def test_it_returns_at_growing_intervals_until_it_is_got_right_and_then_never():
    device = reviewed().device
    for wait in WAITS[:3]:
        assert due(days_later(device, wait - 1).session) == 0
        attempt(days_later(device, 1), WRONG)
    attempt(tab := days_later(device, WAITS[3]), RIGHT)
    tab.press("Done")
    assert "All put right" in shown(tab)
    tab.keys("Escape")
    tab.press("More", "Review")
    assert due(days_later(device, 99).session) == 0


@pytest.mark.parametrize("first", [("Deal", "Try again"), ("Show the answer", "Try it again")])
def test_only_an_unaided_first_try_counts(first):
    tab = days_later(reviewed().device, 1)
    tab.press("More", "Your mistakes", "Start")
    for name in first:
        tab.press(name)
        tab.work()
    tab.play(RIGHT)
    tab.work()
    assert [each.misses for each in read_workbook(tab.session.vault).waiting] == [1]


def test_practice_ahead_of_time_changes_nothing():
    tab = days_later(reviewed().device, 0)
    before = read_workbook(tab.session.vault)
    tab.press("More", "Your mistakes", "Practise them now")
    tab.play(RIGHT)
    tab.work()
    assert "That’s right!" in shown(tab) and read_workbook(tab.session.vault) == before


def test_a_clock_that_was_far_ahead_holds_no_exercise_back_and_a_flight_west_brings_none_on():
    device = reviewed().device
    assert due(days_later(device, 0).session) == 0
    device.shift_clock(-DAY)
    assert due(device.tab()) == 0
    device.shift_clock(-400 * DAY)
    attempt(tab := days_later(device, 0), WRONG)
    assert (due(tab.session), due(days_later(device, WAITS[1]).session)) == (0, 1)


def test_a_miss_in_one_tab_does_not_bring_back_what_another_got_right():
    one = days_later(reviewed().device, 1)
    other = days_later(one.device, 0)
    other.press("More", "Your mistakes", "Start")
    attempt(one, RIGHT)
    other.press("Show the answer")
    assert read_workbook(one.session.vault).waiting == ()


def test_exercises_and_lessons_travel_in_backups_and_progress_is_never_undone():
    phone, laptop = reviewed().device, Device(seed=2)
    finish_lessons(phone.tab().vault, ["first-moves"])
    changes = copy(phone.tab(), laptop.tab())
    assert (changes.exercises, finished_lessons(laptop.tab().vault)) == (1, ["first-moves"])
    attempt(days_later(laptop, 1), RIGHT)
    assert copy(phone.tab(), laptop.tab()).empty
    copy(laptop.tab(), phone.tab())
    assert due(days_later(phone, 1).session) == 0


def test_an_exercise_that_cannot_be_played_is_passed_over():
    device = reviewed().device
    document = json.loads(device.store.texts["exercises"])
    document["waiting"][0]["better"] = "1C"
    device.store.texts["exercises"] = json.dumps(document)
    tab = days_later(device, 1)
    tab.press("More", "Your mistakes", "Start")
    assert tab.screen and due(tab.session) == 0


def test_history_replays_reviews_shares_and_plays_a_game_again():
    tab = lost()
    tab.press("New game", "More", "History")
    assert "Today" in shown(tab)
    tab.press("One suit · 1s-1 Lost after", "Share")
    assert tab.host.shared[0].endswith("#deal=1s-1")
    tab.press("Watch the replay")
    assert "Replay of 1 move" in shown(tab)
    tab.press("Close", "Review")
    tab.work()
    assert "Move 1: 60%" in shown(tab)
    tab.press("Close", "Back")
    assert "% accuracy" in shown(tab)
    tab.press("One suit", "Replay as practice")
    assert (tab.game.mode, tab.game.deal, tab.game.hints, tab.screen) == (
        Mode.PRACTICE,
        GAME,
        0,
        None,
    )


def test_a_long_history_is_listed_a_part_at_a_time():
    device = Device(bank=ROOMY_BANK)
    lose_free_games(device.tab(), 30)
    tab = days_later(device, 1)
    tab.press("More", "History")
    assert shown(tab).count("Lost after") == 25 and "Yesterday" in shown(tab)
    tab.press("Show earlier games")
    assert shown(tab).count("Lost after") == 30


def test_a_game_whose_line_is_illegal_says_so():
    device = lost().device
    key = next(key for key in device.store.texts if key.startswith("history."))
    device.store.texts[key] = json.dumps(json.loads(device.store.texts[key]) | {"line": "1C"})
    tab = days_later(device, 0)
    tab.press("More", "History", "One suit")
    assert "damaged" in shown(tab) and not tab.has("Review")


def test_records_chart_accuracy_and_name_the_costliest_mistake_until_they_are_reset():
    device = Device()
    session, (rare, costly, *_) = device.tab(), Fault
    deals = [deal for deal in WINS if deal.suits == 1]
    for deal, accuracy in zip(deals, (70, 90), strict=False):
        session.open_deal(deal)
        lose(play_on(session, 12))
        costs = ((rare, 5), (costly, 30), (Fault.OTHER, 50), ("from a later version", 99))
        session.archive.mark(session.archive.identities()[0], Marks(accuracy, costs))
    session.vault.flush()
    tab = Tab(device=device)
    tab.press("Records")
    assert "Average 80%" in shown(tab) and f"in 2 of 2 games {costly.heading}" in shown(tab)
    tab.session.reset_records(1)
    tab.draw()
    assert "Average" not in shown(tab)
