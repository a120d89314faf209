import datetime

from hypothesis import given
from hypothesis import strategies as st

from spider.play.backup import read_backup, write_backup
from spider.play.importing import import_backup
from spider.play.puzzle_diary import PUZZLE_DAYS, PuzzleDay, PuzzleDiary, PuzzleMark
from tests.play.devices import CHRISTMAS, DAY, Device

EVE = CHRISTMAS - datetime.timedelta(1)
ENTRIES = st.builds(
    lambda moves, aided, marks, zone: PuzzleDay(
        moves, aided and moves > 0, PuzzleMark(marks), zone
    ),
    st.integers(0, 9),
    st.booleans(),
    st.integers(0, 15),
    st.none() | st.integers(-720, 840),
)


def diary_on(device):
    return PuzzleDiary(device.tab().vault, device)


def solve(device, *times):
    for time in times:
        device.set_clock(time)
        diary_on(device).note_solution(device.now().date(), 7, 7)


def streak(device):
    return diary_on(device).records().streak


def test_a_streak_lasts_until_a_day_is_missed():
    solve(device := Device(), "2026-12-23 23:59", "2026-12-24 00:01", "2026-12-24 20:00")
    device.set_clock("2026-12-25 23:59")
    assert streak(device) == 2
    device.wait(120)
    assert (streak(device), diary_on(device).records().longest) == (0, 2)


def test_a_past_puzzle_is_marked_but_mends_no_streak():
    solve(device := Device(), "2026-12-23 12:00", "2026-12-25 12:00")
    diary_on(device).note_solution(EVE, 7, 7)
    assert (diary_on(device).day(EVE).marks, streak(device)) == (PuzzleMark.AT_PAR, 1)


def test_one_that_is_begun_before_midnight_counts_for_its_date():
    solve(device := Device(), "2026-12-23 12:00")
    device.set_clock("2026-12-24 23:58")
    diary_on(device).note(EVE)
    device.wait(300)
    assert streak(device) == 1
    diary_on(device).note_solution(EVE, 9, 7)
    assert streak(device) == 2


def test_seeing_the_answer_ends_a_streak_unless_it_was_solved_first():
    solve(device := Device(), "2026-12-24 12:00")
    diary_on(device).note(EVE, PuzzleMark.SHOWN)
    device.wait(DAY)
    assert streak(device) == 1
    diary_on(device).note(CHRISTMAS, PuzzleMark.SHOWN)
    solve(device, "2026-12-25 12:05")
    assert (streak(device), diary_on(device).day(CHRISTMAS).moves) == (0, 0)


def test_a_nudge_marks_only_the_solution_that_follows_it():
    diary = diary_on(Device())
    diary.note_solution(CHRISTMAS, 9, 7)
    diary.note(CHRISTMAS, PuzzleMark.NUDGED)
    diary.note_solution(CHRISTMAS, 9, 7)
    assert diary.day(CHRISTMAS)[:2] == (9, False)
    diary.note_solution(CHRISTMAS, 7, 7)
    assert diary.day(CHRISTMAS)[:2] == (7, True)


def test_a_wrong_clock_breaks_no_streak_and_counts_no_day_twice():
    device = Device()
    solve(device, "2026-12-23 12:00", "2026-12-24 12:00", "2031-06-01 12:00", "2026-12-23 13:00")
    solve(device, "2026-12-25 12:00")
    assert streak(device) == 3


def test_a_streak_crosses_summer_time_and_the_date_line():
    solve(device := Device(zone="America/Los_Angeles"), "2027-03-13 23:30", "2027-03-14 23:30")
    device.fly_to("Pacific/Auckland", 13)
    solve(device, "2027-03-16 09:00")
    assert streak(device) == 3
    device.fly_to("Pacific/Honolulu", 9)
    assert streak(device) == 3


def test_two_tabs_keep_each_others_results():
    device = Device()
    first, second = diary_on(device), diary_on(device)
    assert first.days == second.days == {}
    first.note_solution(CHRISTMAS, 7, 7)
    second.note_solution(CHRISTMAS, 9, 7)
    second.note_solution(EVE, 8, 7)
    assert [day.moves for _, day in sorted(first.days.items())] == [8, 7]
    assert first.records().streak == 1


def test_an_import_joins_two_devices_days_into_one_streak_once():
    solve(phone := Device(), "2026-12-22 12:00", "2026-12-24 12:00")
    solve(laptop := Device(), "2026-12-23 12:00", "2026-12-24 13:00", "2026-12-25 12:00")
    backup = read_backup(write_backup(phone.tab()).encode())
    assert [import_backup(laptop.tab(), backup).puzzles for _ in range(2)] == [1, 0]
    assert streak(laptop) == 4


@given(ENTRIES, ENTRIES, ENTRIES)
def test_entries_merge_in_any_order_and_are_stored_whole(a, b, c):
    assert a.joined(a) == a
    assert a.joined(b).joined(c) == c.joined(b).joined(a)
    assert PUZZLE_DAYS.loads(PUZZLE_DAYS.dumps({EVE: a})) == {EVE: a}
