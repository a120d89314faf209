"""Plan's second thought about close ways to turn a card."""

from spider.fair.counter import unseen
from spider.fair.planner import foresight
from spider.fair.planner.choices import choices
from spider.fair.planner.foresight import CLOSE, foreseen_choices
from spider.fair.planner.network import trained_network
from spider.fair.planner.tactics import TACTICS
from spider.jobs import run
from spider.shuffles import own_deal

NETWORK = trained_network(4)
OPENINGS = [own_deal(4, number).table for number in range(1, 21)]


def ways(choose, table, tactics=TACTICS[4]):
    found = run(choose(table, NETWORK, tactics))
    return [(ending.score, ending.visit.up_to_first_turn()) for ending in found]


def test_it_sometimes_puts_a_close_rival_first_and_loses_no_choice():
    overruled = 0
    for table in OPENINGS:
        plain, foreseen = ways(choices, table), ways(foreseen_choices, table)
        assert sorted(foreseen) == sorted(plain)
        assert foreseen[0][0] >= plain[0][0] - CLOSE
        overruled += foreseen[0] != plain[0]
    assert overruled


def test_a_quick_plan_has_no_second_thought():
    quick = TACTICS[4].hurried(10)
    for table in OPENINGS:
        assert ways(foreseen_choices, table, quick) == ways(choices, table, quick)


def test_one_card_of_each_rank_stands_for_every_unseen_card():
    table = OPENINGS[0]
    cards = foresight._likely_cards(table)
    assert sorted(card.rank for card in cards) == list(range(1, 14))
    assert sum(cards.values()) == 94
    assert all(unseen(table)[card] for card in cards)
