"""The JSON of Solvitaire, a solver for many patience games."""

import re

from spider.cards import KING
from spider.formats.assemble import assemble, in_suit_order
from spider.formats.deal_file import field, read_cards, read_columns, read_house_rule
from spider.formats.piles import Pile, find_cards, in_rows
from spider.formats.places import BadDeal, Place
from spider.partial import AnyPosition
from spider.text import _

PILES = "tableau piles"


def from_solvitaire(data: dict[str, object]) -> AnyPosition:
    written = data[PILES]
    columns = read_columns(written, field(PILES))
    assert isinstance(written, list)
    stock = read_cards(data.get("stock") or [], Place("stock"))
    unknown = any(None in pile.cards for pile in (*columns, stock))
    return assemble(
        [_turn_down(column, cards) for column, cards in zip(columns, written, strict=True)],
        in_rows(stock._replace(cards=stock.cards[::-1])),  # it deals from the end of the list
        finished=_finished(data.get("foundations")) if unknown else None,
        deal_on_empty=read_house_rule(data),
    )


def _finished(foundations: object) -> str | None:
    """Whether it lists each pile's top card or all its cards, a run has one king."""
    cards = (card for card, _match in find_cards(str(foundations)))
    return in_suit_order(card for card in cards if card.rank == KING) or None


def _turn_down(column: Pile, written: list[str] | str) -> Pile:
    """A suit in lower case marks a face-down card, and so does `##`."""
    hidden = [not mark.isupper() for mark in re.findall(r"[SHDCshdc]|##|\?\?", "".join(written))]
    if hidden != sorted(hidden, reverse=True):
        raise BadDeal(_("a face-down card (lower-case suit) lies on a face-up one"), column.place)
    return column._replace(down=sum(hidden))
