"""Pass after pass of the beam search: first for any win, then for shorter ones."""

from collections.abc import Callable
from itertools import pairwise

from spider.cards import KING
from spider.moves import Line
from spider.position import Position
from spider.solver.beam.sweep import Search, sweep
from spider.solver.beam.weights import blend, jittered

# No beam is wider, which bounds the memory. Passes then differ by their weights alone.
WIDEST = 2048
# By the number of suits: the caution of the first pass for any win, and for a short one.
_CAUTION_TO_WIN = {1: 10, 2: 30, 4: 70}
_CAUTION_TO_SHORTEN = {1: 0, 2: 5, 4: 35}
_PLAIN_PASSES = 3
_SHORTENING_PASSES = 200


def find_win(position: Position) -> Search[Line]:
    """Search ever wider and more carefully until a line wins. If none does, this never ends."""
    width, caution, attempt = 12, _CAUTION_TO_WIN[_suits(position)], 0
    while True:
        unusual = attempt >= _PLAIN_PASSES
        weights = jittered(blend(caution), attempt) if unusual else blend(caution)
        line = yield from sweep(position, weights, width, every_split=unusual and attempt % 3 == 2)
        if line is not None:
            return line
        width, caution, attempt = min(width * 3 // 2, WIDEST), min(caution + 20, 100), attempt + 1


def find_shorter(position: Position, line: Line, found: Callable[[Line], None]) -> Search[None]:
    """Report each line that is shorter than the last."""
    width, caution = 24, _CAUTION_TO_SHORTEN[_suits(position)]
    fewest = fewest_moves(position)
    for attempt in range(_SHORTENING_PASSES):
        if len(line) <= fewest:
            return
        weights = jittered(blend(caution), attempt) if width == WIDEST else blend(caution)
        other = yield from sweep(position, weights, width)
        if other is not None and len(other) < len(line):
            found(line := other)
        # The shortest lines come from passes that are only just careful enough to win.
        caution = min(caution + 10, 100) if other is None else max(caution - 5, 0)
        width = min(width * 2, WIDEST)


def fewest_moves(position: Position) -> int:
    """No win is shorter: every deal must be made, and every run but a king's must move."""
    heads = [card for hidden in position.hidden for card in hidden]
    for column in position.table.columns:
        heads += column.up[:1]
        heads += [
            over for under, over in pairwise(column.up) if under != (over.rank + 1, over.suit)
        ]
    return len(position.stock) + sum(card.rank != KING for card in heads)


def _suits(position: Position) -> int:
    return 4 if position.table.suits > 2 else position.table.suits
