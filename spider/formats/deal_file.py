"""The deal file: a position as JSON data."""

import re

from spider.formats import other_games
from spider.formats.assemble import assemble, check_column_count, fully_known, unsaid
from spider.formats.counting import Suits
from spider.formats.decoding import tidy
from spider.formats.options import (
    HOUSE_RULE,
    read_finished,
    read_suit_count,
    read_suits,
    read_yes_or_no,
)
from spider.formats.piles import Pile, in_rows, read_pile
from spider.formats.places import BadDeal, Place
from spider.moves import COLUMNS
from spider.partial import UNKNOWN, AnyPosition
from spider.position import Position
from spider.text import _


def to_deal_file(position: AnyPosition) -> dict[str, object]:
    suits, suits_in_play, finished = unsaid(position)
    fields = {
        "columns": [[str(card or UNKNOWN) for card in column] for column in position.columns],
        "down": [column.down for column in position.table.columns],
        "stock": [[str(card or UNKNOWN) for card in row] for row in position.stock],
        "suits": suits,
        "suits_in_play": suits_in_play,
        "finished_suits": finished,
        "deal_on_empty": position.table.deal_on_empty or None,
    }
    return {name: value for name, value in fields.items() if value is not None}


def from_deal_file(data: object) -> Position:
    """Like `from_any_deal_file`, but it refuses a deal with unknown cards."""
    return fully_known(from_any_deal_file(data))


def from_any_deal_file(data: object) -> AnyPosition:
    """The position in parsed JSON of any shape, or `BadInput`."""
    if not isinstance(data, dict) or "columns" not in data:
        raise BadDeal(
            # Translators: the quoted names are keys in the file, and stay in English, as does
            # “down”.
            _("that is not a deal file: it has no “columns” (nor Solvitaire’s “tableau piles”)")
        )
    columns = read_columns(data["columns"], field("columns"))
    finished = data.get("finished_suits")
    return assemble(
        _with_down(columns, data.get("down")),
        _read_stock(data.get("stock")),
        _read_suits(data),
        None if finished is None else read_finished(finished, field("finished_suits")),
        read_house_rule(data),
    )


def field(name: str) -> Place:
    return Place("field", field=name)


def read_house_rule(data: dict[str, object]) -> bool:
    name = next((name for name in data if re.fullmatch(HOUSE_RULE, name)), "")
    return bool(name) and data[name] is not None and read_yes_or_no(data[name], field(name))


def read_columns(value: object, place: Place) -> list[Pile]:
    if not isinstance(value, list):
        raise BadDeal(_("this must be a list"), place)
    columns = [read_cards(cards, Place("column", n)) for n, cards in enumerate(value[:COLUMNS], 1)]
    other_games.check_layout(columns)
    check_column_count(len(value))
    return columns


def read_cards(value: object, place: Place) -> Pile:
    """A list of cards, or one string of them as in a deal text."""
    if isinstance(value, list) and all(isinstance(card, str) for card in value):
        value = ",".join(value)
    if not isinstance(value, str):
        raise BadDeal(_('this must be a list of cards, like ["7S", "TH"]'), place)
    return read_pile(re.sub(r"^ *[0-9]{1,2}:", "", tidy(value)), place)


def _read_suits(data: dict[str, object]) -> Suits | None:
    for name, read in (("suits_in_play", read_suits), ("suits", read_suit_count)):
        if data.get(name) is not None:
            return read(data[name], field(name))
    return None


def _with_down(columns: list[Pile], down: object) -> list[Pile]:
    if down is None:
        if all(column.down is None and None not in column.cards for column in columns):
            problem = _("“down” is missing: it says how many cards of each column are face down")
            raise BadDeal(problem)
        return columns
    if not isinstance(down, list) or len(down) != COLUMNS or not all(map(_is_count, down)):
        problem = _("this must be ten whole numbers, the face-down cards of each column")
        raise BadDeal(problem, field("down"))
    counted = []
    for column, count in zip(columns, map(int, down), strict=True):
        if column.down not in (None, count):
            problem = _("the | and “down” disagree about how many cards are face down")
            raise BadDeal(problem, column.place)
        counted.append(column._replace(down=count))
    return counted


def _is_count(value: object) -> bool:
    if isinstance(value, str):
        return re.fullmatch(r" *[0-9]{1,3} *", value) is not None
    return isinstance(value, int | float) and not isinstance(value, bool) and value in range(1000)


def _read_stock(value: object) -> list[Pile]:
    if value is None:
        return []
    if not isinstance(value, list) or all(isinstance(cards, str) for cards in value):
        return in_rows(read_cards(value, Place("stock")))
    piles = (read_cards(row, Place("stock row", n)) for n, row in enumerate(value, 1))
    return [row for pile in piles for row in in_rows(pile)]
