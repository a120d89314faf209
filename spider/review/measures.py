"""What can be counted on a table, for telling two tables apart."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from operator import attrgetter
from typing import TypeAlias

from spider.cards import KING, Card, whole_suit
from spider.fair.brink import Brink, brink_of, shifted
from spider.moves import Line, Shift
from spider.review.reasons import Facts
from spider.rules import legal_moves
from spider.table import Table

_MOVES_AHEAD = 3  # or with an empty column, which multiplies the moves, one

_Pair: TypeAlias = tuple[Card, Card]  # a card, and the one under it
_Columns: TypeAlias = Callable[[Brink], tuple[int, ...]]
GAPS: _Columns = attrgetter("gaps")
TURNING: _Columns = attrgetter("turning")


def next_gain(brink: Brink, columns: _Columns) -> Facts | None:
    """One more such column that a few moves gain, whatever the new card is, and how few."""
    before, reached = columns(brink), [brink]
    for number in range(1, 2 if brink.gaps else _MOVES_AHEAD + 1):
        reached = list(dict.fromkeys(after for here in reached for after in _one_move_on(here)))
        for after in map(columns, reached):
            if len(after) > len(before):
                return Facts(min(set(after) - set(before)), number=number)
    return None


def _one_move_on(brink: Brink) -> Iterator[Brink]:
    for move in legal_moves(brink.table):
        if isinstance(move, Shift) and move.target not in brink.turning:
            yield brink_of(brink.table, (move,))


def gaps_filled(table: Table, line: Line) -> Counter[int]:
    """How often the line moves cards into each column while it is empty."""
    filled = Counter[int]()
    for move in line:
        if isinstance(move, Shift):
            filled[move.target] += not table.columns[move.target].height
            table = shifted(table, move)
    return filled


def kings_on_floor(table: Table) -> dict[int, Card]:
    bases = {
        n: column.up[0] for n, column in enumerate(table.columns) if column.up and not column.down
    }
    return {index: card for index, card in bases.items() if card.rank == KING}


def _face_up(table: Table) -> list[tuple[Card, ...]]:
    """Finished runs count too."""
    return [column.up for column in table.columns] + [whole_suit(s)[::-1] for s in table.finished]


def count_pairs(table: Table, kind: Callable[[Card, Card], bool]) -> Counter[_Pair]:
    pairs = (pair for cards in _face_up(table) for pair in pairwise(reversed(cards)))
    return Counter(pair for pair in pairs if kind(*pair))


def run_lengths(table: Table) -> dict[_Pair, int]:
    """For each join in suit, the longest run that has it."""
    runs = [
        list(pairs)
        for cards in _face_up(table)
        for joined, pairs in groupby(pairwise(reversed(cards)), lambda pair: in_suit(*pair))
        if joined
    ]
    return {pair: len(run) + 1 for run in sorted(runs, key=len) for pair in run}


def in_suit(card: Card, under: Card) -> bool:
    return under == (card.rank + 1, card.suit)


def off_suit(card: Card, under: Card) -> bool:
    return under.rank == card.rank + 1 and under.suit != card.suit


def misfit(card: Card, under: Card) -> bool:
    return under.rank != card.rank + 1
