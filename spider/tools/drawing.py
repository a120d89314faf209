"""A position drawn in text, for a terminal."""

from collections.abc import Iterable
from itertools import zip_longest

from spider.cards import Card
from spider.moves import COLUMNS
from spider.position import Position
from spider.text import cli as words
from spider.text import rules


def draw(name: str, position: Position) -> str:
    table = position.table
    heading = words.HEADING.format(
        name=name,
        suits=rules.SUIT_COUNTS[table.suits],
        deals=words.DEALS_LEFT.format(table.deals_left),
        runs=words.RUNS_FINISHED.format(len(table.finished)),
    )
    columns = [
        [f"[{card.label}]" for card in hidden] + _face_up(column.up)
        for hidden, column in zip(position.hidden, table.columns, strict=True)
    ]
    lines = [heading, "", _row(f"{number} " for number in range(1, COLUMNS + 1))]
    lines += map(_row, zip_longest(*columns, fillvalue=""))
    if table.face_down:
        lines += ["", words.FACE_DOWN_KEY]
    if position.stock:
        lines += ["", words.STOCK, *(_row(_face_up(row)) for row in position.stock)]
    return "\n".join(lines)


def _face_up(cards: Iterable[Card]) -> list[str]:
    return [f"{card.label} " for card in cards]


def _row(cells: Iterable[str]) -> str:
    return "".join(cell.rjust(6) for cell in cells).rstrip()
