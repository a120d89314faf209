"""From piles of cards to a position, or to the reason why no game could hold them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from spider.cards import KING, SUITS
from spider.formats.counting import best_pack, cards_of, check_cards
from spider.formats.piles import Pile
from spider.formats.places import BadDeal
from spider.moves import COLUMNS
from spider.position import Position, lay_out
from spider.table import Column
from spider.text import _, ngettext


def assemble(
    columns: Sequence[Pile],
    stock: Sequence[Pile],
    suits: int | None = None,
    finished: str | None = None,
    deal_on_empty: bool = False,
) -> Position:
    """`finished` is the suit of each absent run, in order. It and `suits` can be worked out."""
    check_column_count(len(columns))
    piles = (*columns, *stock)
    held = Counter(card for pile in piles for card in pile.cards)
    pack = best_pack(held + cards_of(finished or ""), suits)
    check_cards(piles, pack)
    for column in columns:
        _check_column(column)
    position = lay_out(
        [column.cards for column in columns],
        [column.down or 0 for column in columns],
        [row.cards for row in stock],
        pack,
        deal_on_empty,
    )
    if finished is None:
        return position
    if sorted(finished) != sorted(position.table.finished):
        raise BadDeal(_("the finished runs given are not the ones that are absent from the cards"))
    return replace(position, table=replace(position.table, finished=finished))


def unsaid(position: Position) -> tuple[int | None, str | None]:
    """The suit count and the finished runs, each only if the cards alone would suggest another."""
    table = position.table
    held = Counter(card for cards in (*position.columns, *position.stock) for card in cards)
    suits = None if len(set(best_pack(held, None))) == table.suits else table.suits
    in_order = table.finished == "".join(sorted(table.finished, key=SUITS.index))
    return suits, None if in_order and best_pack(held, suits) == table.pack else table.finished


def check_column_count(count: int) -> None:
    if count != COLUMNS:
        problem = ngettext(
            "there is only {n} column, and a deal has ten (an empty one counts: in text, write - "
            "for it)",
            "there are {n} columns, and a deal has ten (an empty one counts: in text, write - for "
            "it)",
            count,
        )
        raise BadDeal(problem)


def _check_column(column: Pile) -> None:
    height, down = len(column.cards), column.down or 0
    if down > height:
        problem = ngettext(
            "{down} face down, but there is only {n} card",
            "{down} face down, but there are only {n} cards",
            height,
            down=down,
        )
        raise BadDeal(problem, column.place)
    if down == height > 0:
        raise BadDeal(_("the top card of a column must be face up"), column.place)
    if Column(down, column.cards[down:]).movable == KING:
        raise BadDeal(_("a whole run from king to ace would have left the table"), column.place)
