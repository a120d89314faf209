"""Fitting Chances: from the network's value to the share of games that Plan goes on to win.

The network learns from a hurried player, and is consoled for near misses, so its value is not that
share. A slope and a shift of the log-odds mend it: one pair with deals left, and one without.
"""

import json
import math
import sys
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spider.fair.planner.choices import LOST, WON
from spider.fair.planner.network import Weights
from spider.fair.planner.tactics import SCALE, TACTICS, UNIT
from spider.shuffles import own_deal
from spider.tools.train.files import fingerprint, replace_file
from spider.tools.train.twin import Twin, TwinGame

FIRST_DEAL = 900_000  # clear of the deals that are trained on, and of those reported on
_GAMES_BETWEEN_SAVES = 20
_PRIOR = 5  # pulls towards the value as it is, so that games that all end alike still give a fit


class Forecasts(NamedTuple):
    won: bool
    tables: list[tuple[int, int]]  # the value and the deals left, at each table of the game


def fit_chances(folder: Path, suits: int, weights: Weights, games: int, pool: Executor) -> Weights:
    """The rows that `spider.fair.plan.calibrated` reads, from games at full strength."""
    player = fingerprint((weights, TACTICS[suits]))
    saved, twin = folder / f"chances-{player}.json", Twin(weights, TACTICS[suits])
    played = [Forecasts(*game) for game in json.loads(saved.read_bytes())] if saved.exists() else []
    while len(played) < games:
        numbers = range(len(played), min(len(played) + _GAMES_BETWEEN_SAVES, games))
        played += pool.map(partial(_play, twin, suits), numbers)
        replace_file(saved, json.dumps(played).encode())
        wins = sum(game.won for game in played)
        print(f"{suits}s: Chances, won {wins} of {len(played)}", file=sys.stderr)

    samples: dict[bool, list[tuple[float, bool]]] = {False: [], True: []}
    for won, tables in played[:games]:
        for value, deals_left in tables:
            if value not in (WON, LOST):
                samples[deals_left > 0].append((value / UNIT, won))
    return {
        ("chance", int(stock)): [round(SCALE * number) for number in logistic_fit(pairs)]
        for stock, pairs in samples.items()
    }


def logistic_fit(samples: Sequence[tuple[float, bool]]) -> tuple[float, float]:
    """The slope and the shift that best turn each number into the log-odds of its outcome."""
    slope, shift = 1.0, 0.0
    for _ in range(20):  # of Newton's steps, damped
        by_slope, by_shift = _PRIOR * (1 - slope), -_PRIOR * shift
        xx, x1, ones = float(_PRIOR), 0.0, float(_PRIOR)
        for number, outcome in samples:
            chance = (1 + math.tanh((slope * number + shift) / 2)) / 2
            error, spread = outcome - chance, chance * (1 - chance)
            by_slope, by_shift = by_slope + error * number, by_shift + error
            xx, x1, ones = xx + spread * number**2, x1 + spread * number, ones + spread
        step = 0.5 / (xx * ones - x1**2)
        slope += step * (ones * by_slope - x1 * by_shift)
        shift += step * (xx * by_shift - x1 * by_slope)
    return slope, shift


def _play(twin: Twin, suits: int, number: int) -> Forecasts:
    game = TwinGame.at(own_deal(suits, FIRST_DEAL + number))
    tables = [(report.value, report.deals_left) for report, _ in twin.follow(game)]
    return Forecasts(game.won, tables)
