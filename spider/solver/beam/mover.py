"""What every pass of the beam search does: try moves, and keep the best of what they lead to."""

from collections.abc import Generator, Iterator
from typing import TypeAlias, TypeVar

from spider.cards import KING
from spider.moves import COLUMNS, DEAL, Line, Move, Shift
from spider.position import IllegalMove, Position, replay
from spider.solver.beam.columns import KEY, PRICE_SHIFT, SHAPE, BeamColumn, ColumnMaker

T = TypeVar("T")
# A job that yields how many positions it has looked at since it last yielded.
Search: TypeAlias = Generator[int, None, T]

# The moves so far, the latest outermost: (earlier, source, target, cards). A deal moves no cards.
Trail: TypeAlias = "tuple[Trail, int, int, int] | None"
Node: TypeAlias = tuple[int, list[BeamColumn], Trail, int]  # value, columns, trail, moves made
# Most children are never chosen, so until then each is only noted, under its value:
# (parent, the source before, the source after, the target after).
Children: TypeAlias = dict[int, tuple[Node, BeamColumn, BeamColumn, BeamColumn]]

_POSITIONS_PER_YIELD = 128


class Mover:
    """Moves among one maker's columns. `last` says that nothing is left to deal."""

    def __init__(
        self, maker: ColumnMaker, width: int, move_price: int, every_split: bool, last: bool
    ) -> None:
        self.maker = maker
        # The positions that could end the stage, by their number of empty columns.
        self.by_gaps: list[list[Node]] = [[] for _ in range(COLUMNS + 1)]
        self._move = move_price << PRICE_SHIFT
        self._width, self._every_split, self._last = width, every_split, last
        self._likeness = SHAPE  # the part of a value that near twins share

    def node(self, columns: list[BeamColumn], trail: Trail, moves: int) -> Node:
        return sum([column.value for column in columns], moves * self._move), columns, trail, moves

    def _expand(self, batch: list[Node], children: Children) -> None:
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

    def _fill_gap(self, node: Node, children: Children) -> None:
        columns = node[1]
        gap = next(column for column in columns if not column.cards)
        for source in columns:
            if source.cards and source.uncovered.cards:
                self._note(node, source, source.uncovered, source.lifted, gap, children)
            for rank in range(source.high, source.low, -1):
                self._note(node, source, *self.maker.split(source, rank), gap, children)

    def _note(
        self,
        node: Node,
        source: BeamColumn,
        rest: BeamColumn,
        run: int,
        target: BeamColumn,
        children: Children,
    ) -> None:
        landed = self.maker.put(target, run)
        change = self._move - source.value + rest.value - target.value + landed.value
        children[node[0] + change] = node, source, rest, landed

    def _choose(self, children: Children, seen: set[int]) -> list[Node]:
        """The next beam."""
        return [born(value, children) for value in self._varied(sorted(children), seen)]

    def _best(self, nodes: list[Node]) -> list[Node]:
        by_value = {node[0]: node for node in nodes}
        return [by_value[value] for value in self._varied(sorted(by_value), set())]

    def _varied(self, values: list[int], seen: set[int]) -> list[int]:
        """The first new value of each shape. Without that rule a beam fills with near twins."""
        chosen, shapes, likeness = [], set(), self._likeness
        for value in values:
            if (shape := value & likeness) not in shapes and (key := value & KEY) not in seen:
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


def born(value: int, children: Children) -> Node:
    (_, columns, trail, moves), source, rest, landed = children[value]
    columns = columns.copy()
    columns[rest.place], columns[landed.place] = rest, landed
    moved = (source.cards - rest.cards) % KING  # a whole run may have left as well
    return value, columns, (trail, rest.place, landed.place, moved), moves + 1


def batches(nodes: list[Node]) -> Iterator[list[Node]]:
    for start in range(0, len(nodes), _POSITIONS_PER_YIELD):
        yield nodes[start : start + _POSITIONS_PER_YIELD]


def line_of(trail: Trail) -> Line:
    moves: list[Move] = []
    while trail:
        trail, source, target, cards = trail
        moves.append(Shift(source, target, cards) if cards else DEAL)
    return tuple(reversed(moves))


def confirmed(position: Position, line: Line) -> Line | None:
    """The line, if the rules replay it to a win."""
    try:
        return line if replay(position, line).won else None
    except IllegalMove:
        return None
