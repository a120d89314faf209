"""What has been settled about the positions of one game."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import pairwise
from weakref import WeakSet

from spider.moves import Line, Move, Shift
from spider.position import Position, Step, play, walk
from spider.rules import check
from spider.solver.answer import Answer, Verdict
from spider.solver.findings import Findings


class Route:
    """A line with every position on it: `positions[n]` is the one after `n` moves."""

    def __init__(self, start: Position, steps: Iterable[Step]) -> None:
        self.steps = tuple(steps)
        self.positions = (start, *(step.position for step in self.steps))

    def __len__(self) -> int:
        return len(self.steps)

    @property
    def line(self) -> Line:
        return tuple(step.move for step in self.steps)

    def up_to(self, moves: int) -> "Route":
        return Route(self.positions[0], self.steps[:moves])


def route_of(start: Position, line: Iterable[Move]) -> Route:
    return Route(start, walk(start, line))


class _Junction:
    """A position that has been met, with the steps that are known to lead to and from it."""

    __slots__ = ("lost", "moves_left", "to_win", "ways_in", "ways_out")

    def __init__(self, won: bool) -> None:
        self.ways_in: dict[_Junction, Step] = {}
        self.ways_out: list[_Junction] = []
        self.lost = False
        self.moves_left = 0 if won else None  # on the shortest known win
        self.to_win: _Junction | None = None  # the next position on it


class Knowledge:
    """Before a winnable position all are winnable, and after a lost one all are lost.

    Wins spread only along steps that the rules have made, so none of them can be false.
    A position includes its dealing rule, so nothing carries over from one rule to the other.
    """

    def __init__(self) -> None:
        self._junctions: dict[Position, _Junction] = {}
        self._connected: WeakSet[Route] = WeakSet()

    def learn_win(self, position: Position, line: Line) -> None:
        """Replay a line. If it ends in a known win, every position on it is winnable."""
        self.connect(route_of(position, line))

    def learn_loss(self, position: Position) -> None:
        _spread_loss([self._junction(position)])

    def connect(self, route: Route) -> None:
        """Remember the route's steps, for what is known now and what is learnt later."""
        if route in self._connected:
            return
        self._connected.add(route)
        junctions = list(map(self._junction, route.positions))
        for (before, after), step in zip(pairwise(junctions), route.steps, strict=True):
            if before not in after.ways_in:
                after.ways_in[before] = step
                before.ways_out.append(after)
        _spread_wins(junctions)
        _spread_loss([junction for junction in junctions if junction.lost])

    def connect_both_ways(self, route: Route) -> None:
        """Also each move that can be taken back: the positions on its two sides share a fate."""
        self.connect(route)
        for before, step in dict(zip(route.positions, route.steps, strict=False)).items():
            if not isinstance(move := step.move, Shift):
                continue
            back, after = Shift(move.target, move.source, move.count), step.position
            if not check(after.table, back) and (undone := play(after, back)).position == before:
                self.connect(Route(after, [undone]))

    def verdict(self, position: Position) -> Verdict:
        junction = self._junctions.get(position)
        if position.won or (junction and junction.to_win):
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if junction and junction.lost else Verdict.UNKNOWN

    def answer(self, position: Position) -> Answer:
        return Answer(self.verdict(position), tuple(step.move for step in self.win(position)))

    def win(self, position: Position) -> Sequence[Step]:
        """The shortest known way to win, or no steps."""
        steps, here = [], self._junctions.get(position)
        while here and here.to_win:
            steps.append(here.to_win.ways_in[here])
            here = here.to_win
        return steps

    def findings(self, route: Route) -> Findings:
        """What is known of the positions on a route."""
        self.connect(route)
        positions, verdict = route.positions, self.verdict
        wins = bisect_left(positions, True, key=lambda p: verdict(p) is not Verdict.WINNABLE)
        lost = bisect_left(positions, True, key=lambda p: verdict(p) is Verdict.UNWINNABLE)
        return Findings(
            len(route),
            wins - 1 if wins else None,
            lost if lost < len(positions) else None,
            self.answer(positions[wins - 1]).line if wins else (),
        )

    def _junction(self, position: Position) -> _Junction:
        return self._junctions.setdefault(position, _Junction(position.won))


def _spread_wins(junctions: list[_Junction]) -> None:
    """Backwards from those that are winnable, the nearest to a win first."""
    winnable = {j: j.moves_left for j in junctions if j.moves_left is not None}
    waiting = deque(sorted(winnable.items(), key=lambda known: known[1]))
    while waiting:
        after, moves_left = waiting.popleft()
        if moves_left != after.moves_left:  # a shorter win has been found since
            continue
        for before in after.ways_in:
            if before.moves_left is None or moves_left + 1 < before.moves_left:
                before.moves_left, before.to_win = moves_left + 1, after
                waiting.append((before, moves_left + 1))


def _spread_loss(lost: list[_Junction]) -> None:
    while lost:
        junction = lost.pop()
        junction.lost = True
        lost += [after for after in junction.ways_out if not after.lost]
