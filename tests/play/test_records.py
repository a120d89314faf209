import pytest

from spider.play.records import Feat, Records, feats_of
from spider.play.results import DAILY_LEVEL
from tests.play.devices import DAY, Device, begin, win, years_of_results


def feats(session):
    return feats_of(session.ledger.find(session.game), session.ledger.results(1))


def test_records_are_kept_apart_for_each_suit_count():
    session = win(Device().tab(), seconds=90)
    score = session.game.score.total
    session.new_deal(2)
    session.end_game()
    assert session.records(1) == Records(1, 1, 90, score, 1, 1)
    assert session.records(2) == Records(1, 0, None, None, 0, 0)
    assert session.records(4) == session.records(DAILY_LEVEL) == Records(0, 0, None, None, 0, 0)


def test_a_hint_bars_best_time_the_coach_bars_best_score_too_and_undos_bar_neither():
    session = Device().tab()
    session.charge_coach()
    assert win(session, 10).records(1) == Records(1, 1, None, None, 1, 1)
    assert feats(session) == []
    session.new_deal()
    session.charge_hint()
    assert win(session, 3000).records(1)[2:] == (None, session.game.score.total, 2, 2)
    assert feats(session) == [Feat.BEST_SCORE, Feat.LONGEST_STREAK]
    session.new_deal()
    begin(session).undo()
    assert win(session, 30).records(1)[2:] == (30, session.game.score.total, 3, 3)
    assert feats(session) == list(Feat)


def test_a_loss_ends_a_streak_in_the_order_of_play_whatever_the_clock_says():
    device = Device()
    session = win(device.tab())
    for finish in (win, type(session).end_game, win):
        device.shift_clock(-DAY)
        session.new_deal()
        finish(session)
    assert device.tab().records(1)[-2:] == (1, 2)


@pytest.mark.parametrize(
    ("won", "played", "percent"),
    [(0, 0, None), (0, 5, 0), (1, 8, 13), (2, 3, 67), (1, 500, 1), (499, 500, 99), (5, 5, 100)],
)
def test_win_percent_is_rounded_but_never_to_all_or_nothing(won, played, percent):
    assert Records(played, won, None, None, 0, 0).win_percent == percent


def test_ten_years_of_ten_games_a_day_fit_in_a_million_characters():
    device, results = Device(), years_of_results(10)
    ledger = device.tab().ledger
    for start in range(0, len(results), 1000):
        assert ledger.add_if_room(results[start : start + 1000])
    session = win(device.tab())
    assert device.store.size < 900_000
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
