"""Hint: the moves worth making now, ranked by what they achieve.

A rule of thumb, the habit, always makes the most pressing move and never undoes its own work.
Following it to its end gives each position an outlook. The first hint is the habit's move, which
keeps the outlook and comes a move nearer to it, or a move with a strictly better outlook. So first
hints cannot go round in circles, though nothing is remembered from one to the next.

Where that would turn no card over and finish no run, a short search looks for a way to.
"""

from enum import IntEnum, auto
from typing import NamedTuple

from spider.cards import KING
from spider.fair.ideas import Gain, Goal, Idea, Purpose
from spider.fair.piles import (
    Footing,
    Hop,
    Piles,
    after,
    card_count,
    is_turning,
    movable,
    piles_of,
    runs,
)
from spider.fair.search import GAP, disorder, explore, options
from spider.moves import DEAL, Line, Shift
from spider.rules import check, must_fill_gaps
from spider.table import Table

_SEARCH_BUDGET = 100
_MOST_OUTLOOKS = 12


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


class _Option(NamedTuple):
    aim: _Aim
    change: int  # in disorder
    height: int  # of the source: a short column is sooner cleared
    hop: Hop


class _Outlook(NamedTuple):
    """Where the habit leads. Lower is better."""

    stalls: bool  # it turns no card over and finishes no run
    disorder: int


def ideas(table: Table) -> tuple[Idea, ...]:
    """The best first. Empty if there is nothing useful to do."""
    adviser = _Adviser(piles_of(table), table)
    advice = adviser.advice()
    way = adviser.way_round(advice)
    if advice and not way and advice[0].aim >= _Aim.FILL and not adviser.deal_follows(advice[0]):
        advice[0] = advice[0]._replace(aim=_Aim.MAKE_WAY)
    found = [Idea((Shift(*option.hop),), _purpose(table, option)) for option in advice]
    if way:
        found = [way, *(idea for idea in found if idea.line != way.line[:1])]
    if check(table, DEAL) is None:
        found.append(Idea((DEAL,), Purpose(Gain.DEAL_INSTEAD if found else Gain.DEAL_NOW)))
    return tuple(found)


