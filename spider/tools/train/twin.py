"""Plan's compiled twin: builds the C++ in `cpp/`, and calls it. Calls release the GIL."""

import ctypes
import math
from array import array
from collections.abc import Iterator
from ctypes import byref, c_int, c_uint8
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from spider.cards import SUITS
from spider.fair.piles import code
from spider.fair.planner import choices, foresight, search
from spider.fair.planner.features import SHAPES
from spider.fair.planner.network import WIDTH, Weights, row_names, trained_network
from spider.fair.planner.tactics import SCALE, TACTICS, Prices, Tactics
from spider.moves import COLUMNS, DEAL, LONGEST_LINE, Line, Shift
from spider.position import Position
from spider.tools.native import compile_library

FEATURES = sum(map(math.prod, SHAPES.values()))
_SOURCE = Path(__file__).with_name("cpp") / "twin.cpp"
_LONGEST_RECORD = 1 << 17  # bytes
_CONSTANTS = {
    "WIDTH": WIDTH,
    "SCALE": SCALE,
    "FEATURES": FEATURES,
    **{name: getattr(search, name) for name in ("EARLY", "NO_SPARE_PARENT", "TOO_FEW_PARENTS")},
    **{name: getattr(choices, name) for name in ("WON", "LOST", "OVERRIDING", "ENOUGH_TO_FILL")},
    **{name: getattr(foresight, name) for name in ("IN_DOUBT", "CLOSE", "FORESEEN_TENTHS", "SURE")},
}


class TwinReport(NamedTuple):
    """What one call of Plan came to."""

    quest: int
    value: int
    deals_left: int
    visits: int
    cut_short: int  # its last search left positions unvisited


class TwinGame(ctypes.Structure):
    _fields_ = (
        ("cards", c_uint8 * 104 * COLUMNS),
        ("size", c_uint8 * COLUMNS),
        ("down", c_uint8 * COLUMNS),
        ("stock", c_uint8 * COLUMNS * 10),
        ("deals_left", c_uint8),
        ("deal_on_empty", c_uint8),
        ("suits", c_uint8 * len(SUITS)),
    )

    @classmethod
    def at(cls, position: Position) -> "TwinGame":
        game, table = cls(), position.table
        for index, cards in enumerate(position.columns):
            game.cards[index][: len(cards)] = list(map(code, cards))
            game.size[index], game.down[index] = len(cards), table.columns[index].down
        for index, cards in enumerate(reversed(position.stock)):
            game.stock[index][:] = list(map(code, cards))
        game.deals_left, game.deal_on_empty = table.deals_left, table.deal_on_empty
        game.suits[:] = [suit in table.pack for suit in SUITS]
        return game

    @property
    def won(self) -> bool:
        return not self.deals_left and not any(self.size)

    def copy(self) -> "TwinGame":
        return TwinGame.from_buffer_copy(self)


class Twin:
    def __init__(self, weights: Weights, tactics: Tactics) -> None:
        rows = array("h", chain.from_iterable(weights[name] for name in row_names()))
        self._library, self._mind = library(), (rows.tobytes(), _packed(tactics))

    @classmethod
    def shipped(cls, suits: int, hurry: int = 1) -> "Twin":
        """The game's own Plan, with so many times less search."""
        return cls(trained_network(suits).weights, TACTICS[suits].hurried(hurry))

    def follow(self, game: TwinGame) -> Iterator[tuple[TwinReport, Line]]:
        """Plays the game on, an idea at a time. The last line is empty."""
        facts, hops = (c_int * len(TwinReport._fields))(), (c_uint8 * 3 * LONGEST_LINE)()
        while True:
            count = self._library.follow(byref(game), *self._mind, facts, hops)
            yield TwinReport(*facts), tuple(Shift(*hop) if hop[2] else DEAL for hop in hops[:count])
            if not count:
                return

    def look(self, game: TwinGame, quest: int, prices: Prices, budget: int) -> TwinReport:
        facts = (c_int * len(TwinReport._fields))()
        self._library.look(byref(game), *self._mind, quest, _packed(prices), budget, facts)
        return TwinReport(*facts)

    def practise(self, game: TwinGame) -> bytes:
        """Plays the game out, and returns a record to learn from."""
        record = ctypes.create_string_buffer(_LONGEST_RECORD)
        length = self._library.practise(byref(game), *self._mind, record)
        return ctypes.string_at(record, 2 * length)


@cache
def library() -> ctypes.CDLL:
    return compile_library(_SOURCE, "\n".join(_declarations()))


def _declarations() -> Iterator[str]:
    """What the twin takes from the Python player, so that it is said once."""
    for name, value in _CONSTANTS.items():
        yield f"constexpr int {name} = {value};"
    for record in (Prices, Tactics):
        fields = (f"{kind.__name__} {name};" for name, kind in record.__annotations__.items())
        yield f"struct {record.__name__} {{ {' '.join(fields)} }};"
    first = 0
    for name, shape in SHAPES.items():
        numbers = ", ".join(f"int n{axis}" for axis in range(len(shape)))
        terms = "".join(
            f" + n{axis} * {math.prod(shape[axis + 1 :])}" for axis in range(len(shape))
        )
        yield f"namespace feature {{ inline int {name}({numbers}) {{ return {first}{terms}; }} }}"
        first += math.prod(shape)


def _packed(record: Prices | Tactics) -> bytes:
    return b"".join(
        _packed(field) if isinstance(field, Prices) else array("i", [field]).tobytes()
        for field in record
    )
