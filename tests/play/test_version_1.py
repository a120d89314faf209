"""What version 1 stored opens whole. The samples were written by its own code."""

import json
from contextlib import suppress
from itertools import count

import pytest

from spider.play.game import Mode
from spider.play.results import DAILY_LEVEL, LEVELS
from spider.play.settings import Theme
from spider.play.storage import Trouble
from tests.play.devices import DAY, WINS, Device, begin, play_on, sample, win

FIRST, RESTARTED, PASTED = (
    sample(f"local-storage-v1{name}") for name in ("", "-restarted", "-pasted")
)
SAMPLES = pytest.mark.parametrize("stored", [FIRST, RESTARTED, PASTED], ids=lambda _: "")


class Crash(BaseException):
    pass


def everything(session):
    records = [session.records(level) for level in LEVELS]
    return session.game, session.slots.games(), session.settings, records


def old_slots(device):
    return [key for key in device.store.texts if key.startswith("game.")]


@SAMPLES
def test_every_game_comes_back_with_its_history_its_counters_and_its_clock(stored):
    session = Device(stored).tab()
    games = {game.tag: game for game in session.slots.games()}
    saves = [json.loads(text) for text in stored.values() if '"entries"' in text]
    assert len(games) == len(saves) > 1
    for save in saves:
        game = games[save["tag"]]
        assert ",".join(game.history.notations) == save["entries"]
        assert (game.history.cursor, game.seconds * 1000) == (save["cursor"], save["milliseconds"])
        for name in ("mode", "moves", "undos", "restarts", "coached", "outcome"):
            assert getattr(game, name) == save[name]


def test_records_settings_and_deals_come_back_and_old_results_have_no_classic_score():
    session = Device(FIRST).tab()
    assert not session.notices
    assert (session.settings.theme, session.settings.left_handed) == (Theme.DARK, True)
    assert session.records(1) == (2, 1, 240, 2678, None, 2, 1, 0, 1)
    assert session.records(DAILY_LEVEL).streak == 1
    assert (session.game.mode, session.game.hints) == (Mode.FREE, 1)
    assert session.dealer.wanted_fresh_deal(1) is None
    records = [Device(RESTARTED).tab().records(level)[:4] for level in LEVELS]
    assert records == [
        (3, 2, 450, 4039),
        (19, 2, 300, 2698),
        (1, 1, None, None),
        (1, 0, None, None),
    ]


def test_a_restart_from_before_the_update_can_be_taken_back():
    session = Device(RESTARTED).tab()
    assert session.undo()
    assert (session.game.line, session.game.moves) == (WINS[session.game.deal_id][:70], 70)


def test_an_unfinished_daily_can_still_be_won_and_an_unbegun_one_stays_coached():
    session = Device(RESTARTED).tab()
    session.open_past_daily(*session.unfinished_days)
    assert win(session).records(DAILY_LEVEL).streak == 2
    session.open_daily()
    assert session.game.coached


def test_the_page_reopens_on_a_pasted_table_and_dismissed_damage_is_kept_in_silence():
    device = Device(PASTED)
    session = device.tab()
    assert (session.game.deal_id, session.game.history.can_redo) == (None, True)
    assert session.notices and not session.storage_notices.unheard()
    assert (old_slots(device), device.store.texts["game.free"]) == (
        ["game.free"],
        PASTED["game.free"],
    )


def test_the_whole_rows_of_a_cut_page_still_count():
    key = max((key for key in RESTARTED if "results" in key), key=lambda key: len(RESTARTED[key]))
    session = Device({key: RESTARTED[key][: 40 + 5 * 24 + 10]}).tab()
    assert session.records(1).played == 5


@SAMPLES
def test_a_migration_that_is_cut_short_at_any_write_is_finished_at_the_next_start(stored):
    whole = everything(Device(stored).tab())
    for moment in count():
        device, writes = Device(stored), count()

        def crash(operation, moment=moment, writes=writes):
            if operation in ("set", "remove") and next(writes) == moment:
                raise Crash

        device.store.before = crash
        with suppress(Crash):
            device.tab()
            assert moment > 3
            return
        device.store.before = lambda _: None
        assert everything(device.tab()) == whole


@pytest.mark.parametrize("room", [0, 400, 1000])
def test_with_no_room_to_migrate_every_game_opens_and_none_is_removed(room):
    whole = everything(Device(RESTARTED).tab())
    device = Device(RESTARTED)
    device.store.room = device.store.size + room
    for session in (device.tab(), device.tab()):
        assert everything(session) == whole
        assert [notice.trouble for notice in session.notices] == [Trouble.FULL]
    device.store.room = None
    assert (everything(device.tab()), old_slots(device)) == (whole, [])


def old_tab_saves(device, **changes):
    device.store.texts["game.free"] = json.dumps(json.loads(FIRST["game.free"]) | changes)


def test_moves_made_in_a_tab_of_version_1_are_taken_in_at_the_next_start():
    device = Device(FIRST)
    games = len(device.tab().games_under_way)
    old_tab_saves(device, cursor=3, moves=6)
    session = device.tab()
    assert (session.game.moves, len(session.games_under_way), old_slots(device)) == (6, games, [])


def test_a_tab_of_version_1_that_saves_its_stale_copy_changes_nothing():
    device = Device(FIRST)
    before = everything(play_on(device.tab(), 20))
    old_tab_saves(device, milliseconds=50_000)
    assert everything(device.tab()) == before


def test_where_the_two_versions_played_different_moves_both_games_are_kept():
    device = Device(FIRST)
    ours = begin(device.tab()).game
    old_tab_saves(device, cursor=3, moves=6)
    device.wait(DAY)
    copies = [game for game in device.tab().games_under_way if game.deal_id == ours.deal_id]
    assert [game.mode for game in copies] == [Mode.FREE, Mode.PRACTICE] and copies[0] == ours
