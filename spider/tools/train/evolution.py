"""Tuning whole numbers by an evolution strategy.

Each trial is scored twice, with the numbers nudged at random one way and then the opposite way, so
that the trial's own luck cancels. The numbers drift towards the side that did better.
"""

import json
import math
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from pathlib import Path
from random import Random
from typing import NamedTuple

from spider.tools.train.files import replace_file

_STRIDE = 0.04  # of a nudge, for a trial with a usual difference
_OUTLIER = 3


class Dial(NamedTuple):
    start: int
    nudge: float
    least: float = -math.inf


def evolve(
    dials: Sequence[Dial],
    score: Callable[[Sequence[int], int], float],
    rounds: int,
    trials: int,
    pool: Executor,
    saved: Path,
) -> list[int]:
    """Numbers that raise `score(numbers, trial)`, after so many rounds of so many new trials."""
    fresh = 0, [dial.start for dial in dials]
    done, centre = json.loads(saved.read_bytes()) if saved.exists() else fresh
    for number in range(done, rounds):
        random, batch = Random(number), range(number * trials, (number + 1) * trials)
        nudges = [[random.choice((-1, 1)) * dial.nudge for dial in dials] for _ in batch]
        ups, downs = (
            pool.map(score, [_set(dials, centre, nudge, sign) for nudge in nudges], batch)
            for sign in (1, -1)
        )
        gains = [up - down for up, down in zip(ups, downs, strict=True)]
        usual = math.sqrt(sum(gain**2 for gain in gains) / trials) or 1
        for gain, nudge in zip(gains, nudges, strict=True):
            pull = (
                _STRIDE * (1 - 0.8 * number / rounds) * max(-_OUTLIER, min(gain / usual, _OUTLIER))
            )
            centre = _moved(dials, centre, nudge, pull)
        replace_file(saved, json.dumps([number + 1, centre]).encode())
        print(f"{saved.stem}: round {number + 1} of {rounds}", file=sys.stderr)
    return list(map(round, centre))


def _moved(
    dials: Sequence[Dial], centre: Sequence[float], nudge: Sequence[float], times: float
) -> list[float]:
    steps = zip(dials, centre, nudge, strict=True)
    return [max(at + times * step, dial.least) for dial, at, step in steps]


def _set(
    dials: Sequence[Dial], centre: Sequence[float], nudge: Sequence[float], sign: int
) -> list[int]:
    return list(map(round, _moved(dials, centre, nudge, sign)))
