"""How a column is made to fit: first a tighter overlap, then folds."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from spider.cards import Card
from spider.table import Column
from ui.board.layout import Layout

_LEAST_SHARE = 0.4  # of its strip, that a movable card keeps for a finger
_BACK_SHARE = 0.4  # of a face-up card's strip
_ANY_CARD = Card(1, "S")
_TIGHTEST_BACK = 2.0
_SMALLEST_FOLD = 2  # a fold takes one strip, so folding one card gains nothing


class Fan(NamedTuple):
    tops: tuple[float, ...]  # each card's y
    folds: tuple[range, ...]  # rows that share one strip
    cramped: bool


@lru_cache(maxsize=128)
def fan(column: Column, layout: Layout) -> Fan:
    if not column.height:
        return Fan((), (), cramped=False)
    if not column.up:  # a review holds the card back that is about to turn over
        return fan(Column(column.down - 1, (_ANY_CARD,)), layout)._replace(cramped=False)
    tight_back = max(_TIGHTEST_BACK, layout.card_width / 18)
    room_for_faces = layout.room - column.down * tight_back
    folds = _folds(column, strips=int(room_for_faces // layout.tight_step))
    strips = len(column.up) - 1 - _saved(folds)

    face = layout.roomy_step
    back = face * _BACK_SHARE
    # Backs give way first, as there is nothing to read on them.
    if strips:
        face = max(layout.tight_step, min(face, room_for_faces / strips))
    if column.down:
        back = max(0.0, min(back, (layout.room - strips * face) / column.down))

    steps = [back] * column.down + [face] * (len(column.up) - 1)
    for fold in folds:
        steps[fold.start : fold.stop - 1] = [0.0] * (len(fold) - 1)
    if strips * face > layout.room:
        steps = _squeezed(steps, column.movable, layout.room)
    tops = tuple(round(top, 1) for top in accumulate(steps, initial=layout.top))
    return Fan(tops, folds, cramped=bool(folds) or face < layout.roomy_step)


def _squeezed(steps: list[float], movable: int, room: float) -> list[float]:
    """The last resort. The middle of the movable run gives way first, as its ends tell the rest."""
    start = len(steps) - max(0, movable - 2)
    ends, middle = steps[:start], steps[start:]
    if middle:
        share = max(_LEAST_SHARE, (room - sum(ends)) / sum(middle))
        steps = ends + [step * share for step in middle]
    share = min(1.0, room / sum(steps))
    return [step * share for step in steps]


def _saved(folds: tuple[range, ...]) -> int:
    return sum(len(fold) - 1 for fold in folds)


def _folds(column: Column, strips: int) -> tuple[range, ...]:
    """The least folding that leaves at most `strips` covered cards, or else the most there is."""
    excess = len(column.up) - 1 - strips
    folds: tuple[range, ...] = ()
    if excess <= 0:
        return folds
    for middle in sorted(_run_middles(column), key=len, reverse=True):
        folds += (middle,)
        if _saved(folds) >= excess:
            return folds

    # One fold now grows from the buried end, where cards matter least, swallowing those it meets.
    wider = folds
    for stop in range(column.down + _SMALLEST_FOLD, column.height - column.movable + 1):
        if not any(fold.start < stop < fold.stop for fold in folds):
            wider = (range(column.down, stop), *(fold for fold in folds if fold.start >= stop))
            if _saved(wider) >= excess:
                break
    return wider


def _run_middles(column: Column) -> list[range]:
    middles = []
    rest = Column(column.down, column.up[: -column.movable])
    while rest.up:
        middle = range(rest.height - rest.movable + 1, rest.height - 1)
        if len(middle) >= _SMALLEST_FOLD:
            middles.append(middle)
        rest = Column(rest.down, rest.up[: -rest.movable])
    return middles
