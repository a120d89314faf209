"""No way forward: proof, from the visible cards alone, that a game cannot get any further."""

from collections.abc import Iterator

from spider.fair.piles import RANK, Hop, Piles, after, card_count, is_turning, movable, piles_of
from spider.jobs import Job
from spider.table import Table

MOST_POSITIONS = 20_000
_POSITIONS_PER_SLICE = 50


def is_dead_end(table: Table, most_positions: int = MOST_POSITIONS) -> Job[bool]:
    """Whether no series of moves turns a card over, gains an empty column or finishes a run.

    Every win finishes a run, so a game that can be won is never a dead end. A search that
    outgrows `most_positions` has proved nothing, and answers False.
    """
    if table.deals_left or table.won:
        return False
    # With no deals to come, the order of the columns makes no difference.
    start = tuple(sorted(piles_of(table)))
    cards, gaps = card_count(start), start.count(b"")
    seen, queue = {start}, [start]
    for searched, piles in enumerate(queue, 1):
        for hop in _every_hop(piles):
            reached = after(piles, hop)
            turns = is_turning(reached[hop[0]])
            if turns or reached.count(b"") > gaps or card_count(reached) < cards:
                return False
            reached = tuple(sorted(reached))
            if reached not in seen:
                seen.add(reached)
                queue.append(reached)
        if len(seen) > most_positions:
            return False
        if searched % _POSITIONS_PER_SLICE == 0:
            yield searched
    return True


def _every_hop(piles: Piles) -> Iterator[Hop]:
    """Every legal move, but for those that differ only in which column is the empty one."""
    tops: dict[int, list[int]] = {}
    for index, pile in enumerate(piles):
        if pile:
            tops.setdefault(pile[-1] & RANK, []).append(index)
    gap = piles.index(b"") if b"" in piles else None
    for source, pile in enumerate(piles):
        for count in range(1, movable(pile) + 1):
            for target in tops.get((pile[-count] & RANK) + 1, ()):
                yield source, target, count
            if gap is not None and count < len(pile):
                yield source, gap, count
