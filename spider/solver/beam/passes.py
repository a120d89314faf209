"""Pass after pass of the beam search, until one wins."""

from collections.abc import Iterator
from contextlib import closing
from itertools import count

from spider.moves import Line
from spider.position import Position
from spider.solver.beam.mover import Search
from spider.solver.beam.sweep import sweep
from spider.solver.beam.weights import CRAMPED, Weights, blend, jittered

# No beam is wider, which bounds the memory. Passes then differ by their weights alone.
WIDEST = 2048
# By the number of suits: the caution of the first pass.
_CAUTION_TO_WIN = {1: 10, 2: 30, 4: 70}
_PLAIN_WIDTHS = (12, 18, 27)
_FIRST_HARD_WIDTH = 40
_COST_OF_SPLITTING = 4  # a position's time, when every split of every run is tried
_WIDER_EACH_ATTEMPT = 1.25
_SPLIT_EVERY = 5  # attempts


def find_win(position: Position) -> Search[Line]:
    """Search ever wider and more carefully until a line wins. If none does, this never ends."""
    caution = _CAUTION_TO_WIN[suits_of(position)]
    for width in _PLAIN_WIDTHS:
        if (line := (yield from sweep(position, blend(caution), width))) is not None:
            return line
        caution = min(caution + 20, 100)

    # Most hard positions need width, but in some every pass dies out unless it may split any run.
    # The two kinds of pass get equal time, however soon each gives up.
    whole = _hard_passes(position, caution, every_split=False)
    splitting = _hard_passes(position, caution, every_split=True)
    credit = 0
    with closing(whole), closing(splitting):
        while True:
            try:
                more = next(splitting if credit > 0 else whole)
            except StopIteration as stop:
                won: Line = stop.value
                return won
            credit += -more * _COST_OF_SPLITTING if credit > 0 else more
            yield more


def _hard_passes(position: Position, caution: int, every_split: bool) -> Search[Line]:
    settings = hard_settings(caution, every_split)
    while True:
        line = yield from sweep(position, *next(settings), every_split=every_split, patient=True)
        if line is not None:
            return line


def hard_settings(caution: int, every_split: bool) -> Iterator[tuple[Weights, int]]:
    """The weights and the width of pass after pass, without end."""
    width, widest = _FIRST_HARD_WIDTH, WIDEST // _COST_OF_SPLITTING if every_split else WIDEST
    for attempt in count(len(_PLAIN_WIDTHS)):
        yield jittered(blend(caution), attempt), width
        width, caution = min(width * 3 // 2, widest), min(caution + 20, 100)


def attempt_win(position: Position, attempt: int) -> Search[Line | None]:
    """One pass, for a table in mid-game. Later attempts are wider, and have other weights."""
    if attempt == 0:
        return sweep(position, blend(_CAUTION_TO_WIN[suits_of(position)]), _PLAIN_WIDTHS[0])
    width = int(min(_PLAIN_WIDTHS[0] * _WIDER_EACH_ATTEMPT ** min(attempt, 100), WIDEST))
    if every_split := attempt % _SPLIT_EVERY == 0:
        width //= 2
    return sweep(position, jittered(CRAMPED, attempt), width, every_split=every_split, patient=True)


def suits_of(position: Position) -> int:
    return 4 if position.table.suits > 2 else position.table.suits
