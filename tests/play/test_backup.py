import json

import pytest

from spider.errors import BadInput, SpiderError
from spider.play.backup import LARGEST_BACKUP, import_backup, preview, read_backup, write_backup
from spider.play.game import Outcome
from spider.play.results import DAILY_LEVEL, LEVELS, PAGE, Result, pack
from spider.play.session import Opened
from tests.play.devices import DAY, SAMPLES, Device, begin, win, win_daily, years_of_results
from tests.play.test_storage import VERSION_1, WRONG_VALUES

TEXT = (SAMPLES / "backup-v1.json").read_text(encoding="utf-8")


def everything(session):
    records = [session.records(level) for level in LEVELS]
    return session.game, session.slots.games(), session.settings, records


def copy(source, target):
    return import_backup(target, read_backup(write_backup(source).encode()))


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields).encode()


def test_a_backup_restores_everything_and_a_second_import_changes_nothing():
    device, backup = Device(seed=5), read_backup(TEXT.encode())
    session = device.tab()
    before = dict(device.store.texts)
    changes = preview(session, backup)
    assert (len(changes.results), len(changes.games), changes.settings) == (3, 3, True)
    assert device.store.texts == before
    assert import_backup(session, backup) == changes
    assert everything(session) == everything(device.tab()) == everything(Device(VERSION_1).tab())
    after = dict(device.store.texts)
    assert import_backup(session, backup).empty
    assert device.store.texts == after


def test_two_devices_merge_to_the_same_records_and_their_days_make_one_streak():
    phone, laptop = Device(seed=1), Device(seed=2)
    for day in range(4):
        device = (phone, laptop)[day % 2]
        session = win_daily(device.tab())
        session.new_deal()
        win(session)
        copy(session, laptop.tab())
        phone.wait(DAY)
        laptop.wait(DAY)
    copy(laptop.tab(), phone.tab())
    for session in (phone.tab(), laptop.tab()):
        assert session.records(1).played == session.records(DAILY_LEVEL).streak == 4


def test_one_deal_played_on_two_devices_is_two_games_but_one_date_is_one_daily():
    one, other = Device(seed=1).tab(), Device(seed=2).tab()
    other.open_deal(one.game.deal_id)
    for session in (one, other):
        win_daily(win(session))
    copy(one, other)
    assert (other.records(1).played, other.records(DAILY_LEVEL).played) == (2, 1)


@pytest.mark.parametrize(("won_first", "wins_where_lost"), [(True, 1), (False, 0)])
def test_an_import_never_takes_a_win_away_and_only_an_earlier_win_replaces_a_loss(
    won_first, wins_where_lost
):
    winner, loser = Device(seed=1).tab(), Device(seed=2).tab()
    (loser if won_first else winner).clock.wait(3600)
    win_daily(winner)
    loser.open_daily()
    loser.end_game()
    copy(loser, winner)
    copy(winner, loser)
    assert winner.records(DAILY_LEVEL)[:2] == (1, 1)
    assert loser.records(DAILY_LEVEL)[:2] == (1, wins_where_lost)
    assert copy(winner, loser).empty


def test_a_game_under_way_here_is_never_replaced_by_another():
    here, there = begin(Device(seed=1).tab()), begin(Device(seed=2).tab())
    game = here.game
    assert copy(there, here).left_out == [there.game]
    assert here.game == game


def test_a_game_carried_to_another_device_and_back_is_counted_once():
    here, there = begin(Device(seed=1).tab()), Device(seed=2).tab()
    old = read_backup(write_backup(here).encode())
    copy(here, there)
    copy(begin(there), here)
    assert here.game.moves == 2
    copy(win(there), here)
    assert import_backup(here, old).empty
    assert (here.game.outcome, here.records(1).played) == (Outcome.WON, 1)


def test_deals_met_on_the_other_device_are_not_dealt_again():
    there, here = Device(seed=1).tab(), Device(seed=2).tab()
    met = {here.game.deal_id, there.game.deal_id}
    for finish in (True, False, False):
        if finish:
            there.end_game()
        there.new_deal()
        met.add(there.game.deal_id)
    copy(there, here)
    dealt = []
    while here.new_deal() is Opened.NEW:
        dealt.append(here.game.deal_id)
    assert met.isdisjoint(dealt) and len(met) + len(dealt) == 8


def test_a_backup_holds_what_storage_refused():
    device, fresh = Device(), Device(seed=2).tab()
    device.store.blocked = True
    copy(win(device.tab()), fresh)
    assert fresh.records(1).won == 1


def test_a_backup_that_does_not_fit_changes_nothing():
    source, device = Device().tab(), Device(seed=2)
    source.ledger.add_if_room(years_of_results(1))
    source.change_settings(sound=True)
    session = device.tab()
    device.store.room, before = 5000, dict(device.store.texts)
    with pytest.raises(SpiderError, match="full"):
        copy(source, session)
    assert (device.store.texts, session.records(DAILY_LEVEL).played) == (before, 0)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        ("\ufeff" + TEXT).encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n ", "\n\xa0").encode(),
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).replace("/", "\\/").encode(),
        changed(note="<b>mine</b>"),
    ],
    ids=["mark", "two marks", "utf-16", "no mark", "crlf", "no-break", "reformatted", "extra key"],
)
def test_a_backup_reads_the_same_after_an_editor_has_saved_it(data):
    assert read_backup(data) == read_backup(TEXT.encode())


REFUSED = {
    "is empty": b" \n",
    "not a Spider backup": b'{"columns": []}',
    "not a Spider backup.": b"\x89PNG\r\n\x1a\n\0\0\xff",
    "cut off": TEXT[:-200].encode(),
    "nested": b"[" * 1_000_000,
    "larger than 10 MB": TEXT.encode().ljust(LARGEST_BACKUP + 1),
    "newer version": changed(version=2),
    "newer version of": TEXT.replace('   "version": 1', '   "version": 2').encode(),
    "“rows”": TEXT.replace('"rows": "A', '"rows": "B').encode(),
    "“results”": changed(results=PAGE.wrap(pack([Result(3, 1, 0, 0, 0, 0, 0)]))),
    "“games”": changed(games=json.loads(TEXT)["games"] * 2),
    "“games” is": changed(games=[{"entries": "1-2,2-1," * 100_000}]),
    "“<img src=x>” is not a deal id": TEXT.replace(
        '"deal": "', '"deal": "<img src=x>", "": "'
    ).encode(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_the_cause(cause):
    with pytest.raises(BadInput, match=cause):
        read_backup(REFUSED[cause])


@pytest.mark.parametrize("name", ["format", "version", "settings", "deals", "results"])
def test_a_wrong_value_in_a_backup_is_refused(name):
    for value in WRONG_VALUES:
        with pytest.raises(BadInput):
            read_backup(changed(**{name: value}))
