import json

import pytest

from spider.deal_ids import DealId
from spider.errors import BadInput, SpiderError
from spider.moves import DEAL
from spider.play.backup import LARGEST_BACKUP, read_backup, write_backup
from spider.play.game import Mode, Outcome
from spider.play.importing import import_backup, preview
from spider.play.merging import Fate
from spider.play.results import DAILY_LEVEL, LEVELS, PAGE, Result, pack
from spider.play.session import Opened
from tests.play.devices import (
    DAY,
    SAMPLES,
    Device,
    begin,
    forfeit,
    lose,
    play_on,
    sample,
    win,
    win_daily,
    years_of_results,
)
from tests.play.test_storage import WRONG_VALUES

TEXT = (SAMPLES / "backup-v2.json").read_text(encoding="utf-8")


def everything(session):
    records = [session.records(level) for level in LEVELS]
    return session.game, session.games_under_way, session.settings, records


def copy(source, target):
    return import_backup(target, read_backup(write_backup(source).encode()))


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields).encode()


@pytest.mark.parametrize("name", ["v1", "v1-restarted", "v1-pasted", "v2"])
def test_a_backup_restores_everything_and_a_second_import_changes_nothing(name):
    device, backup = Device(seed=5), read_backup((SAMPLES / f"backup-{name}.json").read_bytes())
    session = device.tab()
    before = dict(device.store.texts)
    changes = preview(session, backup)
    assert changes.games and device.store.texts == before
    assert import_backup(session, backup) == changes
    original = Device(sample(f"local-storage-{name}")).tab()
    assert everything(session) == everything(device.tab()) == everything(original)
    after = dict(device.store.texts)
    assert import_backup(session, backup).empty
    assert device.store.texts == after


def test_a_backup_holds_a_full_list_of_pasted_tables_with_their_house_rule():
    here, there = Device().tab(), Device(seed=2).tab()
    for number in range(1, 21):
        here.open_table(DealId(4, number).opening().with_deal_on_empty())
        begin(here)
    copy(here, there)
    assert [game.deal_on_empty for game in there.games_under_way] == [True] * 20


def test_two_devices_merge_to_the_same_records_and_their_days_make_one_streak():
    phone, laptop = Device(seed=1), Device(seed=2)
    for day in range(4):
        device = (phone, laptop)[day % 2]
        session = win_daily(device.tab())
        session.new_game()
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
    lose(loser)
    copy(loser, winner)
    copy(winner, loser)
    assert winner.records(DAILY_LEVEL)[:2] == (1, 1)
    assert loser.records(DAILY_LEVEL)[:2] == (1, wins_where_lost)
    assert copy(winner, loser).empty


def fates(changes):
    return [arrival.fate for arrival in changes.games]


def two_copies():
    """One game, 30 moves on, on two devices."""
    here, there = play_on(Device(seed=1).tab(), 30), Device(seed=2).tab()
    copy(here, there)
    return here, there


def test_another_game_of_the_same_suit_count_is_kept_as_practice_beside_the_one_here():
    here, there = begin(Device(seed=1).tab()), begin(Device(seed=2).tab())
    game = here.game
    assert fates(copy(there, here)) == [Fate.ADDED_AS_PRACTICE]
    kept = {each.mode: each.history for each in here.games_under_way}
    assert (here.game, kept) == (game, {Mode.FREE: game.history, Mode.PRACTICE: there.game.history})


@pytest.mark.parametrize(
    "go_back",
    [
        lambda there: there.undo_to(5),
        lambda there: there.restart(),
        lambda there: there.restart() and play_on(there, 29),
        lambda there: there.undo_to(0) and there.play((DEAL,)),
    ],
    ids=["undone", "restarted", "replayed", "another way"],
)
def test_a_copy_that_was_saved_later_but_does_not_carry_on_is_kept_beside_the_game_here(go_back):
    here, there = two_copies()
    game = here.game
    go_back(there)
    assert fates(copy(there, here)) == [Fate.ADDED_AS_PRACTICE]
    assert here.game == game and len(here.games_under_way) == 2
    assert copy(there, here).empty


