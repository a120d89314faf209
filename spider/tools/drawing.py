"""A position drawn in text, for a terminal."""

from collections.abc import Iterable
from itertools import zip_longest

from spider.cards import Card, suit_count_name
from spider.moves import COLUMNS
from spider.position import Position
from spider.text import ngettext


def draw(name: str, position: Position) -> str:
    table = position.table
    heading = "{name} · {suits} · {deals} · {runs}".format(
        name=name,
        suits=suit_count_name(table.suits),
        deals=ngettext("{n} deal left", "{n} deals left", table.deals_left),
        runs=ngettext("{n} run finished", "{n} runs finished", len(table.finished)),
    )
    if table.deal_on_empty:
        heading += " · Deal onto empty columns"
    columns = [
        [f"[{card.label}]" for card in hidden] + _face_up(column.up)
        for hidden, column in zip(position.hidden, table.columns, strict=True)
    ]
    lines = [heading, "", _row(f"{number} " for number in range(1, COLUMNS + 1))]
    lines += map(_row, zip_longest(*columns, fillvalue=""))
    if table.face_down:
        lines += ["", "Cards in brackets are face down."]
    if position.stock:
        lines += ["", "Stock, next deal first:", *(_row(_face_up(row)) for row in position.stock)]
    return "\n".join(lines)


def _face_up(cards: Iterable[Card]) -> list[str]:
    return [f"{card.label} " for card in cards]


def _row(cells: Iterable[str]) -> str:
    return "".join(cell.rjust(6) for cell in cells).rstrip()
