"""Builds the C++ beside this file, and calls it. Calls release the GIL."""

import ctypes
from array import array
from ctypes import byref, c_float, c_int, c_uint8, c_uint16
from functools import cache
from itertools import accumulate, chain
from pathlib import Path

from spider.cards import KING
from spider.moves import COLUMNS, DEAL, Line, Shift
from spider.position import Position
from spider.solver.beam import columns, lockstep, tariff
from spider.solver.beam.columns import ON_HIDDEN, SHAPE_UNITS, single
from spider.solver.beam.mover import Search, confirmed
from spider.solver.beam.tariff import RUN_TERMS, TABLE_SIZE, TABLES, TOP_TERMS, Tariff
from spider.tools.native import compile_library

SCALE = 32  # a position that is this much dearer is e times less likely to lead to the best win

_CONSTANTS = {
    columns: "ON_HIDDEN EVERY_SUIT",
    lockstep: "REPRICE_EVERY TWINS TWINS_IF_WIDE WIDE DEALT_ON GAPS_FILLED PATIENCE",
    tariff: "MOST_DEALS RUNS_A_BAND BANDS GROUND OTHER_SUIT HIGHER LOWER OWN_SUIT NO_DEAL"
    " NEXT_DEAL LATER_DEAL NEVER RUN_ROWS RUN_ROW TOP_ROW TABLE_SIZE",
}


class _Start(ctypes.Structure):
    _fields_ = (
        ("columns", c_uint16 * 105 * COLUMNS),
        ("stock", c_uint16 * COLUMNS * 10),
        ("deals", c_uint16),
        ("deal_on_empty", c_uint16),
    )

    @classmethod
    def at(cls, position: Position) -> "_Start":
        start = cls(deals=len(position.stock), deal_on_empty=position.table.deal_on_empty)
        for place, cards in enumerate(position.columns):
            for row, card in enumerate(cards):
                on_hidden = 0 < row <= len(position.hidden[place])
                start.columns[place][row] = single(card) | on_hidden * ON_HIDDEN
        for deal, cards in enumerate(position.stock):
            start.stock[deal][:] = list(map(single, cards))
        return start


@cache
def library() -> ctypes.CDLL:
    return compile_library(Path(__file__).with_name("twin.cpp"), _shared())


def compiled_lockstep(
    position: Position, prices: Tariff, width: int, to_beat: int
) -> Search[Line | None]:
    """The same line as `lockstep` gives, with no pause on the way."""
    yield from ()
    hops = (c_uint8 * 3 * to_beat)()
    moves = library().shorten(byref(_Start.at(position)), _packed(prices), width, to_beat, hops)
    if moves < 0:
        return None
    line = tuple(Shift(*hop) if hop[2] else DEAL for hop in reversed(hops[:moves]))
    return confirmed(position, line)


def slope_from(
    positions: list[Position], bold: Tariff, prices: Tariff, width: int, to_beat: int
) -> list[float]:
    """How each of the prices should change, to judge by the wins that the bold ones find."""
    slope, both = (c_float * (len(TABLES) * TABLE_SIZE))(), (_packed(bold), _packed(prices))
    for position in positions:
        library().learn(byref(_Start.at(position)), *both, width, to_beat, slope)
    return slope[:]


def _packed(prices: Tariff) -> ctypes.Array[c_int]:
    numbers = array("i", chain.from_iterable(prices))
    return (c_int * len(numbers)).from_buffer(numbers)


def _shared() -> str:
    """The constants that the C++ takes from Python, and where each term starts in its row."""
    values = {"COLUMNS": COLUMNS, "KING": KING, "SCALE": SCALE}
    for module, names in _CONSTANTS.items():
        values |= {name: getattr(module, name) for name in names.split()}
    for terms in (RUN_TERMS, TOP_TERMS):
        starts = accumulate(terms.values(), initial=0)
        values |= zip(map(str.upper, terms), starts, strict=False)
    lines = [f"constexpr auto {name} = {value};" for name, value in values.items()]
    units = ", ".join(map(str, SHAPE_UNITS))
    return "\n".join([*lines, f"constexpr uint32_t SHAPE_UNITS[] = {{{units}}};", ""])
