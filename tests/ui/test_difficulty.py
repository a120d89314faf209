"""Choosing a difficulty, and being told it. The pretend bank's grades are in grades.txt."""

import pytest

from spider.deal_ids import DealId
from spider.difficulty import GRADES, Difficulty
from spider.moves import DEAL, parse_line
from spider.play.backup import read_backup, write_backup
from spider.play.importing import import_backup
from spider.position import replay
from tests.play.devices import BANK, Device
from tests.ui.tab import Tab, text_of


def start(tab, name):
    tab.press("More", "New game", name, "Start")
    return tab.game.deal_id


def result_of_giving_up(tab):
    tab.press("Deal", "More", "End game", "End game")
    return text_of(tab.page.dialog)


def test_a_grade_deals_only_its_own_deals_and_is_remembered():
    tab = Tab(DealId(1, 1))
    first = start(tab, "Hard")
    assert "DifficultyHard" in result_of_giving_up(tab)
    tab = Tab(device=tab.device)
    tab.press("New game")
    assert {first.number, tab.game.deal_id.number} == {3, 7}


def test_the_daily_says_how_hard_it_was():
    assert "DifficultyHard" in result_of_giving_up(Tab(fragment="#daily"))


@pytest.mark.parametrize("failure", [None, "<html>Sign in to this network</html>"])
def test_grades_are_fetched_only_when_wanted_and_a_failure_costs_no_game(failure):
    tab, asked = Tab(), []
    fetch, tab.host.fetch = tab.host.fetch, lambda asset, done: asked.append((asset, done))
    start(tab, "Any")
    tab.press("Deal")
    game = tab.game
    assert not asked
    start(tab, "Easy")
    tab.press("New game")
    ((asset, done),) = asked
    done(failure)
    tab.draw()
    assert (asset, tab.game) == ("deals/grades/1s.txt", game)
    assert "could not be loaded" in tab.status and not tab.session.records(1).played
    tab.host.fetch = fetch
    start(tab, "Easy")
    tab.press("New game")
    assert tab.game.deal_id.number in (1, 4, 5, 6) and tab.game.untouched
    tab.press("Take it back")
    assert (tab.game, tab.session.settings.difficulty) == (game, "any")


@pytest.mark.parametrize("grade", GRADES)
def test_when_a_grade_is_used_up_fresh_deals_of_it_are_found(grade):
    tab = Tab()
    for deal in BANK.free(1):
        tab.session.dealer.meet(deal)
    old = start(tab, grade.title())
    assert "Finding a game" in tab.status
    tab.work(until=lambda: tab.game.deal_id != old)
    deal, dealer = tab.game.deal_id, tab.device.tab().dealer
    assert deal not in BANK.free(1) and dealer.is_proved(deal) and dealer.grade(deal) is grade
    fair_line = parse_line(dealer.deals.labels[deal].fair_line)
    assert replay(deal.opening(), fair_line).won == (grade is Difficulty.EASY)
    assert f"Difficulty{grade.title()}" in result_of_giving_up(tab)


def test_fresh_deals_of_a_grade_are_made_ready_before_the_last_of_the_bank_is_dealt():
    tab = Tab(DealId(1, 1))
    start(tab, "Hard")
    tab.work()
    dealt = set()
    for _ in range(3):
        tab.keys("n")
        dealt.add(tab.game.deal_id)
    assert (len(dealt), len(dealt - set(BANK.free(1)))) == (3, 2)


def test_a_grade_finds_room_however_many_other_fresh_deals_wait():
    dealer = Device().tab().dealer
    dealer.learn_grades(4, "")
    for _ in range(20):
        dealer.add_proof(dealer.candidate(4), (DEAL,), fresh=True)
    dealer.add_grade(hard := dealer.candidate(4), Difficulty.HARD)
    dealer.add_proof(hard, (DEAL,), fresh=True)
    assert dealer.next_deal(4, Difficulty.HARD) == hard


def test_random_counts_and_stays_unproved_after_a_reload_and_on_another_device():
    tab = Tab()
    deal = start(tab, "Random")
    tab.press("Deal")
    other = Device(seed=2)
    import_backup(other.tab(), read_backup(write_backup(tab.session).encode()))
    for each in (tab, Tab(reloaded=tab, device=tab.device), Tab(device=other)):
        each.work()
        assert each.game.deal_id == deal and "not proved" in text_of(each.page.top)
    assert "Measuring" in result_of_giving_up(tab)
    tab.work(until=lambda: "Measuring" not in text_of(tab.page.dialog))
    assert f"Difficulty{tab.session.dealer.grade(deal).title()}" in text_of(tab.page.dialog)
    assert tab.session.records(1).played == 1
