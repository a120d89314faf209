"""History: the last finished games with their lines."""

import json

import pytest

from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.moves import COLUMNS, DEAL, Shift
from spider.play import archive
from spider.play.backup import read_backup, write_backup
from spider.play.game import Outcome
from spider.play.past_games import Marks, pack_line, unpack_line
from tests.play.devices import (
    DAY,
    ROOMY_BANK,
    WINS,
    Device,
    begin,
    forfeit,
    lose,
    lose_free_games,
    play_on,
    sample,
    win,
)
from tests.play.test_backup import copy


def kept(session):
    return list(session.archive.games())


def deals(session):
    return [past.deal_id for past in kept(session)]


def history_keys(device):
    return sorted(key for key in device.store.texts if key.startswith("history."))


def test_every_move_packs_into_two_letters():
    columns = range(COLUMNS)
    line = (DEAL, *(Shift(a, b, n) for a in columns for b in columns for n in range(1, 14)))
    assert (len(pack_line(line)), unpack_line(pack_line(line))) == (2 * len(line), line)


def test_a_finished_game_is_kept_once_with_its_line_and_figures():
    device = Device()
    game = win(device.tab(), seconds=90).game
    device.wait(DAY)
    (past,) = kept(device.tab())
    again = past.game()
    assert (again.line, again.position.won, again.deal) == (WINS[game.deal], True, game.deal)
    assert (past.outcome, past.seconds, past.moves) == (Outcome.WON, 90, game.moves)


def test_a_pasted_table_is_kept_with_its_house_rule():
    session, table = Device().tab(), DealId(4, 7).opening().with_deal_on_empty()
    session.open_table(table)
    assert kept(lose(session))[0].game().opening == table


def test_a_game_given_up_after_a_restart_keeps_the_moves_that_were_played():
    session = play_on(Device().tab(), 5)
    session.restart()
    assert kept(lose(session))[0].game().line == WINS[session.game.deal][:5]


def test_a_game_that_is_left_is_kept_unless_it_is_taken_back():
    session = begin(Device().tab())
    left = session.game.deal_id
    forfeit(session)
    assert deals(session) == [left]
    assert session.take_back() and not kept(session)
    assert [past.outcome for past in kept(win(session))] == [Outcome.WON]


def test_a_daily_that_is_lost_to_the_next_is_kept():
    device = Device()
    session = device.tab()
    session.open_daily()
    date = begin(session).game.date
    device.wait(DAY)
    session.open_daily()
    assert [past.date for past in kept(begin(session))] == [date]


def test_only_the_latest_are_kept_even_if_the_clock_goes_back(monkeypatch):
    monkeypatch.setattr(archive, "MOST_GAMES", 3)
    device, played = Device(bank=ROOMY_BANK), []
    session = device.tab()
    for _ in range(5):
        lose_free_games(session, 1)
        played.insert(0, session.game.deal_id)
        device.shift_clock(-DAY)
    assert (deals(session), len(history_keys(device))) == (played[:3], 3)
    assert session.records(1).played == 5


def test_long_lines_take_the_place_of_earlier_games(monkeypatch):
    session = Device(bank=ROOMY_BANK).tab()
    lose_free_games(session, 3)
    session.open_practice(deal := next(iter(WINS)))
    monkeypatch.setattr(archive, "MOST_MOVES", len(WINS[deal]) + 1)
    assert [past.length for past in kept(win(session))] == [len(WINS[deal]), 1]


def test_starting_up_reads_none_of_it():
    device, asked = Device(bank=ROOMY_BANK), []
    lose_free_games(device.tab(), 3)
    get = device.store.get
    device.store.get = lambda key: asked.append(key) or get(key)
    device.tab()
    assert asked and not set(asked) & set(history_keys(device))


def test_two_tabs_keep_each_others_games():
    device = Device()
    one, other = device.tab(), device.tab()
    other.new_game(2)
    lose(one), lose(other)
    assert deals(one) == deals(other) == [other.game.deal_id, one.game.deal_id]


def test_in_full_storage_the_oldest_lines_give_way_to_games_and_results():
    device = Device(bank=ROOMY_BANK)
    session = device.tab()
    lose_free_games(session, 8)
    device.store.room, before = device.store.size, deals(session)
    lose_free_games(session, 3)
    again = device.tab()
    assert (session.notices, again.records(1).played, again.game) == ((), 11, session.game)
    assert deals(again)[0] == session.game.deal_id
    assert before[0] in deals(again) and before[-1] not in deals(again)


def test_nothing_gives_way_to_what_would_not_fit_anyway():
    device = Device(bank=ROOMY_BANK)
    session = device.tab()
    lose_free_games(session, 2)
    device.store.room, before = device.store.size, dict(device.store.texts)
    assert not session.ledger.add_if_room(session.ledger.results(1) * 1000)
    assert device.store.texts == before


def test_results_from_before_history_have_no_line_and_still_count():
    session = Device(sample("local-storage-v1")).tab()
    assert session.records(1).played == 2
    assert [past for past in kept(session) if past.level == 1] == []


def test_an_import_adds_games_and_reviews_and_takes_nothing_away():
    here, there = Device().tab(), Device(seed=2).tab()
    there.new_game(2)
    lose(here), lose(there)
    assert copy(there, here).history == 1
    marks = Marks(80, (("gap", 12),))
    there.archive.mark(kept(there)[0].identity, marks)
    assert copy(there, here).history == 1
    assert {past.marks for past in kept(here)} == {None, marks}
    assert copy(there, here).empty


@pytest.mark.parametrize("wrong", [{"line": "abc"}, {"line": "a-"}, {"identity": "../x"}])
def test_a_backup_with_a_damaged_line_is_refused(wrong):
    document = json.loads(write_backup(lose(Device().tab())))
    document["history"][0] |= wrong
    with pytest.raises(BadInput, match=next(iter(wrong))):
        read_backup(json.dumps(document).encode())
