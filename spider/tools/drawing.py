"""A position drawn in text, for a terminal."""

from collections.abc import Iterable
from itertools import zip_longest

from spider.cards import Card, suit_count_name
from spider.moves import COLUMNS
from spider.partial import UNKNOWN, AnyPosition, PartialPosition
from spider.table import Table
from spider.text import ngettext


def draw(name: str, position: AnyPosition) -> str:
    table = position.table
    hidden = [[f"[{_label(card)}]" for card in cards] for cards in position.hidden]
    lines = [_with_face_down(name, table, hidden)]
    if table.face_down:
        lines += ["", "Cards in brackets are face down."]
    if isinstance(position, PartialPosition):
        unknown = ngettext("{n} card is unknown", "{n} cards are unknown", position.unknown)
        lines.append(f"{unknown}: {UNKNOWN}")
    if position.stock:
        lines += ["", "Stock, next deal first:", *(_row(_face_up(row)) for row in position.stock)]
    return "\n".join(lines)


def draw_visible(name: str, table: Table) -> str:
    return _with_face_down(name, table, [["[ ]"] * column.down for column in table.columns])


def _with_face_down(name: str, table: Table, hidden: list[list[str]]) -> str:
    heading = "{name} · {suits} · {deals} · {runs}".format(
        name=name,
        suits=suit_count_name(table.suits),
        deals=ngettext("{n} deal left", "{n} deals left", table.deals_left),
        runs=ngettext("{n} run finished", "{n} runs finished", len(table.finished)),
    )
    if table.deal_on_empty:
        heading += " · Deal onto empty columns"
    columns = [
        down + _face_up(column.up) for down, column in zip(hidden, table.columns, strict=True)
    ]
    lines = [heading, "", _row(f"{number} " for number in range(1, COLUMNS + 1))]
    return "\n".join([*lines, *map(_row, zip_longest(*columns, fillvalue=""))])


def _face_up(cards: Iterable[Card | None]) -> list[str]:
    return [f"{_label(card)} " for card in cards]


def _label(card: Card | None) -> str:
    return card.label if card else UNKNOWN


def _row(cells: Iterable[str]) -> str:
    return "".join(cell.rjust(6) for cell in cells).rstrip()
