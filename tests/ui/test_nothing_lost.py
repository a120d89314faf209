"""No slip of the finger costs a game."""

import pytest

from spider.deal_ids import DealId
from spider.play.backup import write_backup
from spider.play.game import Mode
from spider.play.links import make_fragment
from spider.play.session import MOST_PRACTICE_GAMES
from spider.rules import legal_moves
from tests.play.devices import WINS, Device, begin, play_on
from tests.positions import STUCK
from tests.ui.tab import Tab, text_of
from ui.state.intents import OpenDeal

DEAL = DealId(1, 1)
TABLE, OTHER_TABLE = DealId(2, 42).opening(), DealId(2, 43).opening()


def seventy_moves_in():
    tab = Tab(DEAL)
    play_on(tab.session, 70)
    tab.draw()
    return tab


def your_games(tab):
    tab.press("More", "Your games")
    return [label for label, _ in tab.buttons() if "deals left" in label or "deal left" in label]


def import_from(other, tab):
    tab.host.file = write_backup(other.session).encode()
    tab.press("More", "Records", "Backup", "Import a backup")


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("slip", [lambda tab: tab.keys("Escape"), lambda tab: tab.press("Restart")])
def test_undo_takes_a_restart_back_at_no_cost(slip, reload):
    tab = seventy_moves_in()
    before = tab.game
    slip(tab)
    assert (tab.line, "Undo takes the Restart back" in tab.status) == ("", True)
    if reload:
        tab = Tab(device=tab.device, fragment=tab.host.fragment)
    tab.press("Undo")
    assert tab.game == before


def test_a_new_move_after_a_restart_does_not_erase_the_line():
    tab = seventy_moves_in()
    tab.press("Restart", "Deal", "Undo", "Undo")
    assert (len(tab.game.line), tab.game.moves, tab.game.undos) == (70, 71, 1)


def try_from_here(tab):
    tab.follow(make_fragment(TABLE, tab.game.line))
    tab.press("Try from here")


@pytest.mark.parametrize("in_another_tab", [False, True])
@pytest.mark.parametrize(
    "leave", [try_from_here, lambda tab: tab.follow(make_fragment(OTHER_TABLE))]
)
def test_a_pasted_table_waits_while_other_practice_is_played(leave, in_another_tab):
    first = Tab(TABLE)
    first.press("Deal", "Deal")
    tab = Tab(device=first.device) if in_another_tab else first
    tab.wait(1)
    leave(tab)
    tab.press("Deal")
    _newer, older = your_games(tab)
    tab.press(older)
    assert (tab.game.opening, tab.line) == (TABLE, "D D")


def test_pasting_the_same_table_again_resumes_it():
    tab = Tab(TABLE)
    tab.press("Deal")
    tab.follow("#daily")
    tab.send(OpenDeal(TABLE))
    assert (tab.line, "waiting for you" in tab.status) == ("D", True)


def test_a_backup_that_was_saved_later_but_is_less_far_on_replaces_nothing():
    tab = seventy_moves_in()
    other = Tab(device=Device(tab.device.store.texts, seed=2))
    other.press(*["Undo"] * 30)
    import_from(other, tab)
    assert "1s-1 Joins Your games as practice" in text_of(tab.page.dialog)
    tab.press("Import", "Close")
    assert (len(tab.game.line), tab.game.mode, len(your_games(tab))) == (70, Mode.FREE, 2)


def test_a_bookmarked_deal_opens_at_no_cost_and_offers_to_count_until_its_first_move():
    device = seventy_moves_in().device
    tab = Tab(device=device, fragment="#deal=1s-2")
    assert (tab.screen, tab.game.mode, tab.has("Make it count")) == (None, Mode.PRACTICE, True)
    tab.press("Deal")
    assert not tab.has("Make it count")
    assert (len(your_games(tab)), tab.session.records(1).played) == (2, 0)


def test_making_it_count_asks_and_the_loss_can_be_taken_back():
    tab = seventy_moves_in()
    tab.follow("#deal=1s-2")
    tab.press("Make it count")
    assert "70 moves" in text_of(tab.page.dialog)
    tab.press("Make it count")
    assert (tab.game.mode, tab.game.deal_id) == (Mode.FREE, DealId(1, 2))
    tab.press("Take it back")
    assert (len(tab.game.line), tab.session.records(1).played) == (70, 0)


def test_new_game_from_practice_is_a_new_game_and_offers_the_waiting_one():
    tab = seventy_moves_in()
    tab.follow(make_fragment(TABLE))
    tab.keys("n")
    assert tab.has("Resume it")
    tab.press("New game")
    assert (tab.game.mode, tab.game.moves, tab.game.deal_id != DEAL) == (Mode.FREE, 0, True)


def test_an_answer_gives_up_only_the_game_that_was_asked_about():
    tab = seventy_moves_in()
    tab.keys("n")
    other = Tab(device=tab.device)
    other.press("More", "New game", "Start", "New game", "Deal")
    tab.press("New game")
    assert (tab.screen.name, tab.session.records(1).played) == ("question", 1)


def test_end_game_in_the_no_way_forward_notice_asks():
    tab = Tab(STUCK)
    tab.play([next(legal_moves(tab.table))])
    tab.wait(1)
    tab.work()
    tab.press("End game", "Keep playing")
    assert tab.page.state == "stuck"
    tab.press("End game", "End game")
    assert tab.page.state == "lost"


def test_an_untouched_game_has_nothing_to_end():
    tab = Tab(STUCK)
    tab.wait(1)
    tab.work()
    assert (tab.page.state, tab.has("End game")) == ("stuck", False)
    tab.press("More")
    assert not tab.has("End game")


def test_a_waiting_game_can_be_ended_from_your_games_after_a_question():
    tab = seventy_moves_in()
    tab.follow("#daily")
    tab.press("More", "Your games", "End game: One suit", "Cancel")
    assert tab.session.records(1).played == 0
    tab.press("End game: One suit", "End game")
    assert "No game is under way" in text_of(tab.page.dialog)
    assert (tab.game.mode, tab.session.records(1).played) == (Mode.DAILY, 1)


def test_at_the_twenty_first_practice_game_the_player_chooses_which_to_end():
    tab = Tab()
    for number in range(1, MOST_PRACTICE_GAMES + 1):
        tab.session.open_practice(DealId(4, number))
        begin(tab.session)
    tab.follow(make_fragment(TABLE))
    tab.press("Practice · 4s-7", "Cancel", "Practice · 4s-7", "End game")
    assert (tab.game.opening, tab.screen) == (TABLE, None)
    numbers = {game.deal_id.number for game in tab.session.games_under_way}
    assert numbers == set(range(1, 21)) - {7}


def test_the_same_daily_won_in_two_tabs_at_once_is_one_win():
    first = Tab(fragment="#daily")
    line = WINS[first.game.deal_id]
    first.session.play(line[:-1])
    second = Tab(device=Device(first.device.store.texts, seed=2))
    second.press("Undo", "Redo")
    for tab in (first, second):
        tab.draw()
        tab.play(line[-1:])
    merged = first.device.store.texts | second.device.store.texts
    for tab in (first, second):
        tab.device.store.texts = dict(merged)
        tab.app.play.catch_up()
        tab.wait(10)
        assert "You won" in text_of(tab.page.dialog)
        assert tab.session.records(0)[:2] == (1, 1)
