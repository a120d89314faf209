"""One pass of the beam search, in stages: tidy up, fill the gaps, deal, and so on to the end."""

from collections.abc import Generator, Iterator, Sequence
from operator import itemgetter
from typing import TypeAlias, TypeVar

from spider.cards import KING, Card
from spider.moves import COLUMNS, DEAL, Line, Move, Shift
from spider.position import IllegalMove, Position, replay
from spider.rules import must_fill_gaps
from spider.solver.beam.columns import KEY, PRICE_SHIFT, SHAPE, BeamColumn, BeamColumns, single
from spider.solver.beam.weights import Weights

T = TypeVar("T")
# A job that yields how many positions it has looked at since it last yielded.
Search: TypeAlias = Generator[int, None, T]

# The moves so far, the latest outermost: (earlier, source, target, cards). A deal moves no cards.
_Trail: TypeAlias = "tuple[_Trail, int, int, int] | None"
_Node: TypeAlias = tuple[int, list[BeamColumn], _Trail, int]  # value, columns, trail, moves made
# Most children are never chosen, so until then each is only noted, under its value:
# (parent, the source before, the source after, the target after).
_Children: TypeAlias = dict[int, tuple[_Node, BeamColumn, BeamColumn, BeamColumn]]

# A stage ends after this many moves that gain nothing.
_PATIENCE, _LAST_PATIENCE = 5, 18
_MORE_PATIENT = 2.3  # times as many, for positions that have proved hard
_POSITIONS_PER_YIELD = 128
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
    line = _line(min(stage.by_gaps[COLUMNS], key=itemgetter(3))[2])
    try:
        return line if replay(position, line).won else None
    except IllegalMove:
        return None


