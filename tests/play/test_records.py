import pytest

from spider.deal_ids import DealId
from spider.play.game import Mode
from spider.play.records import Feat, Records, feats_of
from spider.play.results import DAILY_LEVEL
from spider.play.session import Session
from tests.play.devices import DAY, Device, begin, lose, win, win_daily, years_of_results

NONE = Records(0, 0, None, None, None, 0, 0, 0, 0)


def feats(session):
    return feats_of(session.ledger.find(session.game), session.ledger.results(1))


def bests(session):
    records = session.records(1)
    return records.best_time, records.best_score, records.best_classic_score


def scores(game):
    return game.score.total, game.classic_score.total


def test_records_are_kept_apart_for_each_suit_count():
    session = win(Device().tab(), seconds=90)
    won = session.game
    session.new_game(2)
    lose(session)
    assert session.records(1) == Records(1, 1, 90, *scores(won), 1, 1, 1, 1)
    assert session.records(2) == Records(1, 0, None, None, None, 1, 0, 0, 0)
    assert session.records(4) == session.records(DAILY_LEVEL) == NONE


def test_a_hint_bars_best_time_the_coach_bars_best_score_too_and_undos_bar_neither():
    session = Device().tab()
    session.charge_coach()
    assert (bests(win(session, 10)), feats(session)) == ((None, None, None), [])
    session.new_game()
    session.charge_hint()
    assert bests(win(session, 3000)) == (None, *scores(session.game))
    assert feats(session) == [Feat.BEST_SCORE, Feat.BEST_CLASSIC_SCORE, Feat.LONGEST_STREAK]
    session.new_game()
    begin(session).undo()
    assert bests(win(session, 30))[:2] == (30, session.game.score.total)
    assert {Feat.BEST_TIME, Feat.BEST_SCORE, Feat.LONGEST_STREAK} <= set(feats(session))


def test_a_game_under_the_house_rule_counts_as_played_and_won_and_sets_no_best():
    session = Device().tab()
    session.new_game(deal_on_empty=True)
    assert (win(session).records(1)[:2], bests(session)) == ((1, 1), (None, None, None))


def test_win_percent_is_also_given_for_the_games_with_no_undo_and_no_hint():
    session = Device().tab()
    for aid, finish in ((None, win), (None, lose), (None, lose), ("undo", win), ("hint", win)):
        session.new_game()
        begin(session)
        if aid:
            session.undo() if aid == "undo" else session.charge_hint()
        finish(session)
    assert (session.records(1).win_percent, session.records(1).unaided_win_percent) == (60, 33)


@pytest.mark.parametrize("house_rule", [False, True])
def test_a_deal_that_was_solved_before_its_game_counts_as_coached(house_rule):
    device, deal = Device(), DealId(1, 5, "kpat")
    device.tab().charge_coach_on(deal.opening())
    session = device.tab()
    session.open_deal(deal, house_rule)
    assert (session.game.mode, session.game.coached, session.game.hints) == (Mode.FREE, True, 1)


@pytest.mark.parametrize("ask", [Session.charge_coach, Session.charge_hint])
def test_help_on_an_untouched_deal_still_counts_after_leaving_it_and_coming_back(ask):
    session = Device().tab()
    ask(session)
    helped = session.game
    session.new_game()
    assert session.game.hints == 0
    session.open_deal(helped.deal_id)
    assert (session.game.hints, session.game.coached) == (1, helped.coached)


def test_the_coach_is_charged_to_a_waiting_game_and_is_free_after_the_game():
    session = begin(Device().tab())
    waiting = session.game
    win_daily(session).charge_coach_on(session.game.opening)
    session.charge_coach_on(waiting.opening)
    assert session.free_game_under_way(1).coached
    session.open_practice(session.game.deal_id)
    assert not session.game.coached and session.records(DAILY_LEVEL).best_time == 0


def test_a_reset_clears_one_level_in_every_tab_and_no_deal_or_day_comes_again():
    device = Device()
    session, other = win_daily(win(device.tab())), device.tab()
    finished = session.slots.load("games.free.1s")
    session.reset_records(1)
    other.catch_up()
    assert (other.records(1), other.records(DAILY_LEVEL).played) == (NONE, 1)
    assert feats_of(other.ledger.find(finished), other.ledger.counted(1)) == []
    other.open_deal(finished.deal_id)
    assert other.game.mode is Mode.PRACTICE
    session.reset_records(DAILY_LEVEL)
    assert session.daily_is_done and device.tab().records(DAILY_LEVEL) == NONE


@pytest.mark.parametrize(("finish", "level"), [(win, 1), (win_daily, DAILY_LEVEL)])
def test_a_game_finished_after_a_reset_counts_whatever_the_clock_says(finish, level):
    device = Device()
    session = device.tab()
    session.reset_records(level)
    device.shift_clock(-3600)
    assert finish(session).records(level).won == 1


def test_a_loss_ends_a_streak_in_the_order_of_play_whatever_the_clock_says():
    device = Device()
    session = win(device.tab())
    for finish in (win, lose, win):
        device.shift_clock(-DAY)
        session.new_game()
        finish(session)
    assert device.tab().records(1)[-2:] == (1, 2)


@pytest.mark.parametrize(
    ("won", "played", "percent"),
    [(0, 0, None), (0, 5, 0), (1, 8, 13), (2, 3, 67), (1, 500, 1), (499, 500, 99), (5, 5, 100)],
)
def test_win_percent_is_rounded_but_never_to_all_or_nothing(won, played, percent):
    assert NONE._replace(played=played, won=won).win_percent == percent


def test_ten_years_of_ten_games_a_day_fit_in_a_million_characters():
    device, results = Device(), years_of_results(10)
    ledger = device.tab().ledger
    for start in range(0, len(results), 1000):
        assert ledger.add_if_room(results[start : start + 1000])
    session = win(device.tab())
    assert device.store.size < 1_000_000
    assert session.records(DAILY_LEVEL).streak == 3650
    assert sum(session.records(level).played for level in (0, 1, 2, 4)) == 36_501


def test_a_move_touches_storage_as_little_late_in_a_game_as_early():
    device, operations = Device(), []
    session = begin(device.tab())
    device.store.before = operations.append
    session.undo()
    early = list(operations)
    for _ in range(100):
        session.redo()
        operations.clear()
        session.undo()
    assert operations == early
    assert (early.count("set"), early.count("keys")) == (1, 0)
