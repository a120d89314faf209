"""Why one line is better than another: a kind and its facts, worded only when they are shown."""

from typing import NamedTuple

from spider.cards import Card, suit_name
from spider.review.faults import Fault
from spider.text import _, ngettext

__all__ = ["Explanation", "Facts", "Fault"]


class Facts(NamedTuple):
    """What a reason points at. The wording of each fault shows which of these it uses."""

    column: int = 0  # counted from 0
    card: Card | None = None
    under: Card | None = None  # what the card lies on
    number: int = 0


class Explanation(NamedTuple):
    fault: Fault
    yours: Facts = Facts()
    better: Facts = Facts()

    @property
    def text(self) -> str:
        """What is true of the two tables, in the player's language."""
        return (
            _about_progress(*self)
            or _about_gaps(*self)
            or _about_order(*self)
            # Translators: a "line" is a series of moves. The review sets the player's beside a
            # better one.
            or _("The better line leaves a table that is won more often.")
        )


def _about_progress(fault: Fault, yours: Facts, better: Facts) -> str | None:
    match fault:
        case Fault.WIN_MISSED:
            return _("Every card was in view, and the better line wins the game.")
        case Fault.RUN_UNFINISHED if better.card:
            # Translators: {suit} is "spades" or the like, and cannot inflect: set it in brackets if
            # need be.
            return _(
                "The better line completes a run of {suit}, and yours does not.",
                suit=suit_name(better.card.suit),
            )
        case Fault.CARD_UNTURNED:
            return _(
                "Your moves turned no card. The better line turns one in column {column}.",
                column=better.column + 1,
            )
        case Fault.DEALT_EARLY:
            return ngettext(
                "You dealt, though {n} move would have turned a card in column {column}.",
                "You dealt, though {n} moves would have turned a card in column {column}.",
                better.number,
                column=better.column + 1,
            )
        case Fault.DEEP_COLUMN:
            # Translators: to dig is to uncover a column's face-down cards. {fewer} is a number of
            # them.
            return ngettext(
                "You dug in column {column}, which had {n} card face down. "
                "The better line digs in column {other}, which had only {fewer}.",
                "You dug in column {column}, which had {n} cards face down. "
                "The better line digs in column {other}, which had only {fewer}.",
                yours.number,
                column=yours.column + 1,
                other=better.column + 1,
                fewer=better.number,
            )
        case Fault.NEXT_CARD_MISSED:
            return ngettext(
                "After the better line, {n} more move turns a second card, in column {column}. "
                "After yours, a second card takes more moves, or luck.",
                "After the better line, {n} more moves turn a second card, in column {column}. "
                "After yours, a second card takes more moves, or luck.",
                better.number,
                column=better.column + 1,
            )
    return None


def _about_gaps(fault: Fault, yours: Facts, better: Facts) -> str | None:
    match fault:
        case Fault.GAP_SPENT if better.number:
            return _(
                "You gave up the empty column {column} for the {card}. "
                "The better line turns the same card, and has a column to spare.",
                column=yours.column + 1,
                card=_label(yours.card),
            )
        case Fault.GAP_SPENT:
            return _(
                "You gave up the empty column {column} for the {card}. "
                "The better line ends with a column to spare.",
                column=yours.column + 1,
                card=_label(yours.card),
            )
        case Fault.GAP_MISSED:
            return _(
                "The better line empties column {column}. Yours leaves the {card} lying there.",
                column=yours.column + 1,
                card=_label(yours.card),
            )
        case Fault.GAP_OUT_OF_REACH:
            return ngettext(
                "After the better line, {n} more move empties column {column}. "
                "After yours, gaining an empty column takes more moves, or luck.",
                "After the better line, {n} more moves empty column {column}. "
                "After yours, gaining an empty column takes more moves, or luck.",
                better.number,
                column=better.column + 1,
            )
        case Fault.GAP_UNUSED:
            return ngettext(
                "The better line sorts cards through the gap in column {column}, "
                "and ends with {n} more card on its own suit than yours.",
                "The better line sorts cards through the gap in column {column}, "
                "and ends with {n} more cards on their own suit than yours.",
                better.number,
                column=better.column + 1,
            )
        case Fault.KING_IN_GAP:
            return _(
                "You gave column {column} to the {card}. "
                "The better line leaves fewer columns blocked by a king.",
                column=yours.column + 1,
                card=_label(yours.card),
            )
        case Fault.KING_LEFT:
            return ngettext(
                "The better line gives the {card} an empty column. "
                "Yours leaves it on top of {n} card in column {column}.",
                "The better line gives the {card} an empty column. "
                "Yours leaves it on top of {n} cards in column {column}.",
                yours.number,
                column=yours.column + 1,
                card=_label(yours.card),
            )
    return None


def _about_order(fault: Fault, yours: Facts, better: Facts) -> str | None:
    match fault:
        case Fault.DEALT_UNTIDY:
            # Translators: to deal is to take ten cards from the stock. {card} and {under} are
            # cards.
            return ngettext(
                "You dealt with work left undone, such as putting the {card} on the {under}. "
                "The better line deals with {n} more card on its own suit.",
                "You dealt with work left undone, such as putting the {card} on the {under}. "
                "The better line deals with {n} more cards on their own suit.",
                better.number,
                card=_label(better.card),
                under=_label(better.under),
            )
        case Fault.JOIN_MISSED:
            # Translators: {length} is the number of cards in the run, from 2 to 12.
            return ngettext(
                "The better line puts the {card} on the {under}, in a run of {length}. "
                "It ends with {n} more card on its own suit than yours.",
                "The better line puts the {card} on the {under}, in a run of {length}. "
                "It ends with {n} more cards on their own suit than yours.",
                better.number,
                card=_label(better.card),
                under=_label(better.under),
                length=yours.number,
            )
        case Fault.RUN_SPLIT:
            return _(
                "You took the {card} off the {under}. The better line keeps the two together.",
                card=_label(better.card),
                under=_label(better.under),
            )
        case Fault.WRONG_SUIT:
            # Translators: all three fields are cards, such as 7♥.
            return _(
                "You put the {card} on the {under}. In the better line it lies on the {parent}.",
                card=_label(yours.card),
                under=_label(yours.under),
                parent=_label(better.under),
            )
        case Fault.SUITS_MIXED:
            return _(
                "You put the {card} on the {under}, and the two cannot move together. "
                "The better line mixes the suits less.",
                card=_label(yours.card),
                under=_label(yours.under),
            )
        case Fault.LEFT_OUT_OF_ORDER:
            return _(
                "You left the {card} on the {under} in column {column}, where it does not fit. "
                "The better line moves it off.",
                card=_label(yours.card),
                under=_label(yours.under),
                column=yours.column + 1,
            )
        case Fault.PARENT_COVERED:
            return _(
                "After the better line, the {card} in column {column} is free to build on. "
                "After yours, no card of that rank is.",
                card=_label(better.card),
                column=better.column + 1,
            )
    return None


def _label(card: Card | None) -> str:
    return card.label if card else ""