class _Stage:
    """The search between one deal and the next."""

    def __init__(
        self, weights: Weights, width: int, every_split: bool, coming: Sequence[Card]
    ) -> None:
        self.maker = BeamColumns(weights, coming)
        # The positions that could end the stage, by their number of empty columns.
        self.by_gaps: list[list[_Node]] = [[] for _ in range(COLUMNS + 1)]
        self._move = weights.move << PRICE_SHIFT
        self._width, self._every_split, self._last = width, every_split, not coming

    def node(self, columns: list[BeamColumn], trail: _Trail, moves: int) -> _Node:
        return sum([column.value for column in columns], moves * self._move), columns, trail, moves

    def deal(self, ready: list[_Node], cards: Sequence[Card]) -> Search[list[_Node]]:
        """The stage's first beam: the positions that ended the stage before, dealt on."""
        put, copy, runs = self.maker.put, self.maker.copy, [single(card) for card in cards]
        beam = []
        for batch in _batches(ready):
            for _, columns, trail, moves in batch:
                dealt = [put(copy(column), run) for column, run in zip(columns, runs, strict=True)]
                beam.append(self.node(dealt, (trail, 0, 0, 0), moves + 1))
            yield len(batch)
        return beam

    def tidy(self, beam: list[_Node], patient: bool) -> Search[None]:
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
            children: _Children = {}
            for batch in _batches(beam):
                self._expand(batch, children)
                yield len(batch)
            if self._last and self.by_gaps[COLUMNS]:
                return
            beam = self._choose(children, seen)

    def ready_to_deal(self, deal_on_empty: bool) -> Search[list[_Node]]:
        """The best positions to deal on. Each round fills one gap in those that have the most."""
        for gaps in range(COLUMNS, 0, -1):
            children: _Children = {}
            for batch in _batches(self._best(self.by_gaps[gaps])):
                for node in batch:
                    if must_fill_gaps(sum([column.cards for column in node[1]]), deal_on_empty):
                        self._fill_gap(node, children)
                    else:
                        self.by_gaps[0].append(node)
                yield len(batch)
            self.by_gaps[gaps - 1] += self._choose(children, set())
        return self._best(self.by_gaps[0])

    def _expand(self, batch: list[_Node], children: _Children) -> None:
        """Note every move worth trying. Most of the solver's time is spent here."""
        known, put, split = self.maker.landed.get, self.maker.put, self.maker.split
        every_split, no_takers = self._every_split, _NO_TAKERS
        for node in batch:
            value, columns = node[0] + self._move, node[1]
            takers = no_takers.copy()
            for column in columns:
                takers[column.low] += (column,)
            gaps = len(takers[0])
            if gaps == COLUMNS or not self._last:
                self.by_gaps[gaps].append(node)
            gap = takers[0][:1]

            for source in columns:
                high = source.high
                if not high:
                    continue
                rest, targets = source.uncovered, takers[high + 1]
                if gap and source.below.cards:
                    targets += gap
                if targets:
                    run, lifted = source.lifted, value - source.value + rest.value
                    for target in targets:
                        landed = known(target.index + run) or put(target, run)
                        children[lifted - target.value + landed.value] = node, source, rest, landed
                while high > source.low:
                    for target in takers[high] + gap if every_split else takers[high]:
                        if every_split or (
                            target.suit == source.suit and target.high > source.high
                        ):
                            self._note(node, source, *split(source, high), target, children)
                    high -= 1

    def _fill_gap(self, node: _Node, children: _Children) -> None:
        columns = node[1]
        gap = next(column for column in columns if not column.cards)
        for source in columns:
            if source.cards and source.uncovered.cards:
                self._note(node, source, source.uncovered, source.lifted, gap, children)
            for rank in range(source.high, source.low, -1):
                self._note(node, source, *self.maker.split(source, rank), gap, children)

    def _note(
        self,
        node: _Node,
        source: BeamColumn,
        rest: BeamColumn,
        run: int,
        target: BeamColumn,
        children: _Children,
    ) -> None:
        landed = self.maker.put(target, run)
        change = self._move - source.value + rest.value - target.value + landed.value
        children[node[0] + change] = node, source, rest, landed

    def _choose(self, children: _Children, seen: set[int]) -> list[_Node]:
        """The next beam."""
        beam: list[_Node] = []
        for value in self._varied(sorted(children), seen):
            (_, columns, trail, moves), source, rest, landed = children[value]
            columns = columns.copy()
            columns[rest.place], columns[landed.place] = rest, landed
            moved = (source.cards - rest.cards) % KING  # a whole run may have left as well
            trail = trail, rest.place, landed.place, moved
            beam.append((value, columns, trail, moves + 1))
        return beam

    def _best(self, nodes: list[_Node]) -> list[_Node]:
        by_value = {node[0]: node for node in nodes}
        return [by_value[value] for value in self._varied(sorted(by_value), set())]

    def _varied(self, values: list[int], seen: set[int]) -> list[int]:
        """The first new value of each shape. Without that rule a beam fills with near twins."""
        chosen, shapes = [], set()
        for value in values:
            if (shape := value & SHAPE) not in shapes and (key := value & KEY) not in seen:
                shapes.add(shape)
                seen.add(key)
                chosen.append(value)
                if len(chosen) == self._width:
                    break
        # Near the start and the end of a game there are too few shapes to go on.
        for value in values:
            if 3 * len(chosen) >= self._width:
                break
            if (key := value & KEY) not in seen:
                seen.add(key)
                chosen.append(value)
        return chosen


# For each rank, the columns that have it on top. Empty columns are under 0.
_NO_TAKERS: list[tuple[BeamColumn, ...]] = [()] * (KING + 2)


def _batches(nodes: list[_Node]) -> Iterator[list[_Node]]:
    for start in range(0, len(nodes), _POSITIONS_PER_YIELD):
        yield nodes[start : start + _POSITIONS_PER_YIELD]


def _line(trail: _Trail) -> Line:
    moves: list[Move] = []
    while trail:
        trail, source, target, cards = trail
        moves.append(Shift(source, target, cards) if cards else DEAL)
    return tuple(reversed(moves))
