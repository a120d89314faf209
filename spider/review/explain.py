"""Finds the reason in how two tables differ. Of all that is true, it says what matters most."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from spider.cards import ACE, KING, Card
from spider.fair.brink import Brink, brink_of
from spider.fair.counter import unseen
from spider.moves import Line
from spider.review.measures import (
    GAPS,
    TURNING,
    count_pairs,
    gaps_filled,
    in_suit,
    kings_on_floor,
    misfit,
    next_gain,
    off_suit,
    run_lengths,
)
from spider.review.reasons import Explanation, Facts, Fault
from spider.table import Table

# How much a difference matters, for each time that it occurs.
_DECISIVE, _FINISHED_RUN, _EARLY_DEAL = 1000, 100, 60
_GAP, _KING, _NEXT_GAP, _NEXT_CARD = 40, 25, 31, 23
_JOIN, _BREAK, _FACE_DOWN, _SEAM, _UNSEEN_CHILD = 12, 7, 5, 5, 1
_MOST_COUNTED = 4  # so that many small differences do not hide a large one
_JOINS_IN_A_SORT = 3

_Weighed: TypeAlias = Iterator[tuple[int, Explanation]]


class _Fork(NamedTuple):
    start: Table
    yours: Brink
    better: Brink
    line: Line  # the better one


def explain(table: Table, played: Line, better: Line) -> Explanation:
    return max(differences(table, played, better), key=lambda weighed: weighed[0])[1]


def differences(table: Table, played: Line, better: Line) -> _Weighed:
    """Everything that can truly be said for the better line, each with its weight."""
    fork = _Fork(table, brink_of(table, played), brink_of(table, better), better)
    for find in (_progress, _gaps, _kings, _joins, _disorder, _next_moves):
        yield from find(fork)
    yield 0, Explanation(Fault.OTHER)


def _progress(fork: _Fork) -> _Weighed:
    start, yours, better, line = fork
    if better.table.won and not yours.table.won:
        yield _DECISIVE, Explanation(Fault.WIN_MISSED)
    earlier = len(start.finished)
    if len(yours.table.finished) == earlier:
        for suit in better.table.finished[earlier:]:
            run = Facts(card=Card(KING, suit))
            yield _FINISHED_RUN, Explanation(Fault.RUN_UNFINISHED, better=run)
    for column in better.turning:
        turned = Facts(column, number=start.columns[column].down)
        if yours.dealing:
            way = Facts(column, number=len(line))
            yield _EARLY_DEAL, Explanation(Fault.DEALT_EARLY, better=way)
        elif yours.is_open:
            yield _EARLY_DEAL, Explanation(Fault.CARD_UNTURNED, better=Facts(column))
        for other in yours.turning:
            dug = Facts(other, number=start.columns[other].down)
            if (deeper := dug.number - turned.number) > 0:
                yield deeper * _FACE_DOWN, Explanation(Fault.DEEP_COLUMN, dug, turned)


def _gaps(fork: _Fork) -> _Weighed:
    start, yours, better = fork.start, fork.yours, fork.better
    if (more := len(better.gaps) - len(yours.gaps)) <= 0:
        return
    # A gap that is soon won back was only lent.
    weight = more * _GAP - bool(next_gain(yours, GAPS)) * _GAP // 2
    same_card = Facts(number=int(bool(yours.turning) and yours.turning == better.turning))
    for index, column in enumerate(yours.table.columns):
        if column.up and not start.columns[index].height:
            yield weight + 1, Explanation(Fault.GAP_SPENT, Facts(index, column.up[0]), same_card)
        elif column.up and index in better.gaps:
            yield weight, Explanation(Fault.GAP_MISSED, Facts(index, column.up[0]))


def _kings(fork: _Fork) -> _Weighed:
    start, yours, better = fork.start, fork.yours.table, fork.better.table
    before, mine, plans = (
        Counter(kings_on_floor(table).values()) for table in (start, yours, better)
    )
    if mine.total() > plans.total():
        for index, king in kings_on_floor(yours).items():
            if mine[king] > before[king] and kings_on_floor(start).get(index) != king:
                gap_lost = len(fork.better.gaps) > len(fork.yours.gaps)
                weight = _GAP + 2 if gap_lost else _KING
                yield weight, Explanation(Fault.KING_IN_GAP, Facts(index, king))
    for index, column in enumerate(yours.columns):
        for row, card in enumerate(column.up):
            buried = column.down + row
            moved_off = card not in better.columns[index].up[row : row + 1]
            if buried and moved_off and plans[card] > max(mine[card], before[card]):
                yield _KING, Explanation(Fault.KING_LEFT, Facts(index, card, number=buried))


def _joins(fork: _Fork) -> _Weighed:
    before, mine, plans = (
        count_pairs(t, in_suit) for t in (fork.start, fork.yours.table, fork.better.table)
    )
    if (more := plans.total() - mine.total()) <= 0:
        return
    # What singles out a move of the player's goes first, unless there is far more to it.
    weight, pointed = min(more, _MOST_COUNTED) * _JOIN, min(more, 2) * _JOIN + 1
    mixed = count_pairs(fork.yours.table, off_suit) - count_pairs(fork.start, off_suit)
    if more >= _JOINS_IN_A_SORT:
        for gap, times in gaps_filled(fork.start, fork.line).most_common(1):
            if times > 1:
                yield weight + 1, Explanation(Fault.GAP_UNUSED, better=Facts(gap, number=more))
    lengths = run_lengths(fork.better.table)
    for pair in sorted(plans - mine, key=lengths.__getitem__, reverse=True):
        joined = Facts(0, *pair, more)
        if before[pair] > mine[pair]:
            yield pointed + 1, Explanation(Fault.RUN_SPLIT, better=joined)
        if plans[pair] > before[pair]:
            dealing = fork.yours.dealing and fork.better.dealing
            fault = Fault.DEALT_UNTIDY if dealing else Fault.JOIN_MISSED
            yield weight, Explanation(fault, Facts(number=lengths[pair]), joined)
        for card, under in mixed:
            if card == pair[0]:
                yield pointed, Explanation(Fault.WRONG_SUIT, Facts(0, card, under), joined)


def _disorder(fork: _Fork) -> _Weighed:
    start, yours, better = fork.start, fork.yours.table, fork.better.table
    mine, plans = count_pairs(yours, off_suit), count_pairs(better, off_suit)
    if (more := mine.total() - plans.total()) > 0:
        for pair in mine - (plans | count_pairs(start, off_suit)):
            yield min(more, _MOST_COUNTED) * _SEAM, Explanation(Fault.SUITS_MIXED, Facts(0, *pair))
    if (more := count_pairs(yours, misfit).total() - count_pairs(better, misfit).total()) > 0:
        weight = min(more, _MOST_COUNTED) * _BREAK
        for index, column in enumerate(yours.columns):
            for row, (under, card) in enumerate(pairwise(column.up)):
                moved_off = better.columns[index].up[row : row + 2] != (under, card)
                if moved_off and misfit(card, under):
                    yield weight, Explanation(Fault.LEFT_OUT_OF_ORDER, Facts(index, card, under))


def _next_moves(fork: _Fork) -> _Weighed:
    start, yours, better = fork.start, fork.yours, fork.better
    if not (yours.turning and better.turning):
        return
    for fault, weight, columns in (
        (Fault.GAP_OUT_OF_REACH, _NEXT_GAP, GAPS),
        (Fault.NEXT_CARD_MISSED, _NEXT_CARD, TURNING),
    ):
        gain = next_gain(better, columns) if len(better.gaps) == len(yours.gaps) else None
        if gain and not next_gain(yours, columns):
            yield weight - 2 * gain.number, Explanation(fault, better=gain)
    free = {card.rank for column in yours.table.columns for card in column.up[-1:]} | {ACE}
    to_come = Counter(card.rank for card in Counter(unseen(start)).elements())
    for index, column in enumerate(better.table.columns):
        if column.up and (top := column.up[-1]).rank not in free:
            weight = 1 + to_come[top.rank - 1] * _UNSEEN_CHILD
            yield weight, Explanation(Fault.PARENT_COVERED, better=Facts(index, top))
