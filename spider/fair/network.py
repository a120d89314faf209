"""The small neural network that judges a position, in integers so that every machine agrees.

Each feature has a row of weights. The rows of a position's features add up to the hidden layer,
whose positive parts are weighed by an output row, one for each stage of the game. A row is kept
as one long integer, 16 bits a weight, so that Python adds a whole row at a time.
"""

import struct
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

from spider.fair.features import Context, Feature, Outline, outline, table_features
from spider.fair.piles import PILES_REMEMBERED, Piles

WEIGHTS_FILE = Path(__file__).with_name("weights.txt")
WIDTH = 32
SCALE = 256  # a weight of 1.0; a value, the log-odds of winning, is in units of SCALE squared

# By feature. The row of ("output", dealing, deals left) ends with a bias.
Weights: TypeAlias = Mapping[Feature, Sequence[int]]

_LANES = struct.Struct(f"<{WIDTH}h")
_SIGNS = sum(0x8000 << 16 * lane for lane in range(WIDTH))


class Network:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._rows = {
            feature: sum(weight << 16 * lane for lane, weight in enumerate(row))
            for feature, row in weights.items()
        }
        self._pile = lru_cache(PILES_REMEMBERED)(self._read_pile)

    def value(self, piles: Piles, context: Context, dealing: bool) -> int:
        """The prospects just before a deal, or else before a card turns over."""
        outlines, rows = zip(*map(self._pile, piles), strict=True)
        features = table_features(outlines, context, dealing)
        # With the sign bits set first, a negative lane cannot borrow from its neighbour.
        total = sum(map(self._rows.__getitem__, features), sum(rows, _SIGNS)) ^ _SIGNS
        hidden = _LANES.unpack(total.to_bytes(_LANES.size, "little"))
        output = self._weights["output", dealing, context.deals_left]
        active = [unit * weight for unit, weight in zip(hidden, output, strict=False) if unit > 0]
        return sum(active, output[WIDTH])

    def _read_pile(self, pile: bytes) -> tuple[Outline, int]:
        seen = outline(pile)
        return seen, sum(map(self._rows.__getitem__, seen.features))


@cache
def trained_network() -> Network:
    return Network(read_weights(WEIGHTS_FILE))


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
