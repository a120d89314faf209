"""The solver as requests. A reply that is a line wins, or is empty."""

from dataclasses import dataclass
from typing import NamedTuple

from spider.deal_ids import DealId
from spider.difficulty import Difficulty
from spider.moves import Line
from spider.position import Position
from spider.requests import Replying, Request, quietly

FINISH_SECONDS = 1.8
TIDYING_SECONDS = 0.2


@dataclass(frozen=True)
class FindFinish(Request[Line]):
    position: Position

    def run(self) -> Replying[Line]:
        from spider.solver.solve import solving

        line = (yield from quietly(solving(self.position, seconds=FINISH_SECONDS))).line
        if not line:
            return ()
        tidier = yield from quietly(solving(self.position, seconds=TIDYING_SECONDS, shorten=True))
        return min(line, tidier.line or line, key=len)


@dataclass(frozen=True)
class ProveDeal(Request[Line]):
    deal: DealId
    positions: int

    def run(self) -> Replying[Line]:
        from spider.solver.solve import solving

        return (yield from quietly(solving(self.deal.opening(), positions=self.positions))).line


class Graded(NamedTuple):
    grade: Difficulty
    fair_line: Line  # for an easy deal


@dataclass(frozen=True)
class GradeDeal(Request[Graded]):
    deal: DealId
    wanted: Difficulty = Difficulty.ANY  # any other grade is then only a first impression

    def run(self) -> Replying[Graded]:
        from spider.solver.grading import BRISK, grading

        found = yield from quietly(grading(self.deal.opening(), BRISK, wanted=self.wanted))
        return Graded(found.grade, found.fair_line)
