"""Why one line is better than another: a kind and its facts, worded only when they are shown."""

from enum import StrEnum, auto
from typing import NamedTuple

from spider.cards import Card
from spider.text import _


class Fault(StrEnum):
    """A kind of mistake. The values are stored."""

    DEALT_EARLY = auto()
    GAP_MISSED = auto()
    OTHER = auto()

    @property
    def heading(self) -> str:
        """A few words, for a list or a chart."""
        return {
            Fault.DEALT_EARLY: _("Dealing too soon"),
            Fault.GAP_MISSED: _("Missing an empty column"),
            Fault.OTHER: _("Choosing the weaker line"),
        }[self]

    @property
    def tip(self) -> str:
        """What to take to the next game."""
        return {
            Fault.DEALT_EARLY: _("Turn over every card that you can before you deal."),
            Fault.GAP_MISSED: _("An empty column is usually worth more than a new card."),
            Fault.OTHER: _("When there is a choice, picture the table after each way."),
        }[self]


class Explanation(NamedTuple):
    fault: Fault
    columns: tuple[int, ...] = ()  # counted from 0
    cards: tuple[Card, ...] = ()
    counts: tuple[int, ...] = ()

    @property
    def text(self) -> str:
        """What is true of the two tables, in the player's language."""
        match self.fault:
            case Fault.DEALT_EARLY:
                return _(
                    "You dealt, though a card could still be turned in column {column}.",
                    column=self.columns[0] + 1,
                )
            case Fault.GAP_MISSED:
                return _(
                    "The better line leaves column {column} empty.", column=self.columns[0] + 1
                )
            case Fault.OTHER:
                return _("The better line leaves a table that is won more often.")
