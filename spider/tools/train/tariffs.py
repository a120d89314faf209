"""Learning the shortener's prices from its own wins.

After a win, each position on the way to it is compared with others of the same beam, and the prices
move so as to make it stand out. That alone drifts towards safe, long lines, so the search that is
learned from is always a little bolder than the prices.
"""

import json
import math
import sys
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spider.shuffles import own_deal
from spider.solver.beam.shortening import LONGEST
from spider.solver.beam.tariff import (
    MOST_DEALS,
    RUN_ROW,
    TABLE_SIZE,
    TABLES,
    Tariff,
    emboldened,
)
from spider.tools.shortener.twin import SCALE, library, slope_from
from spider.tools.train.files import replace_file

FIRST_DEAL = 2_000_000
_BATCHES, _DEALS_A_BATCH = 2, 4  # in a round
_RATE = 0.06 * SCALE
_DAMPING = 30  # keeps a rare term's first steps small
_SAVE_EVERY = 25  # rounds
# To start with, a run pays only for what it lies on.
_FIRST_PRICES = (40, 64, 67, 67)


class Course(NamedTuple):
    rounds: int
    width: int
    boldness: int


# In order: each starts from the prices that the one before ends with.
COURSES = {4: Course(300, 100, 2), 2: Course(100, 80, 3), 1: Course(50, 40, 3)}


def learn_tariff(
    saved: Path, suits: int, course: Course, start: Tariff | None, pool: Executor
) -> Tariff:
    """Adagrad, and the result is an average that favours the later rounds."""
    library()
    # One more table is shared by all stages, so that what one learns serves the others.
    weights = [
        float(price) for table in (*(start or _plain()), [0] * TABLE_SIZE) for price in table
    ]
    fresh = 0, weights, [float(_DAMPING)] * len(weights), weights
    done, weights, squares, average = json.loads(saved.read_bytes()) if saved.exists() else fresh
    for number in range(done, course.rounds):
        prices = _tariff(weights)
        bold = emboldened(prices, course.boldness)
        first = FIRST_DEAL + number * _BATCHES * _DEALS_A_BATCH
        batches = [
            [own_deal(suits, first + deal * _BATCHES + batch) for deal in range(_DEALS_A_BATCH)]
            for batch in range(_BATCHES)
        ]
        study = partial(slope_from, bold=bold, prices=prices, width=course.width, to_beat=LONGEST)
        slope: list[float] = list(map(sum, zip(*pool.map(study, batches), strict=True)))
        slope += map(sum, zip(*_tables(slope)[: MOST_DEALS + 1], strict=True))
        for index, rise in enumerate(slope):
            if rise:
                squares[index] += rise * rise
                weights[index] += _RATE * rise / math.sqrt(squares[index])
        share = 4 / (number + 4)
        average = [old + share * (new - old) for old, new in zip(average, weights, strict=True)]
        if (number + 1) % _SAVE_EVERY == 0 or number + 1 == course.rounds:
            replace_file(saved, json.dumps([number + 1, weights, squares, average]).encode())
            print(f"{saved.stem}: round {number + 1} of {course.rounds}", file=sys.stderr)
    return _tariff(average)


def _plain() -> Tariff:
    tables = [[0] * TABLE_SIZE for _ in TABLES]
    for table in tables[: MOST_DEALS + 1]:
        for row, price in enumerate(_FIRST_PRICES):
            table[row * RUN_ROW : row * RUN_ROW + 14] = [price] * 14
    return emboldened(tables, 10)


def _tariff(weights: list[float]) -> Tariff:
    *tables, shared = _tables(weights)
    for table in tables[: MOST_DEALS + 1]:
        table[:] = map(sum, zip(table, shared, strict=True))
    return [list(map(round, table)) for table in tables]


def _tables(numbers: list[float]) -> list[list[float]]:
    return [numbers[start : start + TABLE_SIZE] for start in range(0, len(numbers), TABLE_SIZE)]
