"""Grading deals for the bank: with Plan's compiled twin, or where that cannot be built, without."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from spider.deal_ids import DealId
from spider.fair.planner.network import trained_network
from spider.fair.planner.tactics import Tactics
from spider.jobs import Job, run
from spider.moves import Line, Move
from spider.position import Position
from spider.solver.grading import THOROUGH, FairPlayer, Grading, grading, play_fairly
from spider.tools.bank_builder import on_cores
from spider.tools.native import can_build
from spider.tools.train.twin import Twin, TwinGame, library


def play_compiled(position: Position, tactics: Tactics) -> Job[Line]:
    """The `FairPlayer` in C++."""
    game = TwinGame.at(position)
    line: list[Move] = []
    for _, moves in _twin(position.table.suits, tactics).follow(game):
        line += moves
        yield len(line)
    return tuple(line) if game.won else ()


def fastest_player() -> FairPlayer:
    return play_compiled if can_build(library) else play_fairly


def grade_each(deals: Sequence[DealId], player: FairPlayer, jobs: int | None) -> Iterator[Grading]:
    return on_cores(partial(_grade, player=player), deals, jobs)


def _grade(deal: DealId, player: FairPlayer) -> Grading:
    return run(grading(deal.opening(), THOROUGH, player))


@cache
def _twin(suits: int, tactics: Tactics) -> Twin:
    return Twin(trained_network(suits).weights, tactics)
