"""One pass of the beam search, in stages: tidy up, fill the gaps, deal, and so on to the end."""

from collections.abc import Sequence
from operator import itemgetter

from spider.cards import Card
from spider.moves import COLUMNS, Line
from spider.position import Position
from spider.rules import must_fill_gaps
from spider.solver.beam.columns import KEY, PRICE_SHIFT, BeamColumns, single
from spider.solver.beam.mover import Children, Mover, Node, Search, batches, confirmed, line_of
from spider.solver.beam.weights import Weights

# A stage ends after this many moves that gain nothing.
_PATIENCE, _LAST_PATIENCE = 5, 18
_MORE_PATIENT = 2.3  # times as many, for positions that have proved hard
# Setting up a stage takes about as long as this many positions, and budgets are charged for it.
_SET_UP = 30


def sweep(
    position: Position,
    weights: Weights,
    width: int,
    *,
    every_split: bool = False,
    patient: bool = False,
) -> Search[Line | None]:
    """A winning line that the rules have replayed, or None, which proves nothing.

    A run is split only to make a longer one, or to fill a gap for a deal, unless `every_split`.
    A `patient` pass goes on for longer while its moves gain nothing.
    """
    deals = (*position.stock, ())
    stage = _Stage(weights, width, every_split, deals[0])
    beam = [stage.node(stage.maker.read(position), None, 0)]
    for deal, coming in zip(position.stock, deals[1:], strict=True):
        yield from stage.tidy(beam, patient)
        ready = yield from stage.ready_to_deal(position.table.deal_on_empty)
        if not ready:
            return None
        stage = _Stage(weights, width, every_split, coming)
        beam = yield from stage.deal(ready, deal)
    yield from stage.tidy(beam, patient)
    if not stage.by_gaps[COLUMNS]:
        return None
    return confirmed(position, line_of(min(stage.by_gaps[COLUMNS], key=itemgetter(3))[2]))


class _Stage(Mover):
    """The search between one deal and the next."""

    def __init__(
        self, weights: Weights, width: int, every_split: bool, coming: Sequence[Card]
    ) -> None:
        super().__init__(BeamColumns(weights, coming), width, weights.move, every_split, not coming)

    def deal(self, ready: list[Node], cards: Sequence[Card]) -> Search[list[Node]]:
        """The stage's first beam: the positions that ended the stage before, dealt on."""
        put, copy, runs = self.maker.put, self.maker.copy, [single(card) for card in cards]
        beam = []
        for batch in batches(ready):
            for _, columns, trail, moves in batch:
                dealt = [put(copy(column), run) for column, run in zip(columns, runs, strict=True)]
                beam.append(self.node(dealt, (trail, 0, 0, 0), moves + 1))
            yield len(batch)
        return beam

    def tidy(self, beam: list[Node], patient: bool) -> Search[None]:
        """Move after move, until the game is won or nothing more is gained."""
        yield _SET_UP
        seen = {node[0] & KEY for node in beam}
        patience = (_LAST_PATIENCE if self._last else _PATIENCE) * (_MORE_PATIENT if patient else 1)
        # Moves must be worth their price, except at the end, when there is nothing else to do.
        refund = self._move if self._last else 0
        best, idle = None, 0
        while beam and idle < patience:
            price = min([node[0] - node[3] * refund for node in beam]) >> PRICE_SHIFT
            best, idle = (price, 0) if best is None or price < best else (best, idle + 1)
            children: Children = {}
            for batch in batches(beam):
                self._expand(batch, children)
                yield len(batch)
            if self._last and self.by_gaps[COLUMNS]:
                return
            beam = self._choose(children, seen)

    def ready_to_deal(self, deal_on_empty: bool) -> Search[list[Node]]:
        """The best positions to deal on. Each round fills one gap in those that have the most."""
        for gaps in range(COLUMNS, 0, -1):
            children: Children = {}
            for batch in batches(self._best(self.by_gaps[gaps])):
                for node in batch:
                    if must_fill_gaps(sum([column.cards for column in node[1]]), deal_on_empty):
                        self._fill_gap(node, children)
                    else:
                        self.by_gaps[0].append(node)
                yield len(batch)
            self.by_gaps[gaps - 1] += self._choose(children, set())
        return self._best(self.by_gaps[0])
