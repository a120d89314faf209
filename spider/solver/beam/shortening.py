"""Round after round of passes for a shorter win, each from some way along the best line so far."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeAlias

from spider.cards import KING
from spider.moves import Line
from spider.position import Position, replay
from spider.solver.beam.lockstep import lockstep
from spider.solver.beam.mover import Search
from spider.solver.beam.passes import suits_of
from spider.solver.beam.tariff import Tariff, emboldened, trained_tariff

# `lockstep`, or its compiled twin.
ShorteningPass: TypeAlias = Callable[[Position, Tariff, int, int], Search[Line | None]]

LONGEST = 220  # a pass with no line to beat gives up at so many moves
# By the number of suits.
_FIRST_WIDTH = {1: 8, 2: 12, 4: 24}
_BOLDNESS = {1: 25, 2: 15, 4: 8}
# For each pass of a round: the moves in 100 of the line that it keeps, and how much wider it is.
_PASSES = ((0, 1), (22, 2), (45, 2))
# Added round by round, so that no pass goes wrong just where an earlier one did.
_MORE_KEPT, _BOLDER = (0, -8, 8, -14, 16), (0, -4, 6, -8, 12, 3, 20)
_WIDEST_ROUND = 512  # bounds the memory
_ROUNDS = 60


def find_shorter(position: Position, line: Line, found: Callable[[Line], None]) -> Search[None]:
    """Report each line that is shorter than the last."""
    width = _FIRST_WIDTH[suits_of(position)]
    for turn in range(_ROUNDS):
        line = yield from shortening_round(position, line, width, turn, found)
        width = min(width * 3, _WIDEST_ROUND - turn)


def shortening_round(
    position: Position,
    line: Line,
    width: int,
    turn: int,
    found: Callable[[Line], None] = lambda _: None,
    search: ShorteningPass = lockstep,
) -> Search[Line]:
    """The best line after one round. An empty line stands for no win yet."""
    suits, fewest = suits_of(position), fewest_moves(position)
    for step, (share, wider) in enumerate(_PASSES):
        if 0 < len(line) <= fewest or position.won:
            break
        share += _MORE_KEPT[turn % len(_MORE_KEPT)] if share else 0
        kept = line[: len(line) * share // 100]
        boldness = _BOLDNESS[suits] + _BOLDER[(turn + step) % len(_BOLDER)]
        tariff, to_beat = emboldened(trained_tariff(suits), boldness), len(line) or LONGEST
        rest = yield from search(replay(position, kept), tariff, width * wider, to_beat - len(kept))
        if rest is not None:
            found(line := kept + rest)
    return line


def fewest_moves(position: Position) -> int:
    """No win is shorter: every deal must be made, and every run but a king's must move."""
    heads = [card for hidden in position.hidden for card in hidden]
    for column in position.table.columns:
        heads += column.up[:1]
        heads += [
            over for under, over in pairwise(column.up) if under != (over.rank + 1, over.suit)
        ]
    return len(position.stock) + sum(card.rank != KING for card in heads)
