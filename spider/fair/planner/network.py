"""The small neural network that judges a position, in integers so that every machine agrees.

Each feature has a row of weights. The rows of a position's features add up to the hidden layer,
whose positive parts are weighed by an output row, one for each stage of the game. A row is kept
as one long integer, 16 bits a weight, so that Python adds a whole row at a time.
"""

import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import TypeAlias

from spider.fair.planner.features import (
    MOST_DEALS,
    SHAPES,
    TABLE_FEATURES,
    Context,
    Feature,
    Survey,
    pile_features,
)
from spider.fair.planner.pile import PlanPile
from spider.fair.planner.tactics import SCALE, WEIGHTS_FOLDER

WIDTH = 32

# By feature. The row of ("output", dealing, deals left) ends with a bias.
Weights: TypeAlias = Mapping[Feature, Sequence[int]]

_LANES = struct.Struct(f"<{WIDTH}h")
_SIGNS = sum(0x8000 << 16 * lane for lane in range(WIDTH))

# A survey is packed too, so that one operation adds all its counts, and one unites all its sets.
_COUNTS = Survey._fields.index("top")
_SURVEY = struct.Struct(f"<{_COUNTS}B{len(Survey._fields) - _COUNTS}Q")
_COUNT_BITS = (1 << 8 * _COUNTS) - 1


def _packed(survey: Iterable[int]) -> int:
    return int.from_bytes(_SURVEY.pack(*survey), "little")


_FULL = Survey(*_SURVEY.unpack(b"\xff" * _SURVEY.size))
_MASKS = {
    group: _packed(bits * (name in fields) for name, bits in _FULL._asdict().items())
    for group, fields in TABLE_FEATURES.items()
}


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.rows = {
            feature: sum([weight << 16 * lane for lane, weight in enumerate(row)])
            for feature, row in weights.items()
        }


class Judge:
    """Values the positions of one search. They have much in common, which it works out once."""

    def __init__(self, network: Network, context: Context) -> None:
        self._row, self._context = network.rows.__getitem__, context
        *self._output, self._bias = network.weights["output", *context.stage]
        # With the sign bits set first, a negative lane cannot borrow from its neighbour.
        self._start = sum(map(self._row, context.features()), _SIGNS)
        self._piles: dict[PlanPile, tuple[int, int, int]] = {}
        self._groups = [(group, mask, dict[int, int]()) for group, mask in _MASKS.items()]

    def value(self, piles: Iterable[PlanPile]) -> int:
        total, counts, sets, known = self._start, 0, 0, self._piles
        for pile in piles:
            row, its_counts, its_sets = known.get(pile) or self._read(pile)
            total += row
            counts += its_counts
            sets |= its_sets
        packed, survey = counts | sets, None
        for group, mask, rows in self._groups:
            part = packed & mask
            if (found := rows.get(part)) is None:
                survey = survey or Survey._make(
                    _SURVEY.unpack(packed.to_bytes(_SURVEY.size, "little"))
                )
                found = rows[part] = sum(map(self._row, group(survey, self._context)))
            total += found
        hidden = _LANES.unpack((total ^ _SIGNS).to_bytes(_LANES.size, "little"))
        pairs = zip(hidden, self._output, strict=True)
        return sum([unit * weight for unit, weight in pairs if unit > 0], self._bias * SCALE)

    def _read(self, pile: PlanPile) -> tuple[int, int, int]:
        features, survey = pile_features(pile, self._context)
        packed = _packed(survey)
        read = sum(map(self._row, features)), packed & _COUNT_BITS, packed & ~_COUNT_BITS
        self._piles[pile] = read
        return read


def row_names() -> list[Feature]:
    """The rows that a network has, in order."""
    shapes = {**SHAPES, "output": (2, MOST_DEALS + 1)}
    return [(name, *at) for name, shape in shapes.items() for at in product(*map(range, shape))]


@cache
def trained_network(suits: int) -> Network:
    return Network(read_weights(weights_file(WEIGHTS_FOLDER, suits)))


def weights_file(folder: Path, suits: int) -> Path:
    return folder / f"{suits}s.txt"


def read_weights(path: Path) -> Weights:
    """A row a line: `seam 7 0: 3 -12 ...`."""
    weights: dict[Feature, Sequence[int]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        feature, row = line.split(":")
        name, *numbers = feature.split()
        weights[name, *map(int, numbers)] = tuple(map(int, row.split()))
    return weights


def format_weights(weights: Weights) -> str:
    return "".join(
        f"{' '.join(map(str, feature))}: {' '.join(map(str, row))}\n"
        for feature, row in weights.items()
    )
