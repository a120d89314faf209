"""From piles of cards to a position, or to the reason why no game could hold them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from spider.cards import KING, SUITS, Card
from spider.errors import BadInput
from spider.formats import other_games
from spider.formats.counting import (
    Suits,
    best_pack,
    cards_of,
    check_cards,
    finished_runs,
    known_cards,
    other_runs_absent,
)
from spider.formats.piles import Pile
from spider.formats.places import BadDeal
from spider.moves import COLUMNS
from spider.partial import AnyPosition, PartialPosition, lay_out_partly
from spider.position import Position
from spider.table import Column
from spider.text import _, ngettext


class Unsaid(NamedTuple):
    """What a writer must add, because the cards alone would suggest something else."""

    suits: int | None
    suits_in_play: str | None
    finished: str | None


def assemble(
    columns: Sequence[Pile],
    stock: Sequence[Pile],
    suits: Suits | None = None,
    finished: str | None = None,
    deal_on_empty: bool = False,
) -> AnyPosition:
    """`finished` is the suit of each absent run, in order. It and `suits` can be worked out."""
    other_games.check_layout(columns)
    check_column_count(len(columns))
    piles = (*columns, *stock)
    held = known_cards(pile.cards for pile in piles)
    other_games.check_suits(held + cards_of(finished or ""))
    pack = best_pack(held + cards_of(finished or ""), suits)
    if any(None in pile.cards for pile in piles):
        down = [_face_down(column) for column in columns]
        absent = finished_runs(piles, pack, finished)
    else:
        check_cards(piles, pack)
        down = [_face_down(column) for column in columns]
        absent = "".join(suit * (pack.count(suit) - held[Card(KING, suit)]) for suit in SUITS)
        if finished is not None and sorted(finished) != sorted(absent):
            raise other_runs_absent()
    position = lay_out_partly(
        [column.cards for column in columns],
        down,
        [row.cards for row in stock],
        pack,
        finished or absent,
        deal_on_empty,
    )
    return position if position.unknown else position.settled()


def in_suit_order(kings: Iterable[Card]) -> str:
    """The finished runs, from a format that does not promise their order."""
    return "".join(sorted((king.suit for king in kings), key=SUITS.index))


def fully_known(position: AnyPosition) -> Position:
    if isinstance(position, PartialPosition):
        problem = ngettext(
            "{n} card is unknown, and this needs every card",
            "{n} cards are unknown, and this needs every card",
            position.unknown,
        )
        raise BadInput(problem)
    return position


def unsaid(position: AnyPosition) -> Unsaid:
    table = position.table
    held = known_cards((*position.columns, *position.stock))
    if partial := isinstance(position, PartialPosition):
        held += cards_of(table.finished)
    suits = None if len(set(best_pack(held, None))) == table.suits else table.suits
    same_pack = sorted(best_pack(held, suits)) == sorted(table.pack)
    if partial:
        in_play = None if same_pack else "".join(dict.fromkeys(table.pack))
        return Unsaid(suits, in_play, table.finished or None)
    in_order = table.finished == "".join(sorted(table.finished, key=SUITS.index))
    return Unsaid(suits, None, None if in_order and same_pack else table.finished)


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


def _face_down(column: Pile) -> int:
    """How many cards are, in a column that could lie on a table."""
    height = len(column.cards)
    down = column.cards.count(None) if column.down is None else column.down
    if down > height:
        # Translators: {down} is the number of face-down cards that the file gives for a column.
        problem = ngettext(
            "{down} face down, but there is only {n} card",
            "{down} face down, but there are only {n} cards",
            height,
            down=down,
        )
        raise BadDeal(problem, column.place)
    if down == height > 0:
        raise BadDeal(_("the top card of a column must be face up"), column.place)
    if None in column.cards[down:]:
        raise BadDeal(_("a face-up card cannot be unknown"), column.place)
    if Column(down, cast("tuple[Card, ...]", column.cards[down:])).movable == KING:
        raise BadDeal(_("a whole run from king to ace would have left the table"), column.place)
    return down
