"""Choosing between close ways to turn a card, by trying every rank that it could be.

The network only guesses at what a new card brings. On a cramped table, where games are lost and
searches are short, there is time to look.
"""

from spider.cards import SUITS, Card
from spider.fair.brink import Brink, brink_of
from spider.fair.counter import unseen
from spider.fair.piles import Footing
from spider.fair.planner.choices import LOST, Ending, choices
from spider.fair.planner.network import Network
from spider.fair.planner.search import PlanVisit, hop_in
from spider.fair.planner.tactics import UNIT, Tactics
from spider.jobs import Job
from spider.moves import Shift
from spider.table import Table

IN_DOUBT = 5 * UNIT // 2  # a game with a higher value needs no second thought
CLOSE = 2 * UNIT // 5  # how far behind the best score a rival may be
FORESEEN_TENTHS = 7  # the weight of what is foreseen, against the network's own value
SURE = 4 * UNIT  # values beyond this count as a certain win or loss


def foreseen_choices(table: Table, network: Network, tactics: Tactics) -> Job[list[Ending]]:
    """`choices`, led by the one that does best once its card has turned."""
    ranked = yield from choices(table, network, tactics)
    if len(rivals := _rivals(ranked, tactics.rivals)) < 2:
        return ranked
    cards, glance = _likely_cards(table), tactics.glancing()
    merits = []
    for ending in rivals:
        brink = brink_of(table, tuple(Shift(*hop) for hop in ending.visit.up_to_first_turn()))
        handicap = (ending.value - ending.score) - (ranked[0].value - ranked[0].score)
        merit = 0
        for card, copies in cards.items():
            value = yield from _value_with(brink, card, network, glance)
            merit += copies * FORESEEN_TENTHS * _squashed(value - handicap)
            merit += copies * (10 - FORESEEN_TENTHS) * _squashed(ending.value - handicap)
        merits.append(merit)
    best = rivals[merits.index(max(merits))]
    return [best, *(ending for ending in ranked if ending is not best)]


def _rivals(ranked: list[Ending], most: int) -> list[Ending]:
    """The best ending, and the next best that turn their first card on other tables."""
    if not ranked or ranked[0].value >= IN_DOUBT:
        return []
    by_brink: dict[int, Ending] = {}
    for ending in ranked:
        if len(by_brink) == most or ending.score < ranked[0].score - CLOSE:
            break
        way = _way_to_first_turn(ending.visit)
        turns_one = len(way) > 1 and sum(pile.turning for pile in way[-1].piles) == 1
        if turns_one and (not by_brink or _cannot_be_taken_back(way)):
            by_brink.setdefault(way[-1].worth, ending)
        elif not by_brink:
            break
    return list(by_brink.values())


def _way_to_first_turn(end: PlanVisit) -> list[PlanVisit]:
    way = [end]
    while earlier := way[-1].before:
        way = [earlier] if earlier.first_turn else [*way, earlier]
    return way[::-1]


def _cannot_be_taken_back(way: list[PlanVisit]) -> bool:
    """Only such a first move may overrule the search, or Plan could go round in circles."""
    source, _, count = hop_in(way[1].hop)
    pile = way[0].piles[source]
    return count == pile.length and pile.footing in (Footing.BREAK, Footing.HIDDEN)


def _likely_cards(table: Table) -> dict[Card, int]:
    """The likeliest card of each rank, with the number of unseen cards that it stands for."""
    counts = unseen(table)
    by_rank: dict[int, list[Card]] = {}
    for card in sorted(counts, key=lambda card: (SUITS.index(card.suit) + card.rank) % len(SUITS)):
        by_rank.setdefault(card.rank, []).append(card)
    return {
        max(cards, key=counts.__getitem__): copies
        for cards in by_rank.values()
        if (copies := sum(counts[card] for card in cards))
    }


def _value_with(brink: Brink, card: Card, network: Network, tactics: Tactics) -> Job[int]:
    found = yield from choices(brink.show(iter([card])), network, tactics)
    yield 0
    return found[0].value if found else LOST


def _squashed(value: int) -> int:
    """Nearly in proportion to the chance of winning, and in integers."""
    value = max(-SURE, min(value, SURE))
    return value * (2 * SURE - abs(value))
