"""Finds the reason in how two tables differ. Of all that is true, it says what matters most."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from spider.cards import ACE, KING, Card, whole_suit
from spider.fair.counter import unseen
from spider.moves import Line, Shift
from spider.review.brink import Brink, brink_of
from spider.review.reasons import Explanation, Facts, Fault
from spider.rules import legal_moves
from spider.table import Table

# How much a difference matters, for each time that it occurs.
_DECISIVE, _FINISHED_RUN, _EARLY_DEAL = 1000, 100, 60
_GAP, _KING, _NEXT_GAP, _NEXT_CARD = 40, 25, 24, 18
_JOIN, _BREAK, _FACE_DOWN, _SEAM, _UNSEEN_CHILD = 12, 9, 5, 6, 1

_Weighed: TypeAlias = Iterator[tuple[int, Explanation]]
_Pair: TypeAlias = tuple[Card, Card]  # a card, and the one under it
_Columns: TypeAlias = Callable[[Brink], tuple[int, ...]]
_GAPS: _Columns = attrgetter("gaps")
_TURNING: _Columns = attrgetter("turning")


class _Fork(NamedTuple):
    start: Table
    yours: Brink
    better: Brink
    moves: int  # in the better line


def explain(table: Table, played: Line, better: Line) -> Explanation:
    return max(differences(table, played, better), key=lambda weighed: weighed[0])[1]


def differences(table: Table, played: Line, better: Line) -> _Weighed:
    """Everything that can truly be said for the better line, each with its weight."""
    fork = _Fork(table, brink_of(table, played), brink_of(table, better), len(better))
    for find in (_progress, _gaps, _kings, _joins, _disorder, _next_moves):
        yield from find(fork)
    yield 0, Explanation(Fault.OTHER)


def _progress(fork: _Fork) -> _Weighed:
    start, yours, better, moves = fork
    if better.table.won and not yours.table.won:
        yield _DECISIVE, Explanation(Fault.WIN_MISSED)
    earlier = len(start.finished)
    if len(yours.table.finished) == earlier:
        for suit in better.table.finished[earlier:]:
            yield (
                _FINISHED_RUN,
                Explanation(Fault.RUN_UNFINISHED, better=Facts(card=Card(KING, suit))),
            )
    for column in better.turning:
        turned = Facts(column, number=start.columns[column].down)
        if yours.dealing:
            yield _EARLY_DEAL, Explanation(Fault.DEALT_EARLY, better=Facts(column, number=moves))
        elif yours.is_open:
            yield _EARLY_DEAL, Explanation(Fault.CARD_UNTURNED, better=Facts(column))
        for other in yours.turning:
            dug = Facts(other, number=start.columns[other].down)
            if (deeper := dug.number - turned.number) > 0:
                yield deeper * _FACE_DOWN, Explanation(Fault.DEEP_COLUMN, dug, turned)


def _gaps(fork: _Fork) -> _Weighed:
    start, yours, better, _ = fork
    if (more := len(better.gaps) - len(yours.gaps)) <= 0:
        return
    # A gap that one move would win back was only lent.
    weight = more * _GAP - any(_next_shifts(yours, _GAPS)) * _NEXT_GAP
    same_card = Facts(number=int(() != yours.turning == better.turning))
    for index, column in enumerate(yours.table.columns):
        if column.up and not start.columns[index].height:
            yield weight + 1, Explanation(Fault.GAP_SPENT, Facts(index, column.up[0]), same_card)
        elif column.up and index in better.gaps:
            yield weight, Explanation(Fault.GAP_MISSED, Facts(index, column.up[0]))


def _kings(fork: _Fork) -> _Weighed:
    start, yours, better = fork.start, fork.yours.table, fork.better.table
    before, mine, plans = (
        Counter(_kings_on_floor(table).values()) for table in (start, yours, better)
    )
    if mine.total() > plans.total():
        for index, king in _kings_on_floor(yours).items():
            if mine[king] > before[king] and _kings_on_floor(start).get(index) != king:
                gap_lost = len(fork.better.gaps) > len(fork.yours.gaps)
                weight = _GAP + 2 if gap_lost else _KING
                yield weight, Explanation(Fault.KING_IN_GAP, Facts(index, king))
    for index, column in enumerate(yours.columns):
        for row, card in enumerate(column.up):
            moved_off = card not in better.columns[index].up[row : row + 1]
            if moved_off and column.down + row and plans[card] > max(mine[card], before[card]):
                yield (
                    _KING,
                    Explanation(Fault.KING_LEFT, Facts(index, card, number=column.down + row)),
                )


def _joins(fork: _Fork) -> _Weighed:
    before, mine, plans = (
        _pairs(t, _in_suit) for t in (fork.start, fork.yours.table, fork.better.table)
    )
    if (more := plans.total() - mine.total()) <= 0:
        return
    # What singles out a move of the player's goes first, unless there is far more to it.
    weight, pointed = more * _JOIN, min(more, 2) * _JOIN + 1
    mixed = _pairs(fork.yours.table, _off_suit) - _pairs(fork.start, _off_suit)
    for pair in plans - mine:
        joined = Facts(0, *pair, more)
        if before[pair] > mine[pair]:
            yield pointed + 1, Explanation(Fault.RUN_SPLIT, better=joined)
        if plans[pair] > before[pair]:
            dealing = fork.yours.dealing and fork.better.dealing
            yield (
                weight,
                Explanation(Fault.DEALT_UNTIDY if dealing else Fault.JOIN_MISSED, better=joined),
            )
        for card, under in mixed:
            if card == pair[0]:
                yield pointed, Explanation(Fault.WRONG_SUIT, Facts(0, card, under), joined)


def _disorder(fork: _Fork) -> _Weighed:
    start, yours, better = fork.start, fork.yours.table, fork.better.table
    mine, plans = _pairs(yours, _off_suit), _pairs(better, _off_suit)
    if (more := mine.total() - plans.total()) > 0:
        for pair in mine - (plans | _pairs(start, _off_suit)):
            yield more * _SEAM, Explanation(Fault.SUITS_MIXED, Facts(0, *pair))
    if (more := _pairs(yours, _misfit).total() - _pairs(better, _misfit).total()) > 0:
        for index, column in enumerate(yours.columns):
            for row, (under, card) in enumerate(pairwise(column.up)):
                if _misfit(card, under) and better.columns[index].up[row : row + 2] != (
                    under,
                    card,
                ):
                    yield (
                        more * _BREAK,
                        Explanation(Fault.LEFT_OUT_OF_ORDER, Facts(index, card, under)),
                    )


def _next_moves(fork: _Fork) -> _Weighed:
    start, yours, better, _ = fork
    if not (yours.turning and better.turning):
        return
    for fault, weight, columns in (
        (Fault.GAP_OUT_OF_REACH, _NEXT_GAP, _GAPS),
        (Fault.NEXT_CARD_MISSED, _NEXT_CARD, _TURNING),
    ):
        if len(better.gaps) == len(yours.gaps) and not any(_next_shifts(yours, columns)):
            for card, index in _next_shifts(better, columns):
                yield weight, Explanation(fault, better=Facts(index, card))
    free = {card.rank for column in yours.table.columns for card in column.up[-1:]} | {ACE}
    to_come = Counter(card.rank for card in Counter(unseen(start)).elements())
    for index, column in enumerate(better.table.columns):
        if column.up and (top := column.up[-1]).rank not in free:
            weight = 1 + to_come[top.rank - 1] * _UNSEEN_CHILD
            yield weight, Explanation(Fault.PARENT_COVERED, better=Facts(index, top))


def _next_shifts(brink: Brink, columns: _Columns) -> Iterator[tuple[Card, int]]:
    """The moves that add such a column, whatever the new card is: the card, and the column."""
    table, before = brink.table, columns(brink)
    for move in legal_moves(table):
        if isinstance(move, Shift) and move.target not in brink.turning:
            after = columns(brink_of(table, (move,)))
            if len(after) > len(before):
                yield table.columns[move.source].up[-move.count], min(set(after) - set(before))


def _kings_on_floor(table: Table) -> dict[int, Card]:
    bases = {
        n: column.up[0] for n, column in enumerate(table.columns) if column.up and not column.down
    }
    return {index: card for index, card in bases.items() if card.rank == KING}


def _pairs(table: Table, kind: Callable[[Card, Card], bool]) -> Counter[_Pair]:
    """Finished runs count too."""
    piles = [column.up for column in table.columns] + [whole_suit(s)[::-1] for s in table.finished]
    return Counter(
        (card, under) for up in piles for under, card in pairwise(up) if kind(card, under)
    )


def _in_suit(card: Card, under: Card) -> bool:
    return under == (card.rank + 1, card.suit)


def _off_suit(card: Card, under: Card) -> bool:
    return under.rank == card.rank + 1 and under.suit != card.suit


def _misfit(card: Card, under: Card) -> bool:
    return under.rank != card.rank + 1
