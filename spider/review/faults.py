"""The kinds of mistake, and what to learn from each."""

from enum import StrEnum, auto

from spider.text import _


class Fault(StrEnum):
    """A kind of mistake. The values are stored."""

    WIN_MISSED = auto()
    RUN_UNFINISHED = auto()
    CARD_UNTURNED = auto()
    DEALT_EARLY = auto()
    DEALT_UNTIDY = auto()
    GAP_SPENT = auto()
    GAP_MISSED = auto()
    GAP_OUT_OF_REACH = auto()
    GAP_UNUSED = auto()
    KING_IN_GAP = auto()
    KING_LEFT = auto()
    RUN_SPLIT = auto()
    WRONG_SUIT = auto()
    JOIN_MISSED = auto()
    SUITS_MIXED = auto()
    LEFT_OUT_OF_ORDER = auto()
    DEEP_COLUMN = auto()
    NEXT_CARD_MISSED = auto()
    PARENT_COVERED = auto()
    OTHER = auto()

    @property
    def heading(self) -> str:
        """A few words, for a list or a chart."""
        return {
            # Translators: the name of a kind of mistake, as are the next ones. "Missing" is
            # overlooking.
            Fault.WIN_MISSED: _("Missing a win"),
            Fault.RUN_UNFINISHED: _("Leaving a run unfinished"),
            Fault.CARD_UNTURNED: _("Missing a card to turn"),
            Fault.DEALT_EARLY: _("Dealing too soon"),
            Fault.DEALT_UNTIDY: _("Dealing before tidying"),
            Fault.GAP_SPENT: _("Giving up an empty column"),
            Fault.GAP_MISSED: _("Missing an empty column"),
            Fault.GAP_OUT_OF_REACH: _("Blocking the way to an empty column"),
            Fault.GAP_UNUSED: _("Not sorting with an empty column"),
            Fault.KING_IN_GAP: _("Giving a king a column too soon"),
            Fault.KING_LEFT: _("Leaving a king in the way"),
            Fault.RUN_SPLIT: _("Splitting a run"),
            Fault.WRONG_SUIT: _("Building on the wrong suit"),
            Fault.JOIN_MISSED: _("Leaving runs apart"),
            Fault.SUITS_MIXED: _("Mixing suits without need"),
            Fault.LEFT_OUT_OF_ORDER: _("Leaving cards out of order"),
            Fault.DEEP_COLUMN: _("Digging in a deep column"),
            Fault.NEXT_CARD_MISSED: _("Turning one card instead of two"),
            Fault.PARENT_COVERED: _("Covering a useful card"),
            Fault.OTHER: _("Choosing the weaker line"),
        }[self]

    @property
    def tip(self) -> str:
        """What to take to the next game."""
        return {
            # Translators: advice against each kind of mistake, in the same order.
            Fault.WIN_MISSED: _("Once every card is in view, plan to the end before you move."),
            Fault.RUN_UNFINISHED: _("When all 13 cards of a suit show, try to gather them."),
            Fault.CARD_UNTURNED: _("With no deals left, find the way to a card before you move."),
            Fault.DEALT_EARLY: _("A deal buries everything. First turn every card that you can."),
            Fault.DEALT_UNTIDY: _(
                "Before a deal, join every run that you can: it is about to be buried."
            ),
            Fault.GAP_SPENT: _(
                "Borrow an empty column and give it back. Fill it for good only last."
            ),
            Fault.GAP_MISSED: _("Look for a column to empty before you look for a card to turn."),
            Fault.GAP_OUT_OF_REACH: _(
                "A column with no face-down cards is nearly empty. Keep places for its cards."
            ),
            Fault.GAP_UNUSED: _(
                "Pass cards through an empty column to sort the suits, and fill it last."
            ),
            Fault.KING_IN_GAP: _(
                "A king keeps its column until its run is done. Sort with the column first."
            ),
            Fault.KING_LEFT: _("Only an empty column gets a king off the cards that it buries."),
            Fault.RUN_SPLIT: _("Split a run only if you gain by it, or can put it back."),
            Fault.WRONG_SUIT: _("Give a card its own suit if you can: the two then move as one."),
            Fault.JOIN_MISSED: _("Sort cards into their suits while you have the room to do it."),
            Fault.SUITS_MIXED: _(
                "A card of another suit pins the one under it. Pin as few as you can."
            ),
            Fault.LEFT_OUT_OF_ORDER: _(
                "Move cards off those that they do not fit, even onto another suit."
            ),
            Fault.DEEP_COLUMN: _(
                "Dig where the fewest cards are face down: that column empties first."
            ),
            Fault.NEXT_CARD_MISSED: _("Choose the move that leaves you another card to turn."),
            Fault.PARENT_COVERED: _(
                "Keep many different ranks on top, so that the next card has a place."
            ),
            Fault.OTHER: _("When there is a choice, picture the table after each way."),
        }[self]
