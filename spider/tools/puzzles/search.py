"""The shortest line to a goal. A long proof takes millions of tables, so the search is in C++."""

import ctypes
from functools import cache
from pathlib import Path

from spider.fair.piles import code
from spider.moves import DEAL, Line, Shift
from spider.play.puzzle import PuzzleGoal
from spider.position import Position
from spider.tools.native import compile_library

_HIDDEN = 64


def shortest(
    position: Position, goal: PuzzleGoal, most_moves: int, budget: int, *, guessing: bool = False
) -> Line | None:
    """A shortest line of up to `most_moves`. Empty is a proof that there is none, and None means
    that `budget` tables were too few to tell.

    Without `guessing` it never deals, and only its last move may turn a card over.
    """
    assert not position.table.deal_on_empty
    columns = (
        bytes(code(card) + _HIDDEN for card in hidden) + bytes(map(code, column.up))
        for hidden, column in zip(position.hidden, position.table.columns, strict=True)
    )
    cards = b"\0".join((*columns, *(bytes(map(code, row)) for row in position.stock)))
    hops = (ctypes.c_uint8 * 3 * most_moves)()
    length = _library().shortest(
        cards, len(position.stock), [*PuzzleGoal].index(goal), guessing, most_moves, budget, hops
    )
    return None if length < 0 else tuple(Shift(*hop) if hop[2] else DEAL for hop in hops[:length])


@cache
def _library() -> ctypes.CDLL:
    return compile_library(Path(__file__).with_suffix(".cpp"))
