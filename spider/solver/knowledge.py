"""What has been settled about the positions of one game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spider.moves import Line, Move
from spider.position import Position, Step, walk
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


class _Onward(NamedTuple):
    """A winning line as a chain, so that the positions on it share one copy."""

    moves_left: int
    step: Step
    rest: "_Onward | None"


class Knowledge:
    """Wins enter only as steps that the rules have made, so none of them can be false."""

    def __init__(self) -> None:
        self._wins: dict[Position, _Onward] = {}
        self._lost: set[Position] = set()

    def learn_win(self, position: Position, line: Line) -> None:
        """Replay a line. If it ends in a known win, every position on it is winnable."""
        self.connect(route_of(position, line))

    def learn_loss(self, position: Position) -> None:
        self._lost.add(position)

    def connect(self, route: Route) -> None:
        """Before a winnable position all are winnable, and after a lost one all are lost."""
        onward = self._wins.get(route.positions[-1])
        for position, step in zip(route.positions[-2::-1], reversed(route.steps), strict=True):
            known = self._wins.get(position)
            if onward or step.position.won:
                moves_left = onward.moves_left + 1 if onward else 1
                if known is None or moves_left < known.moves_left:
                    known = self._wins[position] = _Onward(moves_left, step, onward)
            onward = known
        for index, position in enumerate(route.positions):
            if position in self._lost:
                self._lost.update(route.positions[index:])
                break

    def verdict(self, position: Position) -> Verdict:
        if position.won or position in self._wins:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else Verdict.UNKNOWN

    def answer(self, position: Position) -> Answer:
        return Answer(self.verdict(position), tuple(step.move for step in self.win(position)))

    def win(self, position: Position) -> Sequence[Step]:
        """The shortest known way to win, or no steps."""
        steps, onward = [], self._wins.get(position)
        while onward:
            steps.append(onward.step)
            onward = onward.rest
        return steps

    def findings(self, route: Route) -> Findings:
        """What is known of the positions on a route."""
        self.connect(route)
        verdicts = list(map(self.verdict, route.positions))
        wins, losses = verdicts.count(Verdict.WINNABLE), verdicts.count(Verdict.UNWINNABLE)
        line = self.answer(route.positions[wins - 1]).line if wins else ()
        lost = len(verdicts) - losses if losses else None
        return Findings(len(route), wins - 1 if wins else None, lost, line)
