"""Plan: the strongest player of the visible game.

It searches for ways to turn cards over, and failing that for the best table to deal on, and lets
a network judge where each way ends. A line stops at the first new card, which changes everything.

A choice scores its end's value less its disorder and effort. After any part of the best line,
`search` finds the same end at less effort, so the best score rises with each move until something
happens that cannot be taken back. That is why Plan never goes round in circles.
"""

from functools import cache, partial
from typing import NamedTuple

from spider.fair.features import Context
from spider.fair.ideas import Gain, Goal, Idea, Purpose
from spider.fair.network import SCALE, Network, trained_network
from spider.fair.piles import Hop, Piles, after, card_count, is_turning, piles_of
from spider.fair.search import (
    FILL_THE_GAPS,
    PREPARE_TO_DEAL,
    SORT_AND_TURN,
    TRY_EVERYTHING,
    TURN_A_CARD,
    Node,
    Style,
    explore,
)
from spider.jobs import Job
from spider.moves import DEAL, Shift
from spider.rules import must_fill_gaps
from spider.table import Table


class Tactics(NamedTuple):
    """How Plan goes about one number of suits. Values and weights are in the network's units."""

    style: Style = TURN_A_CARD
    # How many positions each kind of search may visit.
    to_turn: int = 1500
    to_deal: int = 300
    last_resort: int = 1500
    disorder_weight: int = 98
    effort_weight: int = 98
    # The value at which a game is as good as won, with more and with less of the stock left.
    safe_early: int = 3 * SCALE**2
    safe_late: int = 3 * SCALE**2


class Choice(NamedTuple):
    score: int
    value: int | None  # the network's, if a new card or a deal comes next
    end: Node


TACTICS = {
    # The network learnt on two suits, so with one it is far too modest.
    1: Tactics(to_turn=6000, safe_early=SCALE**2 // 4, safe_late=9 * SCALE**2 // 4),
    2: Tactics(),
    # Four suits are won by long spells of sorting, so moves must come cheap.
    4: Tactics(SORT_AND_TURN, disorder_weight=66, effort_weight=20),
}
_GLANCE = 100
_ENOUGH_TO_FILL_GAPS = 30
_LATE_DEALS = 1
_POSITIONS_PER_SLICE = 64
_MOST_IDEAS = 3


def plan(table: Table) -> Job[tuple[Idea, ...]]:
    """Lines to play, the best first. Empty if there is nothing useful to do."""
    ranked = yield from choices(table, trained_network(), TACTICS[table.suits])
    if not ranked:
        return ()
    if not ranked[0].end.turning:
        return (idea_for(table, ranked[0]),)
    by_last_column: dict[int, Choice] = {}
    for choice in ranked:
        if choice.end.turning and len(by_last_column) < _MOST_IDEAS:
            by_last_column.setdefault(choice.end.up_to_first_turn()[-1][0], choice)
    return tuple(idea_for(table, choice) for choice in by_last_column.values())


def choices(table: Table, network: Network, tactics: Tactics) -> Job[list[Choice]]:
    """What the first search to find anything has found, the best first."""
    search = partial(_search, table, network, tactics)
    searches = []
    if table.face_down:
        # A game that is as good as won needs no more than a glance.
        glance = yield from search(tactics.style, min(_GLANCE, tactics.to_turn))
        enough = tactics.safe_early if table.deals_left > _LATE_DEALS else tactics.safe_late
        if safe := [choice for choice in glance if (choice.value or 0) >= enough]:
            return safe
        searches.append((tactics.style, tactics.to_turn))
    if table.deals_left:
        searches += [(PREPARE_TO_DEAL, tactics.to_deal), (FILL_THE_GAPS, _ENOUGH_TO_FILL_GAPS)]
    else:
        searches.append((TRY_EVERYTHING, tactics.last_resort))
    for style, budget in searches:
        if found := (yield from search(style, budget)):
            return found
    return []


def _search(
    table: Table, network: Network, tactics: Tactics, style: Style, budget: int
) -> Job[list[Choice]]:
    judge, found = cache(partial(network.value, context=Context(table))), []
    to_deal = style in (PREPARE_TO_DEAL, FILL_THE_GAPS)
    for visited, node in enumerate(explore(piles_of(table), style, budget), 1):
        if node.turning or (to_deal and _can_deal(node.piles, table)):
            value = judge(node.piles, dealing=not node.turning)
            disorder = node.price - node.effort
            cost = tactics.disorder_weight * disorder + tactics.effort_weight * node.effort
            found.append(Choice(value - cost, value, node))
        elif style == TRY_EVERYTHING and node.price < 0:
            found.append(Choice(-node.price, None, node))
        if visited % _POSITIONS_PER_SLICE == 0:
            yield visited
    return sorted(found, key=lambda choice: (choice.value is None, -choice.score))


def _can_deal(piles: Piles, table: Table) -> bool:
    return b"" not in piles or not must_fill_gaps(card_count(piles), table.deal_on_empty)


def idea_for(table: Table, choice: Choice) -> Idea:
    hops = choice.end.up_to_first_turn()
    if not hops:
        return Idea((DEAL,), Purpose(Gain.DEAL_NOW))
    return Idea(tuple(Shift(*hop) for hop in hops), _purpose(table, hops))


def _purpose(table: Table, hops: tuple[Hop, ...]) -> Purpose:
    start = end = piles_of(table)
    for hop in hops:
        end = after(end, hop)
    if not any(end) and not table.deals_left:
        return Purpose(Goal.WINS)
    if card_count(end) < card_count(start):
        return Purpose(Goal.FINISHES_RUN)
    if end.count(b"") > start.count(b""):
        freed = next(index for index, pile in enumerate(end) if start[index] and not pile)
        return Purpose(Goal.FREES_COLUMN, freed)
    if is_turning(end[hops[-1][0]]):
        return Purpose(Goal.TURNS_CARD, hops[-1][0])
    return Purpose(Goal.PREPARES_DEAL if table.deals_left else Goal.TIDIES)
