"""Hint: the moves worth making now, ranked by what they achieve.

A rule of thumb, `_habit`, always makes the most pressing move and never undoes its own work.
Following it to its end gives each position an outlook. The first hint is the habit's move, which
keeps the outlook and comes a move nearer to it, or a move with a strictly better outlook. So first
hints cannot go round in circles, though nothing is remembered from one to the next.
"""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TypeAlias

from spider.cards import KING
from spider.fair.piles import (
    RANK,
    Hop,
    Piles,
    after,
    card_count,
    hops,
    is_turning,
    piles_of,
    shape,
)
from spider.moves import COLUMNS, DEAL, Line, Shift
from spider.rules import check
from spider.table import Table
from spider.text import hints as words
from spider.text.rules import SUIT_NAMES


@dataclass(frozen=True, slots=True)
class Idea:
    line: Line
    reason: str


class _Aim(IntEnum):
    """What a move achieves, the most pressing first."""

    FINISH = auto()
    TURN = auto()
    CLEAR = auto()
    LENGTHEN = auto()
    UNCOVER = auto()
    MAKE_WAY = auto()
    FILL = auto()
    SPLIT_TO_FILL = auto()


_Outlook: TypeAlias = tuple[int, ...]  # lower is better


def ideas(table: Table) -> tuple[Idea, ...]:
    """The best first. Empty if there is nothing useful to do."""
    found = [
        Idea((Shift(*hop),), _reason(table, aim, hop)) for aim, hop in _Adviser(table).advice()
    ]
    if check(table, DEAL) is None:
        found.append(Idea((DEAL,), words.DEAL_INSTEAD if found else words.DEAL_NOW))
    return tuple(found)


class _Adviser:
    def __init__(self, table: Table) -> None:
        self._piles = piles_of(table)
        self._deal_to_come = table.deals_left > 0
        self._outlooks: dict[Piles, _Outlook] = {}

    def advice(self) -> list[tuple[_Aim, Hop]]:
        piles = self._piles
        habit, present = self._habit(piles), self._outlook(piles)
        sound, others = [], []
        for aim, hop in self._aimed(piles):
            outlook = self._outlook(after(piles, hop))
            if hop == habit or outlook < present:
                sound.append((aim, outlook, hop != habit, hop))
            elif self._is_habitual(piles, aim) and aim <= _Aim.UNCOVER:
                others.append((aim, outlook, True, hop))
        ranked = sorted(sound)[:1]
        ranked += sorted(sorted(sound)[1:] + others)
        # One idea for each set of cards: its best destination.
        best: dict[tuple[int, int], tuple[_Aim, Hop]] = {}
        for aim, _, _, hop in ranked:
            best.setdefault((hop[0], hop[2]), (aim, hop))
        return list(best.values())

    def _aimed(self, piles: Piles) -> list[tuple[_Aim, Hop]]:
        must_fill = self._must_fill(piles)
        return [(_aim(piles, hop, must_fill), hop) for hop in hops(piles)]

    def _must_fill(self, piles: Piles) -> bool:
        return self._deal_to_come and card_count(piles) >= COLUMNS

    def _is_habitual(self, piles: Piles, aim: _Aim) -> bool:
        return aim is not _Aim.MAKE_WAY and not (aim is _Aim.CLEAR and self._must_fill(piles))

    def _habit(self, piles: Piles) -> Hop | None:
        options = [
            (aim, not piles[hop[1]], -_joined(piles, hop), len(piles[hop[0]]), hop)
            for aim, hop in self._aimed(piles)
            if self._is_habitual(piles, aim)
        ]
        return min(options)[-1] if options else None

    def _outlook(self, piles: Piles) -> _Outlook:
        if piles not in self._outlooks:
            hop = self._habit(piles)
            self._outlooks[piles] = self._outlook(after(piles, hop)) if hop else _standing(piles)
        return self._outlooks[piles]


def _standing(piles: Piles) -> _Outlook:
    _, _, down, breaks, seams, order = map(sum, zip(*map(shape, piles), strict=True))
    return card_count(piles), down, -piles.count(b""), 2 * breaks + seams, -order


def _joined(piles: Piles, hop: Hop) -> int:
    """The length of the run that the moved cards end up in."""
    source, target, count = hop
    parent = shape(piles[target])
    return count + parent.run if parent.top == piles[source][-count] + 1 else count


def _aim(piles: Piles, hop: Hop, must_fill: bool) -> _Aim:
    source, target, count = hop
    pile, joined = piles[source], _joined(piles, hop)
    run = shape(pile).run
    if joined == KING:
        return _Aim.FINISH
    if count == len(pile):
        return _Aim.CLEAR
    if is_turning(pile[:-count]):
        return _Aim.TURN
    if joined > run:
        return _Aim.LENGTHEN
    if pile[-count - 1] & RANK != (pile[-count] & RANK) + 1:
        return _Aim.UNCOVER
    if must_fill and not piles[target]:
        return _Aim.FILL if count == run else _Aim.SPLIT_TO_FILL
    return _Aim.MAKE_WAY


def _reason(table: Table, aim: _Aim, hop: Hop) -> str:
    source, _, count = hop
    cards = table.columns[source].up
    if aim is _Aim.LENGTHEN:
        length = _joined(piles_of(table), hop)
        return words.LENGTHENS_RUN.format(n=length, suit=SUIT_NAMES[cards[-1].suit])
    if aim is _Aim.UNCOVER:
        return words.UNCOVERS.format(card=cards[-count - 1].name)
    return {
        _Aim.FINISH: words.FINISHES_RUN,
        _Aim.TURN: words.TURNS_CARD,
        _Aim.CLEAR: words.CLEARS_COLUMN,
        _Aim.MAKE_WAY: words.MAKES_WAY,
        _Aim.FILL: words.FILLS_GAP,
        _Aim.SPLIT_TO_FILL: words.SPLITS_TO_FILL_GAP,
    }[aim].format(column=source + 1)