class _Adviser:
    def __init__(self, start: Piles, table: Table) -> None:
        """`start` is the table's own piles, or ones that it may come to before the next deal."""
        self._start, self._table = start, table
        self._cards = card_count(start)
        self._outlooks: dict[Piles, _Outlook] = {}

    def advice(self) -> list[_Option]:
        """For each set of cards that is worth moving, its best move."""
        start = self._start
        habit, present = self._habit(start), self._outlook(start)
        sound, others = [], []
        for number, option in enumerate(sorted(self._options(start))):
            if option == habit:
                sound.append((option.aim, present, option))
            elif number < _MOST_OUTLOOKS or (habit and habit.aim >= _Aim.FILL):
                outlook = self._outlook(after(start, option.hop))
                if outlook < present:
                    sound.append((option.aim, outlook, option))
                elif option.aim < _Aim.FILL and self._is_habitual(start, option):
                    others.append((option.aim, outlook, option))
        sound.sort()
        best: dict[tuple[int, int], _Option] = {}
        for _, _, option in sound[:1] + sorted(sound[1:] + others):
            best.setdefault(option.hop[::2], option)
        return list(best.values())

    def deal_follows(self, fill: _Option) -> bool:
        """Whether the first hints after this one only fill gaps, so that none is undone."""
        later = _Adviser(after(self._start, fill.hop), self._table)
        advice = later.advice()
        if later.way_round(advice):
            return False
        return not advice or (advice[0].aim >= _Aim.FILL and later.deal_follows(advice[0]))

    def way_round(self, advice: list[_Option]) -> Idea | None:
        """A series of moves that turns a card or finishes a run, if the advice leads to neither."""
        if advice and not self._outlook(after(self._start, advice[0].hop)).stalls:
            return None
        nodes = explore(self._start, _SEARCH_BUDGET)
        ways = [node for node in nodes if node.turning or card_count(node.piles) < self._cards]
        if not ways:
            return None
        hops, piles = min(ways, key=lambda node: node.price).up_to_first_turn(), self._start
        line: Line = ()
        for hop in hops:
            line, piles = (*line, Shift(*hop)), after(piles, hop)
            if card_count(piles) < self._cards:
                return Idea(line, Purpose(Goal.FINISHES_RUN))
        return Idea(line, Purpose(Goal.TURNS_CARD, hops[-1][0]))

    def _must_fill(self, piles: Piles) -> bool:
        table = self._table
        return table.deals_left > 0 and must_fill_gaps(card_count(piles), table.deal_on_empty)

    def _is_habitual(self, piles: Piles, option: _Option) -> bool:
        # Before a deal the habit fills gaps, so it must not make them too.
        return not (
            self._must_fill(piles) if option.aim is _Aim.CLEAR else option.aim is _Aim.MAKE_WAY
        )

    def _options(self, piles: Piles) -> list[_Option]:
        must_fill = b"" in piles and self._must_fill(piles)
        return [
            _Option(_aim(piles, hop, must_fill), change, len(piles[hop[0]]), hop)
            for hop, change, _ in options(piles, split_into_gaps=must_fill)
        ]

    def _habit(self, piles: Piles) -> _Option | None:
        ranked = sorted(self._options(piles))
        return next((option for option in ranked if self._is_habitual(piles, option)), None)

    def _outlook(self, piles: Piles) -> _Outlook:
        if piles not in self._outlooks:
            if habit := self._habit(piles):
                self._outlooks[piles] = self._outlook(after(piles, habit.hop))
            else:
                stalls = card_count(piles) == self._cards and not any(map(is_turning, piles))
                total = sum(map(disorder, piles)) - GAP * piles.count(b"")
                self._outlooks[piles] = _Outlook(stalls, total)
        return self._outlooks[piles]


def _joined(piles: Piles, hop: Hop) -> int:
    """The length of the run that the moved cards end up in."""
    source, target, count = hop
    parents = piles[target]
    in_suit = parents and parents[-1] == piles[source][-count] + 1
    return count + movable(parents) if in_suit else count


def _aim(piles: Piles, hop: Hop, must_fill: bool) -> _Aim:
    source, target, count = hop
    run, *under = runs(piles[source])
    joined = _joined(piles, hop)
    footing = run.footing if count == run.length else None
    if joined == KING or (footing is Footing.BREAK and under[0].length == KING):
        return _Aim.FINISH
    if footing is Footing.HIDDEN:
        return _Aim.TURN
    if footing is Footing.FLOOR:
        return _Aim.CLEAR
    if joined > run.length:
        return _Aim.LENGTHEN
    if footing is Footing.BREAK:
        return _Aim.UNCOVER
    if must_fill and not piles[target]:
        return _Aim.FILL if footing is Footing.SEAM else _Aim.SPLIT_TO_FILL
    return _Aim.MAKE_WAY


def _purpose(table: Table, option: _Option) -> Purpose:
    source, _, count = option.hop
    cards = table.columns[source].up
    if option.aim is _Aim.LENGTHEN:
        length = _joined(piles_of(table), option.hop)
        return Purpose(Gain.LENGTHENS_RUN, length=length)
    if option.aim is _Aim.UNCOVER:
        return Purpose(Gain.UNCOVERS, card=cards[-count - 1])
    gain = {
        _Aim.FINISH: Gain.FINISHES_RUN,
        _Aim.TURN: Gain.TURNS_CARD,
        _Aim.CLEAR: Gain.CLEARS_COLUMN,
        _Aim.MAKE_WAY: Gain.MAKES_WAY,
        _Aim.FILL: Gain.FILLS_GAP,
        _Aim.SPLIT_TO_FILL: Gain.SPLITS_TO_FILL_GAP,
    }[option.aim]
    return Purpose(gain, source)
