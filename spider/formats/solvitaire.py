"""The JSON of Solvitaire, a solver for many patience games."""

from spider.formats.assemble import assemble
from spider.formats.deal_file import field, read_cards, read_columns
from spider.formats.piles import Pile, at, in_rows
from spider.position import Position
from spider.text import _

PILES = "tableau piles"


def from_solvitaire(data: dict[str, object]) -> Position:
    written = data[PILES]
    columns = read_columns(written, field(PILES))
    assert isinstance(written, list)
    stock = read_cards(data.get("stock") or [], _("the stock"))
    return assemble(
        [_turn_down(column, cards) for column, cards in zip(columns, written, strict=True)],
        in_rows(stock._replace(cards=stock.cards[::-1])),  # it deals from the end of the list
        suits=None,
        finished=None,
    )


def _turn_down(column: Pile, written: list[str] | str) -> Pile:
    """A suit in lower case marks a face-down card."""
    hidden = [letter.islower() for letter in "".join(written) if letter in "SHDCshdc"]
    if hidden != sorted(hidden, reverse=True):
        raise at(column.place, _("a face-down card (lower-case suit) lies on a face-up one"))
    return column._replace(down=sum(hidden))
