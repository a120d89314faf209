import json
import re
from dataclasses import replace

import pytest

from spider.deal_ids import DealId
from spider.moves import DEAL
from spider.play.documents import Format, NewerVersion, field
from spider.play.exercises import read_workbook
from spider.play.game import Outcome
from spider.play.lessons import finished_lessons
from spider.play.puzzle_diary import PuzzleDiary
from spider.play.results import DAILY_LEVEL, ROW_BYTES
from spider.play.reviews import ReviewShelf
from spider.play.storage import Trouble, TroubleReport
from tests.play.devices import (
    ROOMY_BANK,
    WINS,
    Device,
    begin,
    forfeit,
    lose,
    lose_free_games,
    sample,
    win,
    years_of_results,
)

VERSION_1, VERSION_2 = sample("local-storage-v1"), sample("local-storage-v2")
REVIEWED = DealId(1, 1)
FREE = "games.free.1s"
EVERY_KEY = pytest.mark.parametrize(
    ("stored", "key"),
    [pytest.param(stored, key, id=key) for stored in (VERSION_1, VERSION_2) for key in stored],
)
WRONG_VALUES = ("x", "", -1, 10**30, 1.5, True, None, [], [[]], {}, {"1s": 1})


def troubles(session):
    return [notice.trouble for notice in session.notices]


def with_everything_read(session):
    """Some documents are not read until they are wanted."""
    list(session.archive.games())
    read_workbook(session.vault), finished_lessons(session.vault)
    diary = PuzzleDiary(session.vault, session.clock)
    diary.records(), diary.tries
    ReviewShelf(session.vault, REVIEWED.opening(), WINS[REVIEWED]).read()
    return session


def test_with_storage_blocked_play_goes_on_and_the_player_is_told():
    device = Device()
    device.store.blocked = True
    session = win(device.tab())
    session.new_game()
    session.change_settings(sound=True)
    assert (troubles(session), session.records(1).won) == ([Trouble.BLOCKED], 1)
    device.store.blocked = False
    begin(session)
    assert not session.notices
    assert (device.tab().game, device.tab().records(1).won) == (session.game, 1)


def test_a_spell_of_blocked_storage_overwrites_nothing_that_it_hid():
    device = Device(VERSION_2)
    device.store.blocked = True
    session = begin(device.tab())
    session.change_settings(sound=True)
    device.store.blocked = False
    assert session.catch_up()
    assert device.store.texts == VERSION_2


def test_a_win_that_finds_storage_full_is_saved_as_soon_as_there_is_room():
    device = Device()
    session = begin(device.tab())
    device.store.room, before = device.store.size, dict(device.store.texts)
    win(session).new_game()
    assert (troubles(session), session.records(1).won) == ([Trouble.FULL], 1)
    # The game is not replaced while its result is unsaved, so closing now leaves it to be won.
    assert Device(device.store.texts).tab().game.tag == Device(before).tab().game.tag
    device.store.room = None
    session.set_visible(False)
    assert (troubles(session), device.tab().records(1).won) == ([], 1)


def test_having_no_room_to_join_pages_does_not_stop_results_being_saved():
    device = Device(bank=ROOMY_BANK)
    session = device.tab()
    lose_free_games(session, 16)
    device.store.room = device.store.size + 200
    lose_free_games(session, 1)
    assert (troubles(session), device.tab().records(1).played) == ([], 17)


def newer(text):
    return re.sub(r'"version":\d+', '"version":99', text)


@EVERY_KEY
@pytest.mark.parametrize(
    "spoil",
    [lambda text: text[:-9], lambda _: "", lambda _: "[1]", lambda _: "[" * 10**5, newer],
    ids=["truncated", "empty", "list", "nested", "newer"],
)
def test_unreadable_data_is_reported_and_kept_and_the_rest_loads(stored, key, spoil):
    spoilt = spoil(stored[key])
    device = Device(stored | {key: spoilt})
    session = with_everything_read(device.tab())
    notice = TroubleReport(Trouble.NEWER if spoil is newer else Trouble.DAMAGED, key, spoilt)
    assert session.notices == (notice,)
    assert key in ("game.free", FREE) or session.free_game_under_way(1).moves == 5
    assert key == "settings" or session.settings.left_handed
    assert session.records(1).played >= 2 - key.startswith("results.")

    session.change_settings(sound=True)
    session.open_practice(session.game.deal)
    session.open_daily()
    forfeit(session, 1)
    begin(session)
    again = with_everything_read(device.tab())
    assert (again.game, again.settings.sound, again.notices) == (session.game, True, (notice,))
    assert device.store.texts[key] == spoilt


@EVERY_KEY
def test_a_wrong_value_in_any_field_is_either_harmless_or_kept(stored, key):
    document = json.loads(stored[key])
    for name in document:
        for value in WRONG_VALUES:
            text = json.dumps(document | {name: value})
            device = Device({key: text})
            session = with_everything_read(device.tab())
            session.records(DAILY_LEVEL)
            session.new_game()
            assert not session.notices or device.store.texts[key] == text


@pytest.mark.parametrize(
    "change",
    [
        {"entries": "D,D,D,D,D,D"},
        {"entries": "D,,D"},
        {"cursor": 9},
        {"outcome": "won"},
        {"mode": "practice"},
        {"deal": "2s-1"},
        {"deals": 6},
        {"restarts": 1, "before_restarts": [{"entries": "1-1", "cursor": 1}]},
        {"restarts": 0, "before_restarts": [{"entries": "D", "cursor": 1}]},
    ],
)
def test_a_saved_game_is_replayed_and_checked_before_it_is_believed(change):
    text = json.dumps(json.loads(VERSION_2[FREE]) | change)
    assert troubles(Device({FREE: text}).tab()) == [Trouble.DAMAGED]


def test_the_whole_rows_of_a_cut_page_still_count():
    device = Device()
    device.tab().ledger.add_if_room(years_of_results(1, a_day=1)[::-1])
    (key,) = (key for key in device.store.texts if key.startswith("results."))
    device.store.texts[key] = device.store.texts[key][: 40 + 200 * ROW_BYTES * 4 // 3 + 10]
    session = device.tab()
    assert (troubles(session), session.records(DAILY_LEVEL).streak) == ([Trouble.DAMAGED], 200)


def test_a_finished_game_whose_result_is_gone_is_counted_again_once():
    device = Device()
    win(device.tab())
    texts = {key: text for key, text in device.store.texts.items() if "results" not in key}
    device = Device(texts)
    assert [device.tab().records(1).won for _ in range(2)] == [1, 1]


def test_a_result_is_final_even_if_an_older_save_comes_back():
    device = Device()
    session = begin(device.tab())
    older = device.store.texts[FREE]
    lose(session)
    device.store.texts[FREE] = older
    assert device.tab().game.outcome is Outcome.LOST


def test_a_newer_version_in_another_tab_is_not_overwritten():
    device = Device()
    session = begin(device.tab())
    text = device.store.texts[FREE] = newer(device.store.texts[FREE])
    assert session.play((DEAL,))
    assert (troubles(session), device.store.texts[FREE]) == ([Trouble.NEWER], text)


def test_an_old_document_passes_through_each_migration_in_turn():
    first = Format("count", lambda n: {"n": n}, lambda fields: field(fields, "n", int))
    second = replace(first, migrations=(lambda old: {"n": old["n"] + 1},))
    third = replace(first, migrations=(*second.migrations, lambda old: {"n": old["n"] * 10}))
    assert [third.loads(form.dumps(1)) for form in (first, second, third)] == [20, 10, 1]
    with pytest.raises(NewerVersion):
        second.loads(third.dumps(1))
