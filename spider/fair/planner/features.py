"""What Plan notices about a position. A feature is a name and a few small numbers.

A stack is a stretch of cards that fall one rank at a time, in any suits. Its depth is the number
of stacks that lie on it. A set of cards, or of ranks, is an integer with a bit for each.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from spider.cards import KING, SUITS
from spider.fair.counter import unseen
from spider.fair.piles import RANK, Footing, code
from spider.fair.planner.pile import PlanPile
from spider.moves import COLUMNS
from spider.table import Table

Feature: TypeAlias = tuple[str, *tuple[int, ...]]

# How many values each number of a feature can take.
SHAPES: dict[str, tuple[int, ...]] = {
    "gap": (), "turning": (6,), "top_run": (14, 4), "tail": (14, 4), "run": (13, 3),
    "seam": (14, 2), "head": (14, 3, 3), "stack": (7, 3), "step": (7, 2), "breaks": (6, 6),
    "runs": (6, 9), "king": (6, 4), "stage": (2, 6), "unseen_kings": (9,), "surplus": (7,),
    "gaps": (2, 5), "finished": (9,), "face_down": (15,), "open": (11,), "links": (4, 13),
    "exposed": (2, 14), "shallow": (2, 14), "joins": (3, 9), "supply": (2, 64), "wants": (7, 3),
    "sure_turns": (5,), "fits": (2, 11), "fits_suit": (11,), "helps": (2, 11), "frees": (2, 11),
}  # fmt: skip
MOST_DEALS = 5  # a longer stock looks the same

_PACK_SIZE = 104
_ONE_SUIT = 0xFFFF
_MOST_GAPS = 3  # enough for any stack but one of more than eight runs


class Context:
    """What holds throughout a search: the stage of the game, and the cards still unseen."""

    def __init__(self, table: Table, dealing: bool) -> None:
        self.dealing = dealing  # a deal comes next, and not a card turned over
        self.deals_left = table.deals_left
        self.stage = dealing, min(table.deals_left, MOST_DEALS)
        self.suit_shifts = [16 * SUITS.index(suit) for suit in dict.fromkeys(table.pack)]
        self.copies = [0] * 16 * len(SUITS)  # by the card's code
        self.of_rank = [0] * 16
        for card, count in unseen(table).items():
            self.copies[code(card)] = count
            self.of_rank[card.rank] += count
        self.total = max(sum(self.of_rank), 1)
        self._tenths: dict[int, int] = {}

    def features(self) -> Iterator[Feature]:
        yield "stage", *self.stage
        yield "unseen_kings", self.of_rank[KING]
        for rank in range(1, KING):
            yield "surplus", _within_three(self.of_rank[rank + 1] - self.of_rank[rank])

    def tenths(self, ranks: int) -> int:
        """The chance, in tenths, that a new card has one of a set of ranks."""
        ranks &= _ONE_SUIT
        if ranks not in self._tenths:
            count = sum([count for rank, count in enumerate(self.of_rank) if ranks >> rank & 1])
            self._tenths[ranks] = 10 * count // self.total
        return self._tenths[ranks]


class Survey(NamedTuple):
    """What the features of the whole table need to know of a pile, or of all ten together."""

    # Counts, which add up.
    gaps: int = 0
    size: int = 0
    face_down: int = 0  # not counting a card that is about to turn over
    open: int = 0  # columns with no such card
    turning: int = 0
    # Sets, which unite.
    top: int = 0
    exposed: int = 0  # the cards in the top stack
    shallow: int = 0  # in the top two
    face_up: int = 0
    links: int = 0  # those that lie on their own suit's next card
    offered: int = 0  # the rank that the top stack ends in, and 16 bits up, that it can go on
    next_offered: int = 0  # the same for the stack under it
    helps: int = 0  # the rank that the top stack can go on, 16 bits up for each gap that it needs
    frees: int = 0  # the same, if no face-up card lies under it
    # At each of the three depths above, the last cards of runs, and the cards that runs can join.
    exposed_tails: int = 0
    shallow_tails: int = 0
    tails: int = 0
    exposed_parents: int = 0
    shallow_parents: int = 0
    parents: int = 0


def pile_features(pile: PlanPile, context: Context) -> tuple[list[Feature], Survey]:
    down = pile.down
    if not pile.size:
        return [("gap",)], Survey(gaps=1, open=1)
    if pile.turning:
        return [("turning", min(down - 1, 5))], Survey(0, down, down - 1, down == 1, turning=1)

    found: list[Feature] = [("top_run", pile.head & RANK, pile.footing)]
    cards, tails, parents, offered = [0] * 3, [0] * 3, [0] * 3, [0] * 3
    links = depth = in_stack = runs = 0
    king_depths = []
    run = pile
    while run.length:
        rank, near = run.head & RANK, min(depth, 2)
        members = (1 << run.length) - 1 << run.top
        links |= members & members >> 1
        cards[near] |= members
        tails[near] |= 1 << run.top
        parents[near] |= 2 << run.head
        if not in_stack:
            found.append(("tail", run.top & RANK, min(depth, 3)))
            offered[near] = 1 << (run.top & RANK) | 1 << 16 + run.wanted
        in_stack, runs = in_stack + 1, runs + 1
        found.append(("run", min(run.length, 12), near))
        if run.footing is Footing.SEAM:
            found.append(("seam", rank, min(depth, 1)))
        else:
            found += [("head", rank, near, run.footing - 1), ("stack", min(in_stack, 6), near)]
            if run.footing is Footing.BREAK:
                found.append(("step", _within_three(rank - (run.under.top & RANK)), min(depth, 1)))
            if rank == KING and run.footing is not Footing.FLOOR:
                king_depths.append(depth)
            depth, in_stack = depth + 1, 0
        run = run.under

    hidden = min(down, 5)
    found += [("breaks", hidden, min(pile.breaks, 5)), ("runs", hidden, min(runs, 8))]
    if king_depths:
        found.append(("king", hidden, min(pile.breaks - king_depths[0], 3)))
    helps = frees = 0
    if pile.wanted <= KING:
        helps = 1 << pile.wanted + 16 * min((pile.stack_runs - 1).bit_length(), _MOST_GAPS)
        if not pile.breaks:
            frees = helps
            found.append(("wants", min(context.of_rank[pile.wanted], 6), min(down, 2)))
    return found, Survey(
        0, pile.size, down, not down, 0, 1 << pile.top, *_by_depth(cards), links, offered[0],
        offered[1], helps, frees, *_by_depth(tails), *_by_depth(parents),
    )  # fmt: skip


def _progress(table: Survey, context: Context) -> Iterator[Feature]:
    yield "gaps", context.dealing, min(table.gaps, 4)
    yield "finished", (_PACK_SIZE - table.size - COLUMNS * context.deals_left) // KING
    yield "face_down", min(table.face_down // 3, 14)
    yield "open", table.open
    if not context.dealing:
        yield "sure_turns", min(table.turning, 4)


def _suits(table: Survey, context: Context) -> Iterator[Feature]:
    """How near each suit is to a whole run."""
    for shift in context.suit_shifts:
        missing = KING - (table.face_up >> shift & _ONE_SUIT).bit_count()
        yield "links", min(missing, 3), (table.links >> shift & _ONE_SUIT).bit_count()
        if missing < 2:
            yield "exposed", missing, (table.exposed >> shift & _ONE_SUIT).bit_count()
            yield "shallow", missing, (table.shallow >> shift & _ONE_SUIT).bit_count()


def _supply(table: Survey, context: Context) -> Iterator[Feature]:
    """For each rank: is it to be had, is it wanted, and how many are still to come."""
    both = table.offered | table.next_offered << 32
    for rank in range(2, KING + 1):
        bits = both >> rank
        state = bits & 1 | bits >> 15 & 2 | bits >> 30 & 4 | bits >> 45 & 8
        yield "supply", context.dealing, state | min((context.of_rank[rank] + 1) // 2, 3) << 4


def _fits(table: Survey, context: Context) -> Iterator[Feature]:
    """The chance that a new card can move."""
    tops = table.top
    ranks = tops | tops >> 16 | tops >> 32 | tops >> 48
    yield "fits", context.dealing, context.tenths(ranks >> 1)
    if not context.dealing:
        in_suit = 0
        while tops:
            card = tops.bit_length() - 1
            in_suit, tops = in_suit + context.copies[card - 1], tops ^ 1 << card
        yield "fits_suit", 10 * in_suit // context.total


def _helps(table: Survey, context: Context) -> Iterator[Feature]:
    """The chance that a new card lets a stack move, and that this frees a column or a card."""
    for name, by_gaps in (("helps", table.helps), ("frees", table.frees)):
        ranks = 0
        for gaps in range(min(table.gaps, _MOST_GAPS) + 1):
            ranks |= by_gaps >> 16 * gaps
        yield name, context.dealing, context.tenths(ranks)


def _joins(table: Survey, context: Context) -> Iterator[Feature]:
    """How many runs could be made longer, at each depth."""
    yield "joins", 0, min((table.exposed_tails & table.exposed_parents).bit_count(), 8)
    yield "joins", 1, min((table.shallow_tails & table.shallow_parents).bit_count(), 8)
    yield "joins", 2, min((table.tails & table.parents).bit_count(), 8)


# The features that no one pile decides, each with the fields that it reads.
TABLE_FEATURES: dict[Callable[[Survey, Context], Iterator[Feature]], tuple[str, ...]] = {
    _progress: ("gaps", "size", "face_down", "open", "turning"),
    _suits: ("exposed", "shallow", "face_up", "links"),
    _supply: ("offered", "next_offered"),
    _fits: ("top",),
    _helps: ("gaps", "helps", "frees"),
    _joins: Survey._fields[-6:],
}


def _by_depth(sets: list[int]) -> tuple[int, int, int]:
    return sets[0], sets[0] | sets[1], sets[0] | sets[1] | sets[2]


def _within_three(difference: int) -> int:
    return max(-3, min(difference, 3)) + 3
