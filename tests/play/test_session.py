from dataclasses import replace

import pytest

from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.moves import DEAL
from spider.play.bank import Bank, is_reserved
from spider.play.game import Mode, Outcome
from spider.play.session import Opened
from spider.play.settings import Settings, Theme
from tests.play.devices import (
    BANK,
    ROOMY_BANK,
    WINS,
    Device,
    begin,
    forfeit,
    lose,
    lose_free_games,
    play_on,
)

ELSEWHERE = DealId(4, 14934, "pysol")


def test_a_first_visit_starts_at_one_suit_and_then_the_last_choice_holds():
    device = Device()
    session = device.tab()
    assert (session.game.suits, session.game.mode, session.proved) == (1, Mode.FREE, True)
    session.new_game(4)
    assert device.tab().settings.suits == device.tab().game.suits == 4


def test_a_reload_brings_back_history_redo_counters_and_clock():
    device = Device()
    session = device.tab()
    line = WINS[session.game.deal_id]
    session.play(line[:3])
    session.charge_coach()
    device.wait(12.5)
    session.play(line[3:5])
    session.undo()
    again = device.tab()
    assert again.game == session.game
    assert (again.seconds, again.game.hints) == (12.5, 1)
    assert not again.charge_hint()
    again.redo()
    assert again.game.line == line[:5]


def test_the_clock_runs_from_the_first_move_to_the_end_and_only_in_sight():
    device = Device()
    session = device.tab()
    device.wait(100)
    begin(session)
    device.wait(5)
    session.set_visible(False)
    device.wait(100)
    session.set_visible(True)
    device.shift_clock(-5000)
    device.wait(2)
    session.restart()
    session.set_visible(False)
    device.wait(100)  # the page is closed
    session = device.tab()
    device.wait(1)
    lose(session)
    device.wait(100)
    assert session.seconds == session.game.seconds == 8


def test_a_pause_stops_the_clock_until_it_is_ended_or_the_player_acts():
    device = Device()
    session = begin(device.tab())
    device.wait(3)
    session.set_paused(True)
    device.wait(100)
    session.set_visible(False)
    session.set_visible(True)
    device.wait(100)
    assert (session.paused, session.seconds, device.tab().seconds) == (True, 3, 3)
    session.set_paused(False)
    device.wait(2)
    session.set_paused(True)
    begin(session)
    device.wait(1)
    assert (session.paused, session.seconds) == (False, 6)


def test_the_clock_stands_still_behind_a_playback_even_when_the_coach_is_charged():
    device = Device()
    session = begin(device.tab())
    session.set_visible(False)
    session.charge_coach_on(session.game.opening)
    device.wait(100)
    assert session.seconds == 0


def test_a_restart_can_be_taken_back_after_a_reload():
    device = Device()
    session = play_on(device.tab(), 70)
    session.undo()
    before = session.game
    session.restart()
    begin(session).undo()
    session = device.tab()
    assert session.undo()
    assert session.game == replace(before, moves=71, deals=before.deals + 1, undos=2)


@pytest.mark.parametrize("deal", [DealId(1, 3), DealId(2, 2**53 - 1), ELSEWHERE])
def test_a_finished_deal_resumes_on_a_reload_and_later_opens_as_practice(deal):
    device = Device()
    session = device.tab()
    session.open_deal(deal)
    lose(session)
    session = device.tab()
    assert (session.open_deal(deal), session.game.outcome) == (Opened.RESUMED, Outcome.LOST)
    session.new_game()
    session.open_deal(deal)
    assert not session.can_make_it_count
    assert (session.game.mode, session.game.outcome) == (Mode.PRACTICE, None)
    lose(session)
    assert session.records(deal.suits).played == 1


def test_practice_can_start_part_of_the_way_along_a_line():
    session = Device().tab()
    deal = session.game.deal_id
    session.open_practice(deal, WINS[deal][:7])
    assert (session.game.line, session.game.moves) == (WINS[deal][:7], 0)
    session.undo()
    session.play(WINS[deal][6:])
    assert (session.game.outcome, session.records(1).played) == (Outcome.WON, 0)


def test_a_deal_outside_the_bank_is_not_proved_until_the_solver_wins_it():
    device = Device(bank=Bank({**BANK.numbers, "4s": ()}))
    session, deal = device.tab(), BANK.free(4)[0]
    session.open_deal(deal)
    assert not session.proved
    session.dealer.add_proof(deal, WINS[deal])
    assert device.tab().proved
    assert device.tab().dealer.proof(deal) == WINS[deal]


def deals_met(device, count):
    met = []
    for number in range(count):
        session = device.tab()
        assert session.new_game() is Opened.NEW
        met.append(session.game.deal_id)
        if number % 2:
            lose(session)
    return met


def test_players_meet_the_bank_in_different_orders():
    assert deals_met(Device(seed=1), 7) != deals_met(Device(seed=2), 7)


def test_no_deal_comes_twice_even_when_the_bank_grows():
    device = Device()
    met = [device.tab().game.deal_id, *deals_met(device, 4)]
    device.bank = Bank({**BANK.numbers, "1s": tuple(range(12, 0, -1))})
    met += deals_met(device, 7)
    assert sorted(deal.number for deal in met) == list(range(1, 13))


def test_fresh_deals_are_wanted_ahead_of_need_and_are_dealt_once_the_bank_is_used_up():
    device = Device()
    session = device.tab()
    assert session.dealer.wanted_fresh_deal(1) is None
    session.new_game(2)
    game = begin(session).game
    assert (forfeit(session), session.game) == (Opened.NOT_READY, game)
    fresh = []
    while deal := session.dealer.wanted_fresh_deal(2):
        assert not is_reserved(deal) and BANK.name_of(deal) is None
        session.dealer.add_proof(deal, (DEAL,), fresh=True)
        fresh.append(deal)
    for number in range(1, 30):
        session.dealer.add_proof(DealId(1, number, "kpat"), (DEAL,))
    session = device.tab()
    for deal in fresh:
        forfeit(session)
        session.dealer.add_proof(DealId(4, deal.number), (DEAL,))
        assert (session.game.deal_id, session.proved) == (deal, True)
    assert session.new_game() is Opened.NOT_READY


def test_with_no_proved_deal_at_all_there_is_still_a_game_and_it_says_so():
    session = Device(bank=Bank({**BANK.numbers, "1s": ()})).tab()
    assert (session.game.suits, session.proved) == (1, False)


def test_finished_deals_leave_the_list_of_deals_met():
    session = Device(bank=ROOMY_BANK).tab()
    lose(session)
    lose_free_games(session, 10)
    assert session.dealer.deals.met[1] == [session.game.deal_id.number]


def test_settings_are_kept_and_two_tabs_change_them_without_undoing_each_other():
    device = Device()
    one, other = device.tab(), device.tab()
    one.change_settings(theme="dark")
    other.change_settings(sound=True)
    one.catch_up()
    assert one.settings == device.tab().settings == Settings(theme=Theme.DARK, sound=True)
    with pytest.raises(BadInput):
        one.change_settings(suits=3)
