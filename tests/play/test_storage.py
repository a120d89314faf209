import json
from dataclasses import replace

import pytest

from spider.moves import DEAL
from spider.play.documents import Format, NewerVersion, field
from spider.play.game import Mode, Outcome
from spider.play.results import DAILY_LEVEL
from spider.play.settings import Theme
from spider.play.storage import Notice, Trouble
from tests.play.devices import (
    ROOMY_BANK,
    SAMPLES,
    Device,
    begin,
    lose_free_games,
    win,
    years_of_results,
)

VERSION_1 = json.loads((SAMPLES / "local-storage-v1.json").read_text(encoding="utf-8"))
WRONG_VALUES = ("x", "", -1, 10**30, 1.5, True, None, [], [[]], {}, {"1s": 1})


def troubles(session):
    return [notice.trouble for notice in session.notices]


def test_what_version_1_stored_still_loads():
    session = Device(VERSION_1).tab()
    assert not session.notices
    assert (session.settings.theme, session.settings.left_handed) == (Theme.DARK, True)
    assert session.records(1) == (2, 1, 240, 2678, 0, 1)
    assert session.records(DAILY_LEVEL).streak == 1
    game = session.game
    assert (game.mode, game.moves, game.undos, game.hints, game.seconds) == (Mode.FREE, 5, 1, 1, 42)
    assert [len(entry) for entry in game.history.entries] == [1, 3, 1]
    assert {game.mode for game in session.slots.games()} == set(Mode)
    assert session.wanted_fresh_deal(1) is None


def test_with_storage_blocked_play_goes_on_and_the_player_is_told():
    device = Device()
    device.store.blocked = True
    session = win(device.tab())
    session.new_deal()
    session.change_settings(sound=True)
    assert (troubles(session), session.records(1).won) == ([Trouble.BLOCKED], 1)
    device.store.blocked = False
    begin(session)
    assert not session.notices
    assert (device.tab().game, device.tab().records(1).won) == (session.game, 1)


def test_a_spell_of_blocked_storage_overwrites_nothing_that_it_hid():
    device = Device(VERSION_1)
    device.store.blocked = True
    session = begin(device.tab())
    session.change_settings(sound=True)
    device.store.blocked = False
    assert session.catch_up()
    assert device.store.texts == VERSION_1


def test_a_win_that_finds_storage_full_is_saved_as_soon_as_there_is_room():
    device = Device()
    session = begin(device.tab())
    device.store.room, before = device.store.size, dict(device.store.texts)
    win(session).new_deal()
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
    return text.replace('"version":1', '"version":2')


@pytest.mark.parametrize("key", VERSION_1)
@pytest.mark.parametrize(
    "spoil",
    [lambda text: text[:-9], lambda _: "", lambda _: "[1]", lambda _: "[" * 10**5, newer],
    ids=["truncated", "empty", "list", "nested", "newer"],
)
def test_unreadable_data_is_reported_and_kept_and_the_rest_loads(key, spoil):
    spoilt = spoil(VERSION_1[key])
    device = Device(VERSION_1 | {key: spoilt})
    session = device.tab()
    notice = Notice(Trouble.NEWER if spoil is newer else Trouble.DAMAGED, key, spoilt)
    assert session.notices == (notice,)
    assert key == "game.free" or session.game.moves == 5
    assert key == "settings" or session.settings.left_handed
    assert session.records(1).played >= 2 - key.startswith("results.")

    session.change_settings(sound=True)
    session.open_practice(session.game.deal_id)
    session.open_daily()
    session.new_deal(2)
    begin(session)
    again = device.tab()
    assert (again.game, again.settings.sound, again.notices) == (session.game, True, (notice,))
    assert device.store.texts[key] == spoilt


@pytest.mark.parametrize("key", VERSION_1)
def test_a_wrong_value_in_any_field_is_either_harmless_or_kept(key):
    document = json.loads(VERSION_1[key])
    for name in document:
        for value in WRONG_VALUES:
            text = json.dumps(document | {name: value})
            device = Device({key: text})
            session = device.tab()
            session.records(DAILY_LEVEL)
            session.new_deal()
            assert not session.notices or device.store.texts[key] == text


@pytest.mark.parametrize(
    "change",
    [
        {"entries": "D,D,D,D,D,D"},
        {"entries": "D,,D"},
        {"cursor": 9},
        {"outcome": "won"},
        {"mode": "practice"},
    ],
)
def test_a_saved_game_is_replayed_and_checked_before_it_is_believed(change):
    text = json.dumps(json.loads(VERSION_1["game.free"]) | change)
    assert troubles(Device({"game.free": text}).tab()) == [Trouble.DAMAGED]


def test_the_whole_rows_of_a_cut_page_still_count():
    device = Device()
    device.tab().ledger.add_if_room(years_of_results(1, a_day=1)[::-1])
    (key,) = (key for key in device.store.texts if key.startswith("results."))
    device.store.texts[key] = device.store.texts[key][: 50 + 200 * 24]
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
    older = device.store.texts["game.free"]
    session.end_game()
    device.store.texts["game.free"] = older
    assert device.tab().game.outcome is Outcome.LOST


def test_a_newer_version_in_another_tab_is_not_overwritten():
    device = Device()
    session = begin(device.tab())
    text = device.store.texts["game.free"] = newer(device.store.texts["game.free"])
    assert session.play((DEAL,))
    assert (troubles(session), device.store.texts["game.free"]) == ([Trouble.NEWER], text)


def test_an_old_document_passes_through_each_migration_in_turn():
    first = Format("count", lambda n: {"n": n}, lambda fields: field(fields, "n", int))
    second = replace(first, migrations=(lambda old: {"n": old["n"] + 1},))
    third = replace(first, migrations=(*second.migrations, lambda old: {"n": old["n"] * 10}))
    assert [third.loads(form.dumps(1)) for form in (first, second, third)] == [20, 10, 1]
    with pytest.raises(NewerVersion):
        second.loads(third.dumps(1))
