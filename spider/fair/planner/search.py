"""Plan's best-first search of the visible cards. It goes on past cards that turn over.

It has one property that keeps Plan from going round in circles. If it reaches a position by some
line, then a search from part-way along that line, with the same budget, reaches it too, and with
less effort. This holds because:

- a move's effort and hope depend only on the move and the position that it is made in;
- ties are broken by the position that a move leads to, never by the order of discovery;
- a position is searched again when it is reached with less effort, and the budget counts it once.

So whatever the second search visits before that position, the first had visited too.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple

from spider.cards import KING
from spider.fair.piles import RANK, Footing, Hop
from spider.fair.planner.pile import KEY_BITS, KEY_SHIFT, PRICE_SHIFT, PlanPile, lay_piles
from spider.fair.planner.tactics import Prices
from spider.moves import COLUMNS
from spider.table import Table

# A move made before the next card is seen could have waited. It takes more effort, the more it
# may be regretted.
EARLY, NO_SPARE_PARENT, TOO_FEW_PARENTS = 6, 12, 24

# A move waits in the queue as one integer. From the top: its place in the queue, the key of the
# position that it leads to, the effort so far, the node that it is made in, and its hop.
_NODE_SHIFT, _EFFORT_SHIFT, _FIELD = 12, 32, (1 << 20) - 1
_BEFORE_THE_START = 0xFFF  # in place of a hop, for a table on which a card is about to turn
_KEY = (1 << KEY_BITS) - 1
_PRICE = 1 << PRICE_SHIFT
_EFFORT = _PRICE + (1 << _EFFORT_SHIFT)  # effort counts towards the place too
_SEAM, _FLOOR = Footing.SEAM, Footing.FLOOR

# In a table's offers, ten bits say which columns end in a card of each rank, or at 0 are empty.
_PARENTS_AT = [COLUMNS * ((card & RANK) + 1) for card in range(64)]
_COLUMNS_IN = [tuple(n for n in range(COLUMNS) if bits >> n & 1) for bits in range(1024)]


class Reach(NamedTuple):
    """Which moves a search tries. A run is always split to make a longer one."""

    hasty: bool = False  # do as little as may be before a card turns
    into_gaps: bool = False  # split runs into empty columns
    anywhere: bool = False  # and onto any parent


@dataclass(slots=True)
class PlanVisit:
    """A position, and the line that led to it."""

    piles: list[PlanPile]
    worth: int  # the sum of its piles', less the disorder at the start
    marks: int
    offers: int  # each pile's offer, shifted up by its column
    first_turn: int = 0  # the hop that first uncovered a face-down card, if any has
    effort: int = 0
    before: "PlanVisit | None" = None
    hop: int = 0

    @property
    def disorder(self) -> int:
        return self.worth >> PRICE_SHIFT

    def after(self, hop: int, effort: int) -> "PlanVisit":
        source, target, count = hop >> 8, hop >> 4 & 15, hop & 15
        piles = self.piles.copy()
        pile, parent = piles[source], piles[target]
        left = piles[source] = pile.without(count)
        landed = piles[target] = parent.carrying(16 * (pile.top + count - 1) + count)
        offered = (left.offer - pile.offer << source) + (landed.offer - parent.offer << target)
        return PlanVisit(
            piles,
            self.worth + left.worth - pile.worth + landed.worth - parent.worth,
            self.marks + left.marks - pile.marks + landed.marks - parent.marks,
            self.offers + offered,
            self.first_turn or (hop if left.turning or landed.turning else 0),
            effort,
            self,
            hop,
        )

    def up_to_first_turn(self) -> tuple[Hop, ...]:
        """The moves that lead here, as far as they can be made without seeing a new card."""
        hops, visit = [], self
        while visit.before:
            if not visit.before.first_turn:
                hops.append(hop_in(visit.hop))
            visit = visit.before
        return tuple(reversed(hops))


def hop_in(entry: int) -> Hop:
    return entry >> 8 & 15, entry >> 4 & 15, entry & 15


class Exploration:
    def __init__(self, table: Table, prices: Prices, reach: Reach) -> None:
        self._prices, self._reach = prices, reach
        piles = lay_piles(table, prices)
        key = sum(pile.key for pile in piles)
        marks = sum(pile.marks for pile in piles)
        offers = sum(pile.offer << column for column, pile in enumerate(piles))
        turning = any(pile.turning for pile in piles)
        self.start = PlanVisit(piles, key << KEY_SHIFT, marks, offers, turning * _BEFORE_THE_START)
        self.least_effort = {key: 0}  # for each position visited

    def __iter__(self) -> Iterator[PlanVisit]:
        least_effort, visit = self.least_effort, self.start
        visits: list[PlanVisit] = []
        queue: list[int] = []
        known: dict[tuple[PlanPile, ...], list[int]] = {}
        while True:
            yield visit
            if (moves := known.get(piles := tuple(visit.piles))) is None:
                moves = known[piles] = self.moves(visit)
            so_far = visit.effort * _EFFORT + (len(visits) << _NODE_SHIFT)
            for move in moves:
                heappush(queue, move + so_far)
            visits.append(visit)
            while queue:
                entry = heappop(queue)
                key, effort = entry >> KEY_SHIFT & _KEY, entry >> _EFFORT_SHIFT & _FIELD
                if effort < least_effort.get(key, _FIELD):
                    break
            else:
                return
            least_effort[key] = effort
            visit = visits[entry >> _NODE_SHIFT & _FIELD].after(entry & 0xFFF, effort)

    def moves(self, visit: PlanVisit) -> list[int]:
        """The moves worth trying, as entries. Plan's time is spent here, hence its length."""
        prices, piles, marks, offers = self._prices, visit.piles, visit.marks, visit.offers
        hasty, into_gaps, anywhere = self._reach
        early, gaps = hasty and not visit.first_turn, _COLUMNS_IN[offers & 1023]
        splitting = anywhere or (into_gaps and gaps)
        start = visit.worth + (prices.move + early * EARLY) * _EFFORT
        moves: list[int] = []

        for source, pile in enumerate(piles):
            if marks & pile.if_splits or splitting:
                self._add_splits(visit, source, start, moves)
            targets = offers >> _PARENTS_AT[pile.head] & 1023
            if not (targets or gaps) or not pile.length:
                continue
            rest, run, on_seam = pile.rest, pile.run, pile.footing is _SEAM
            lifted = start + rest.worth - pile.worth + (source << 8 | pile.length)
            hope = idle = lent = 0
            if rest.length:
                lent = prices.gap_lent + on_seam * prices.gap_lent_by_seam
                if marks & rest.if_joins:
                    hope = prices.to_join
                elif offers >> COLUMNS * rest.wanted & 1023 and rest.stack_runs <= len(gaps) + 1:
                    hope = prices.to_shift if rest.stack_runs == 1 else prices.to_shift_stack
                elif marks & rest.if_hosts:
                    hope = prices.to_host
                else:
                    lent, idle = 0, prices.idle_off_seam if on_seam else prices.idle_off_break
            elif rest.turning and not visit.first_turn:
                hope = prices.to_first_turn
                lifted += early * min(rest.down, 5) * _EFFORT
            if hope:
                lifted -= hope * _PRICE
            if gaps and (pile.footing is not _FLOOR or pile.length == KING):
                gap = piles[gaps[0]]
                entry = lifted + gap.carrying(run).worth - gap.worth + (gaps[0] << 4)
                effort = idle + prices.to_gap + (len(gaps) == 1) * prices.to_last_gap
                moves.append(entry + effort * _EFFORT - lent * _PRICE)
            if early and (spare := targets.bit_count() - pile.rivals(marks)) <= 0:
                lifted += (TOO_FEW_PARENTS if spare else NO_SPARE_PARENT) * _EFFORT
            for target in _COLUMNS_IN[targets]:
                parent = piles[target]
                entry = lifted + parent.carrying(run).worth - parent.worth + (target << 4)
                if parent.top != pile.head + 1:
                    entry += (idle + prices.to_seam + on_seam * prices.seam_to_seam) * _EFFORT
                moves.append(entry)
        return moves

    def _add_splits(self, visit: PlanVisit, source: int, start: int, moves: list[int]) -> None:
        prices, piles, offers = self._prices, visit.piles, visit.offers
        pile, gap = piles[source], _COLUMNS_IN[offers & 1023][: self._reach.into_gaps]
        for count in range(1, pile.length):
            head = pile.top + count - 1
            for target in gap + _COLUMNS_IN[offers >> _PARENTS_AT[head] & 1023]:
                parent = piles[target]
                longer = parent.top == head + 1 and parent.length > pile.length - count
                if longer or self._reach.anywhere or not parent.size:
                    left, landed = pile.without(count), parent.carrying(16 * head + count)
                    entry = start + left.worth - pile.worth + landed.worth - parent.worth
                    entry += (prices.split if longer else prices.loose_split) * _EFFORT
                    moves.append(entry + (source << 8 | target << 4 | count))
