"""One pass for a short win: a beam whose positions have all had the same moves and deals.

The price then never has to say what a move is worth, and the first win is the pass's shortest.
spider/tools/shortener/ has a compiled twin, which must be changed to match.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from spider.cards import Card
from spider.moves import Line
from spider.position import Position
from spider.rules import must_fill_gaps
from spider.solver.beam.columns import KEY_SHIFT, BeamColumn, BeamColumns, single
from spider.solver.beam.mover import (
    Children,
    Mover,
    Node,
    Search,
    batches,
    born,
    confirmed,
    line_of,
)
from spider.solver.beam.tariff import Tariff, TariffColumns
from spider.solver.beam.weights import blend

# The positions that a stage starts from, by the moves that they will have made once dealt on.
_Arrivals: TypeAlias = dict[int, list[Node]]

REPRICE_EVERY = 8  # moves
# How many positions of one shape a beam may hold, as a power of two. A wide one runs out of shapes.
TWINS, TWINS_IF_WIDE, WIDE = 2, 8, 200
# After each move, so many in 100 of the beam's width are dealt on, and so many gaps filled for it.
DEALT_ON, GAPS_FILLED = 30, 5
# A stage ends when its leader falls this many moves behind a pace of one run joined in two moves.
PATIENCE = 5
# What budgets are charged, in positions, for work that takes longer than trying one's moves.
_REPRICING, _FILLING = 30, 5


def lockstep(position: Position, tariff: Tariff, width: int, to_beat: int) -> Search[Line | None]:
    """A win in fewer than `to_beat` moves that the rules have replayed, or None."""
    start = 0, BeamColumns(blend(0), ()).read(position), None, 0
    arrivals: _Arrivals = {0: [start]}
    for deals, dealt in enumerate(((), *position.stock)):
        stage = _LevelStage(tariff, width, position.stock[deals:], dealt)
        arrivals = yield from stage.search(arrivals, to_beat, position.table.deal_on_empty)
        if not arrivals:
            return None
    return confirmed(position, line_of(arrivals[min(arrivals)][0][2]))


class _LevelStage(Mover):
    """The search from the deal that is `dealt` to the next, or to the win."""

    def __init__(
        self, tariff: Tariff, width: int, stock: Sequence[Sequence[Card]], dealt: Sequence[Card]
    ) -> None:
        super().__init__(BeamColumns(blend(0), ()), width, 0, every_split=False, last=not stock)
        self._likeness |= (TWINS if width < WIDE else TWINS_IF_WIDE) - 1 << KEY_SHIFT
        self._tariff, self._stock, self._dealt = tariff, stock, dealt

    def search(self, arrivals: _Arrivals, to_beat: int, deal_on_empty: bool) -> Search[_Arrivals]:
        """The next stage's arrivals, or after the last stage the win."""
        onward: _Arrivals = defaultdict(list)
        beam: list[Node] = []
        seen: set[int] = set()
        first = min(arrivals)
        best_pace = None
        for moves in range(first, to_beat - len(self._stock)):
            if not beam and not arrivals:
                break
            arriving = arrivals.pop(moves, [])
            if (moves - first) % REPRICE_EVERY == 0 and (beam or arriving):
                yield from self._reprice(beam, arriving)
            beam = yield from self._advance(beam, arriving, seen)
            if self._last:
                if wins := [node for node in beam if not any(c.cards for c in node[1])]:
                    return {moves: wins}
            elif beam:
                pace = moves + 2 * sum([column.runs for column in beam[0][1]])
                best_pace = pace if best_pace is None else min(pace, best_pace)
                if pace > best_pace + PATIENCE:
                    break
                yield from self._send_on(beam, onward, deal_on_empty)
        return onward

    def _reprice(self, beam: list[Node], arriving: list[Node]) -> Search[None]:
        leader, dealt = (beam[0], ()) if beam else (arriving[0], self._dealt)
        self.maker = TariffColumns(self._tariff, self._stock, leader[1], dealt)
        yield _REPRICING
        copy, repriced = self.maker.copy, []
        for batch in batches(beam):
            repriced += [self.node(list(map(copy, node[1])), *node[2:]) for node in batch]
            yield len(batch)
        beam[:] = repriced

    def _advance(
        self, beam: list[Node], arriving: list[Node], seen: set[int]
    ) -> Search[list[Node]]:
        """The beam one move on: the best of its children, and of those that arrive by a deal."""
        children: Children = {}
        for batch in batches(beam):
            self._expand(batch, children)
            yield len(batch)
        for met in self.by_gaps:
            met.clear()
        arrived: dict[int, Node] = {}
        for batch in batches(arriving):
            arrived |= {node[0]: node for node in map(self._arrive, batch)}
            yield len(batch)
        chosen = self._varied(sorted([*children, *arrived]), seen)
        return [arrived.get(value) or born(value, children) for value in chosen]

    def _arrive(self, node: Node) -> Node:
        _, columns, trail, moves = node
        columns = list(map(self.maker.copy, columns))
        if not self._dealt:
            return self.node(columns, trail, moves)
        columns = list(map(self.maker.put, columns, map(single, self._dealt)))
        return self.node(columns, (trail, 0, 0, 0), moves + 1)

    def _send_on(self, beam: list[Node], onward: _Arrivals, deal_on_empty: bool) -> Search[None]:
        """Offer the best of the beam to the next deal, each gap filled in the cheapest way."""
        room, fills = (self._width * share // 100 + 1 for share in (DEALT_ON, GAPS_FILLED))
        for node in beam:
            gaps = _gaps_to_fill(node[1], deal_on_empty)
            if gaps and fills <= 0:
                continue
            while gaps:
                children: Children = {}
                self._fill_gap(node, children)
                if not children:  # the only cards left to move would let a buried run leave
                    break
                node, fills = born(min(children), children), fills - 1
                gaps = _gaps_to_fill(node[1], deal_on_empty)
                yield _FILLING
            if gaps:
                continue
            onward[node[3] + 1].append(node)
            if not (room := room - 1):
                break


def _gaps_to_fill(columns: list[BeamColumn], deal_on_empty: bool) -> int:
    sizes = [column.cards for column in columns]
    return sizes.count(0) if 0 in sizes and must_fill_gaps(sum(sizes), deal_on_empty) else 0
