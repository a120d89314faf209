"""A table typed as it looks: a row of the ten columns to a line, under `draw: 50`."""

import re
from itertools import islice
from typing import NamedTuple

from spider.cards import Card
from spider.errors import quote
from spider.formats.assemble import assemble
from spider.formats.card_list import is_opening
from spider.formats.lines import COLUMN_HEADS, written_lines
from spider.formats.options import take_options
from spider.formats.piles import ALL_CARDS, BARS, Pile, count_cards, in_rows, read_pile, turned_down
from spider.formats.places import BadDeal, Place, Unclear
from spider.moves import COLUMNS
from spider.partial import AnyPosition
from spider.text import _

DRAW = r'(?im)^[ >*•",;]*+draw[ ",;:=]++([0-9]{1,3})[ ",;]*+(?:#.*)?$'
_COMMENT = r"(?<!#)#(?!#).*"
_ROW_LABEL = r"(?i)^[ >]*+(?:(?:row *+)?[0-9]{1,2}[:.)])?"
_NO_CARD = r"[-_.–—]*"
_DIVIDER = f"[,;{BARS}]"


class _Row(NamedTuple):
    place: Place
    text: str


def without_tabs(text: str) -> str:
    """They divide a spreadsheet's cells, empty ones too. If something else does, they indent."""
    lines = (re.sub(_COMMENT, "", line).strip() for line in text.splitlines())
    rows = list(islice((line for line in lines if line and count_cards(line) > 1), ALL_CARDS))
    indenting = rows and not any("\t" in row for row in rows)
    return text.expandtabs() if indenting else text.replace("\t", ",")


def from_grid(text: str) -> AnyPosition:
    """The text has a `DRAW` line."""
    options, lines = take_options(written_lines(text))
    draws = [(place, draw) for place, line in lines if (draw := re.match(DRAW, line))]
    if len(draws) > 1:
        raise BadDeal(_("a second deal starts here: give one deal at a time"), draws[1][0])
    [(place, draw)] = draws
    stock = in_rows(Pile(place, (None,) * int(draw[1])))
    rows = [_Row(place, _bare(line)) for place, line in lines]
    columns = _columns([row for row in rows if _is_row(row.text)])
    if is_opening(len(pile.cards) for pile in columns) and not any(pile.down for pile in columns):
        raise Unclear(_("this grid does not show which cards are face down"))
    return assemble(columns, stock, *options)


def _bare(line: str) -> str:
    """With spaces for what is not cards, so that the cells stay in line."""
    blanked = re.sub(_ROW_LABEL, lambda label: " " * len(label[0]), re.sub(_COMMENT, "", line))
    return re.sub(r"""["'\[\]]""", " ", blanked)


def _is_row(content: str) -> bool:
    words = len(list(islice(re.finditer(r"[^\W_]+|##|\?\?", content), ALL_CARDS)))
    return 2 * count_cards(content) > words and not re.fullmatch(COLUMN_HEADS, content)


def _columns(rows: list[_Row]) -> list[Pile]:
    columns: list[list[Card | None]] = [[] for _column in range(COLUMNS)]
    for depth, (row, cells) in enumerate(zip(rows, _placed(rows), strict=True)):
        if any(cells[COLUMNS:]):
            raise BadDeal(_("a row of the grid has more than ten cards"), row.place)
        placed = cells if len(cells) >= COLUMNS else _only_way(cells, columns, depth, row.place)
        for column, cell in zip(columns, placed, strict=False):
            if cell and len(column) < depth:
                problem = _("{text} lies below a gap in its column", text=quote(cell))
                raise BadDeal(problem, row.place, culprit=cell)
            if cell:
                column.append(_card(cell, row.place))
    return [
        turned_down(Place("column", number), cards, [card is None for card in cards])
        for number, cards in enumerate(columns, 1)
    ]


def _placed(rows: list[_Row]) -> list[list[str]]:
    """Each row's cells, with "" for no card. One that is still short does not show its gaps."""
    divided = any(len(re.findall(_DIVIDER, row.text.strip(" ,;"))) > 1 for row in rows)
    cells = [_divide(row.text) if divided else row.text.split() for row in rows]
    if divided:
        cells = _without_margin(cells)
    elif any(len(row) < COLUMNS for row in cells):
        cells = _by_width([row.text for row in rows]) or cells
    cells = [["" if re.fullmatch(_NO_CARD, cell) else cell for cell in row] for row in cells]
    return [row + [""] * COLUMNS if "" in row else row for row in cells]


def _divide(text: str) -> list[str]:
    inner = re.sub(f"^ *[{BARS}]|[{BARS}] *$", "", text)  # a table's border
    cells = [cell.strip() for cell in re.split(_DIVIDER, inner)]
    # One comma at the end is punctuation, and marks no gap.
    return cells[:-1] if all(cells[:-1]) and not cells[-1] else cells


def _without_margin(rows: list[list[str]]) -> list[list[str]]:
    """Blank cells at the left are empty columns only if there is room for them among the ten."""
    written = [place for row in rows for place, cell in enumerate(row) if cell]
    margin = min(min(written, default=0), max(written, default=0) + 1 - COLUMNS)
    return [row[max(margin, 0) :] for row in rows]


def _by_width(lines: list[str]) -> list[list[str]] | None:
    """If the cells stand in ten even columns, and some gap is plainly left blank."""
    rows = [list(islice(re.finditer(r"\S+", line), COLUMNS + 1)) for line in lines]
    for edge in (re.Match.start, re.Match.end):
        edges = {edge(cell) for row in rows for cell in row}
        first, last = min(edges), max(edges)
        width = (last - first) // (COLUMNS - 1)
        if width < len("7S ") or not edges <= set(slots := range(first, last + 1, width)):
            continue
        found = [{edge(cell): cell[0] for cell in row} for row in rows]
        placed = [[row.get(slot, "") for slot in slots] for row in found]
        if len(slots) == COLUMNS and any(
            "" in cells[: len(row)] or ("" in cells and len(line) >= last)
            for line, row, cells in zip(lines, rows, placed, strict=True)
        ):
            return placed
    return None


def _only_way(
    cells: list[str], columns: list[list[Card | None]], depth: int, place: Place
) -> list[str]:
    """A short row is clear if it adds to every column that it can, or just those that it must."""
    can = [index for index, column in enumerate(columns) if len(column) == depth]
    must = [index for index in can if columns[index][-1:] == [None]]
    for targets in (can, must):
        if len(targets) == len(cells):
            return [cells[targets.index(n)] if n in targets else "" for n in range(COLUMNS)]
    raise Unclear(
        _("this row is short, and does not show which columns have no card (write __ for each)"),
        place,
    )


def _card(cell: str, place: Place) -> Card | None:
    cards = read_pile(cell, place).cards
    if len(cards) != 1:
        raise BadDeal(_("{text} stands for no card", text=quote(cell)), place, culprit=cell)
    return cards[0]
