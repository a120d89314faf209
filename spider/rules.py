"""Which moves are legal. The visible table is enough to tell."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from spider.cards import ACE, KING
from spider.moves import COLUMNS, DEAL, Deal, Move, Shift
from spider.table import Table
from spider.text import _


class Reason(Enum):
    NO_SUCH_CARDS = auto()
    FACE_DOWN = auto()
    MIXED_SUITS = auto()
    OUT_OF_ORDER = auto()
    SAME_COLUMN = auto()
    WRONG_RANK = auto()
    ON_AN_ACE = auto()
    KING_NEEDS_SPACE = auto()
    NO_DESTINATION = auto()
    EMPTY_COLUMN = auto()
    NO_DEALS_LEFT = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: Reason
    # What is at fault, as (column, cards from its top). No cards stands for the column itself.
    at_fault: tuple[tuple[int, int], ...] = ()

    def __str__(self) -> str:
        return {
            Reason.NO_SUCH_CARDS: _("That column does not have so many cards."),
            Reason.FACE_DOWN: _("Face-down cards cannot move. Clear the cards on them first."),
            Reason.MIXED_SUITS: _("Mixed suits: only cards of one suit move together."),
            Reason.OUT_OF_ORDER: _("Only cards that fall one rank at a time move together."),
            Reason.SAME_COLUMN: _("The cards are already in that column."),
            Reason.WRONG_RANK: _("Wrong rank: a card goes on one that is one rank higher."),
            Reason.ON_AN_ACE: _("Wrong rank: nothing goes on an ace."),
            Reason.KING_NEEDS_SPACE: _("Wrong rank: a king only goes into an empty column."),
            Reason.NO_DESTINATION: _("No column takes that card."),
            Reason.EMPTY_COLUMN: _("Fill the empty column before dealing."),
            Reason.NO_DEALS_LEFT: _("No deals left."),
        }[self.reason]


def check(table: Table, move: Move) -> Refusal | None:
    """Why the rules forbid the move, or None if they allow it."""
    if isinstance(move, Deal):
        return _check_deal(table)
    if not (0 <= move.source < COLUMNS and 0 <= move.target < COLUMNS):
        return Refusal(Reason.NO_SUCH_CARDS)
    return check_pick_up(table, move.source, move.count) or _check_put_down(table, move)


def check_pick_up(table: Table, source: int, count: int) -> Refusal | None:
    """Why a column's top `count` cards cannot move together, or None if they can."""
    column = table.columns[source]
    if not 1 <= count <= column.height:
        return Refusal(Reason.NO_SUCH_CARDS, ((source, 0),))
    if count <= column.movable:
        return None
    if count > len(column.up):
        reason = Reason.FACE_DOWN
    elif all(under.rank == over.rank + 1 for under, over in pairwise(column.up[-count:])):
        reason = Reason.MIXED_SUITS
    else:
        reason = Reason.OUT_OF_ORDER
    return Refusal(reason, ((source, count),))


def legal_moves(table: Table) -> Iterator[Move]:
    for source, column in enumerate(table.columns):
        for count in range(1, column.movable + 1):
            for target in range(COLUMNS):
                shift = Shift(source, target, count)
                if _check_put_down(table, shift) is None:
                    yield shift
    if _check_deal(table) is None:
        yield DEAL


def must_fill_gaps(cards: int, deal_on_empty: bool) -> bool:
    """Whether an empty column stops a deal, with so many cards in the columns.

    This is the whole dealing rule. It takes plain values, so that every search can ask it.
    """
    # With fewer cards than columns the gaps cannot be filled.
    return not deal_on_empty and cards >= COLUMNS


def _check_put_down(table: Table, shift: Shift) -> Refusal | None:
    if shift.source == shift.target:
        return Refusal(Reason.SAME_COLUMN, ((shift.source, shift.count),))
    rank = table.columns[shift.source].up[-shift.count].rank
    parents = table.columns[shift.target].up
    if not parents or parents[-1].rank == rank + 1:
        return None
    if rank == KING:
        reason = Reason.KING_NEEDS_SPACE
    elif parents[-1].rank == ACE:
        reason = Reason.ON_AN_ACE
    else:
        reason = Reason.WRONG_RANK
    return Refusal(reason, ((shift.source, shift.count), (shift.target, 1)))


def _check_deal(table: Table) -> Refusal | None:
    if not table.deals_left:
        return Refusal(Reason.NO_DEALS_LEFT)
    empty = table.empty_columns
    if empty and must_fill_gaps(table.cards, table.deal_on_empty):
        return Refusal(Reason.EMPTY_COLUMN, tuple((index, 0) for index in empty))
    return None
