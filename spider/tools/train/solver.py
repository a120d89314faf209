"""Tuning the weights of the solver's beam search, on the solver itself."""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from statistics import fmean, pstdev
from typing import NamedTuple

from spider.jobs import run
from spider.shuffles import own_deal
from spider.solver.beam.sweep import sweep
from spider.solver.beam.weights import Weights, blend
from spider.tools.train.evolution import Dial, evolve

FIRST_DEAL, FIRST_TEST_DEAL = 1_000_000, 700_000
TRIALS_PER_ROUND = 20

_NUDGE = 8
_MOVES_FOR_A_FAILURE = 200


class Temper(NamedTuple):
    """One of the solver's two sets of weights, and the passes that it is tuned on."""

    name: str
    caution: int
    suits: int
    width: int
    for_wins: bool  # or else for few moves


TEMPERS = Temper("bold", 0, 1, 24, for_wins=False), Temper("careful", 100, 4, 12, for_wins=True)


def tune_solver(folder: Path, rounds: int, test_deals: int, pool: Executor) -> Iterator[str]:
    """Lines that give each tuned set, and how it does against the solver's own on other deals."""
    for temper in TEMPERS:
        own = blend(temper.caution)
        dials = [Dial(own.move, 2, least=1), *(Dial(weight, _NUDGE) for weight in own[1:])]
        score, saved = partial(_score, temper, FIRST_DEAL), folder / f"solver-{temper.name}.json"
        tuned = evolve(dials, score, rounds, TRIALS_PER_ROUND, pool, saved)
        yield f"{temper.name}: Weights{tuple(tuned)}"

        before, after = (
            list(pool.map(partial(_score, temper, FIRST_TEST_DEAL, weights), range(test_deals)))
            for weights in (own, tuned)
        )
        error = pstdev(new - old for old, new in zip(before, after, strict=True))
        error /= math.sqrt(test_deals)
        yield (
            f"  {'wins in 100' if temper.for_wins else 'moves'}: {abs(fmean(after)):.1f}, against "
            f"{abs(fmean(before)):.1f} now (the difference is ± {error:.1f})"
        )


def _score(temper: Temper, first: int, weights: Sequence[int], trial: int) -> float:
    line = run(sweep(own_deal(temper.suits, first + trial), Weights(*weights), temper.width))
    if temper.for_wins:
        return 100 * (line is not None)
    return -(_MOVES_FOR_A_FAILURE if line is None else len(line))