def test_a_copy_that_carries_on_takes_the_games_place_with_the_help_that_both_have_had():
    here, there = two_copies()
    here.charge_coach()
    assert fates(copy(play_on(there, 40), here)) == [Fate.CARRIED_ON]
    assert (len(here.game.line), here.game.coached, len(here.games_under_way)) == (40, True, 1)


def test_an_old_backup_does_not_take_back_undos():
    here, there = two_copies()
    here.undo_to(5)
    assert not copy(there, here).games and len(here.game.line) == 5


def test_a_game_that_was_given_up_on_the_other_device_counts_once_and_stays_here_as_practice():
    here, there = two_copies()
    history = play_on(here, 70).game.history
    forfeit(there)
    assert fates(copy(begin(there), here)) == [Fate.SET_ASIDE, Fate.ADDED]
    assert (here.game.mode, here.game.history, here.records(1).played) == (
        Mode.PRACTICE,
        history,
        1,
    )
    assert here.free_game_under_way(1) == there.game


def test_a_deal_solved_on_the_other_device_counts_as_coached_here():
    here, there, deal = Device(seed=1).tab(), Device(seed=2).tab(), DealId(1, 5, "kpat")
    there.charge_coach_on(deal.opening())
    copy(there, here)
    here.open_deal(deal)
    assert here.game.coached


def test_an_import_undoes_a_reset_only_when_asked_to_and_no_further_back_than_the_backup():
    session = lose(Device().tab())
    session.reset_records(1)
    session.new_game()
    backup = read_backup(write_backup(win(session)).encode())
    session.reset_records(1)
    assert import_backup(session, backup).reset_results == 1
    assert session.records(1).played == 0
    import_backup(session, backup, undo_resets=True)
    assert session.records(1)[:2] == (1, 1)
    assert preview(session, backup).empty


def test_a_reset_goes_with_a_backup_but_takes_nothing_from_the_device_that_imports_it():
    there, has_it, fresh = win(Device().tab()), Device(seed=2).tab(), Device(seed=3).tab()
    copy(there, has_it)
    there.reset_records(1)
    for session in (has_it, fresh):
        copy(there, session)
        assert session.ledger.has_finished(there.game.deal_id)
    assert (has_it.records(1).played, fresh.records(1).played) == (1, 0)
    copy(has_it, fresh)
    assert fresh.records(1).played == 1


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
            lose(there)
        there.new_game()
        met.add(there.game.deal_id)
    copy(there, here)
    dealt = []
    while here.new_game() is Opened.NEW:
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
        changed(note="<b>[[mine]]</b>" + "[" * 50),
        f"My backup:\r\n```json\r\n{TEXT}```\r\nThanks".encode(),
    ],
    ids=[
        "mark",
        "two marks",
        "utf-16",
        "no mark",
        "crlf",
        "no-break",
        "reformatted",
        "extra key",
        "fence",
    ],
)
def test_a_backup_reads_the_same_after_an_editor_has_saved_it(data):
    assert read_backup(data) == read_backup(TEXT.encode())


REFUSED = {
    "is empty": b" \n",
    "not a Spider backup": b'{"columns": []}',
    "not a Spider backup.": b"\x89PNG\r\n\x1a\n\0\0\xff",
    "cut off": TEXT[:-200].encode(),
    "nested": b"[" * 1_000_000,
    "too deeply": b'["]",' * 5000,
    "larger than 10 MB": TEXT.encode().ljust(LARGEST_BACKUP + 1),
    "newer version": changed(version=3),
    "newer version of": TEXT.replace('   "version": 2', '   "version": 3').encode(),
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


@pytest.mark.parametrize(
    "name", ["format", "version", "settings", "deals", "foreknowledge", "results"]
)
def test_a_wrong_value_in_a_backup_is_refused(name):
    for value in WRONG_VALUES:
        with pytest.raises(BadInput):
            read_backup(changed(**{name: value}))
