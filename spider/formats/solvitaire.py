"""The JSON of Solvitaire, a solver for many patience games."""

from spider.formats.assemble import assemble
from spider.formats.deal_file import field, read_cards, read_columns, read_house_rule
from spider.formats.piles import Pile, in_rows
from spider.formats.places import BadDeal, Place
from spider.position import Position
from spider.text import _

PILES = "tableau piles"


def from_solvitaire(data: dict[str, object]) -> Position:
    written = data[PILES]
    columns = read_columns(written, field(PILES))
    assert isinstance(written, list)
    stock = read_cards(data.get("stock") or [], Place("stock"))
    return assemble(
        [_turn_down(column, cards) for column, cards in zip(columns, written, strict=True)],
        in_rows(stock._replace(cards=stock.cards[::-1])),  # it deals from the end of the list
        deal_on_empty=read_house_rule(data),
    )


def _turn_down(column: Pile, written: list[str] | str) -> Pile:
    """A suit in lower case marks a face-down card."""
    hidden = [letter.islower() for letter in "".join(written) if letter in "SHDCshdc"]
    if hidden != sorted(hidden, reverse=True):
        raise BadDeal(_("a face-down card (lower-case suit) lies on a face-up one"), column.place)
    return column._replace(down=sum(hidden))
