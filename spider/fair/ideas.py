"""What fair help gives: a line, and what it is for. The purpose is a value until it is shown."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from spider.cards import Card
from spider.moves import Line
from spider.text import _, ngettext


class Gain(Enum):
    """What one move achieves."""

    FINISHES_RUN = auto()
    TURNS_CARD = auto()
    CLEARS_COLUMN = auto()
    LENGTHENS_RUN = auto()
    UNCOVERS = auto()
    MAKES_WAY = auto()
    FILLS_GAP = auto()
    SPLITS_TO_FILL_GAP = auto()
    DEAL_NOW = auto()
    DEAL_INSTEAD = auto()


class Goal(Enum):
    """What a series of moves leads to."""

    WINS = auto()
    FINISHES_RUN = auto()
    FREES_COLUMN = auto()
    TURNS_CARD = auto()
    PREPARES_DEAL = auto()
    TIDIES = auto()


class Purpose(NamedTuple):
    kind: Gain | Goal
    column: int = 0  # where a card turns over or room is made, counted from 0
    card: Card | None = None  # the one uncovered
    length: int = 0  # of the longer run


@dataclass(frozen=True, slots=True)
class Idea:
    line: Line
    purpose: Purpose

    @property
    def reason(self) -> str:
        """The purpose in the player's language."""
        kind = self.purpose.kind
        if isinstance(kind, Goal):
            return _goal_in_words(kind, len(self.line), self.purpose.column + 1)
        return _gain_in_words(kind, self.purpose)


class Advice(NamedTuple):
    ideas: tuple[Idea, ...]  # the best first; empty if there is nothing useful to do
    chance: float  # the share of games like this one that Plan goes on to win


def _gain_in_words(gain: Gain, purpose: Purpose) -> str:
    """Each follows the name of its move: "7♥ on 8♥: turns a card"."""
    column, card = purpose.column + 1, purpose.card
    match gain:
        case Gain.FINISHES_RUN:
            # Translators: this and the next nine follow a move and a colon: "7♥ on 8♥: completes a
            # run". Keep them short.
            return _("completes a run")
        case Gain.TURNS_CARD:
            return _("turns a card")
        case Gain.CLEARS_COLUMN:
            return _("clears column {column}", column=column)
        case Gain.LENGTHENS_RUN:
            # Translators: a run of 2 to 12 cards.
            return _("makes a run of {length}", length=purpose.length)
        case Gain.UNCOVERS:
            assert card is not None
            # Translators: here and in most messages, a card is printed as 7♥ or K♠, and takes no
            # ending.
            return _("uncovers the {card}", card=card.label)
        case Gain.MAKES_WAY:
            return _("makes way for a better move")
        case Gain.FILLS_GAP:
            return _("fills the gap, so you can deal")
        case Gain.SPLITS_TO_FILL_GAP:
            return _("splits a run, so you can deal")
        case Gain.DEAL_NOW:
            return _("nothing more to gain here")
        case Gain.DEAL_INSTEAD:
            return _("brings ten new cards")


def _goal_in_words(goal: Goal, moves: int, column: int) -> str:
    match goal:
        case Goal.WINS:
            # Translators: what a plan of several moves achieves. Keep these short.
            return ngettext("{n} move: wins the game", "{n} moves: wins the game", moves)
        case Goal.FINISHES_RUN:
            return ngettext("{n} move: completes a run", "{n} moves: completes a run", moves)
        case Goal.FREES_COLUMN:
            return ngettext(
                "{n} move: frees column {column}",
                "{n} moves: frees column {column}",
                moves,
                column=column,
            )
        case Goal.TURNS_CARD:
            return ngettext(
                "{n} move: turns over a card in column {column}",
                "{n} moves: turns over a card in column {column}",
                moves,
                column=column,
            )
        case Goal.PREPARES_DEAL:
            return ngettext(
                "{n} move: prepares for the deal", "{n} moves: prepares for the deal", moves
            )
        case Goal.TIDIES:
            return ngettext("{n} move: tidies the columns", "{n} moves: tidies the columns", moves)
