"""Positions whose fate is known."""

from spider.deal_ids import DealId
from spider.moves import Shift, parse_line
from spider.position import replay
from spider.rules import legal_moves
from spider.solver.knowledge import route_of
from tests.positions import build, run_of

# A king in the gap finishes a run and wins. The five in the gap leaves no move at all.
FORK = build(
    *[f"{run_of('S', 12)} KS"] * 7, f"{run_of('S', 13, 6)} 2S 4S AS", "3S 5S", "-", suits=1
)
BLUNDER = "9-10"
# Whatever fills the gap is in the way after the deal.
LOST_BY_THE_USUAL_RULE = build(
    *[f"{run_of('S', 12, 5)} 3S 2S 4S KS"] * 7,
    run_of("S", 13, 8),
    "7S 2S 6S 4S",
    "-",
    stock=["AS " * 7 + "5S 3S AS"],
    suits=1,
)
# Dealing the whole stock at once: it is winnable until the last deal.
HASTY_DEAL = DealId(1, 7)
HASTE = "D D D D D"


def route(start, line=""):
    return route_of(start, parse_line(line))


def there_and_back(position):
    """Two moves that change nothing."""
    shifts = (move for move in legal_moves(position.table) if isinstance(move, Shift))
    for there in shifts:
        back, after = Shift(there.target, there.source, there.count), replay(position, [there])
        if back in legal_moves(after.table) and replay(after, [back]) == position:
            return there, back
    raise AssertionError("no move can be taken back")
