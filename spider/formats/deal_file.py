"""The deal file: a position as JSON data."""

import re

from spider.errors import BadInput
from spider.formats.assemble import assemble, unsaid
from spider.formats.decoding import tidy
from spider.formats.piles import Pile, at, in_rows, read_finished, read_pile, read_suit_count
from spider.moves import COLUMNS
from spider.position import Position
from spider.text import _, ngettext


def to_deal_file(position: Position) -> dict[str, object]:
    suits, finished = unsaid(position)
    fields = {
        "columns": [[str(card) for card in column] for column in position.columns],
        "down": [column.down for column in position.table.columns],
        "stock": [[str(card) for card in row] for row in position.stock],
        "suits": suits,
        "finished_suits": finished,
    }
    return {name: value for name, value in fields.items() if value is not None}


def from_deal_file(data: object) -> Position:
    """The position in parsed JSON of any shape, or `BadInput`."""
    if not isinstance(data, dict) or "columns" not in data:
        raise BadInput(
            _("that is not a deal file: it has no “columns” (nor Solvitaire’s “tableau piles”)")
        )
    columns = _with_down(read_columns(data["columns"], field("columns")), data.get("down"))
    suits, finished = data.get("suits"), data.get("finished_suits")
    return assemble(
        columns,
        _read_stock(data.get("stock")),
        None if suits is None else read_suit_count(suits, field("suits")),
        None if finished is None else read_finished(finished, field("finished_suits")),
    )


def field(name: str) -> str:
    return _("“{name}”", name=name)


def read_columns(value: object, place: str) -> list[Pile]:
    if not isinstance(value, list):
        raise at(place, _("this must be a list"))
    if len(value) != COLUMNS:
        raise BadInput(
            ngettext(
                "there is only {n} column, and a deal has ten (an empty one counts: in text, "
                "write - for it)",
                "there are {n} columns, and a deal has ten (an empty one counts: in text, write "
                "- for it)",
                len(value),
            )
        )
    return [read_cards(cards, _("column {number}", number=n)) for n, cards in enumerate(value, 1)]


def read_cards(value: object, place: str) -> Pile:
    """A list of cards, or one string of them as in a deal text."""
    if isinstance(value, list) and all(isinstance(card, str) for card in value):
        value = ",".join(value)
    if not isinstance(value, str):
        raise at(place, _('this must be a list of cards, like ["7S", "TH"]'))
    return read_pile(re.sub(r"^ *[0-9]{1,2}:", "", tidy(value)), place)


def _with_down(columns: list[Pile], down: object) -> list[Pile]:
    if down is None:
        if all(column.down is None for column in columns):
            raise BadInput(
                _("“down” is missing: it says how many cards of each column are face down")
            )
        return columns
    if not isinstance(down, list) or len(down) != COLUMNS:
        raise at(
            field("down"), _("this must be ten whole numbers, the face-down cards of each column")
        )
    counted = []
    for column, value in zip(columns, down, strict=True):
        count = _read_count(value)
        if column.down not in (None, count):
            raise at(
                column.place, _("the | and “down” disagree about how many cards are face down")
            )
        counted.append(column._replace(down=count))
    return counted


def _read_count(value: object) -> int:
    if isinstance(value, str) and re.fullmatch(r" *[0-9]{1,3} *", value):
        return int(value)
    if isinstance(value, int | float) and not isinstance(value, bool) and value in range(1000):
        return int(value)
    raise at(field("down"), _("this must be ten whole numbers, the face-down cards of each column"))


def _read_stock(value: object) -> list[Pile]:
    if value is None:
        return []
    if not isinstance(value, list) or all(isinstance(cards, str) for cards in value):
        return in_rows(read_cards(value, _("the stock")))
    piles = (read_cards(row, _("stock row {number}", number=n)) for n, row in enumerate(value, 1))
    return [row for pile in piles for row in in_rows(pile)]
