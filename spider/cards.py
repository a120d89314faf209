"""Cards and packs."""

from typing import NamedTuple

from spider.errors import BadInput, quote
from spider.text import _, in_order, pgettext, worded_cache

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE, KING = 1, 13
RUNS_TO_WIN = 8
# As printed on the cards, in every language.
RANK_INDICES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

# A pack is the suit of each of its eight ace-to-king sets.
PACKS = {1: "SSSSSSSS", 2: "SSSSHHHH", 4: "SSHHDDCC"}


class Card(NamedTuple):
    rank: int  # ACE to KING
    suit: str  # a letter of SUITS

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def name(self) -> str:
        """The card as it is spoken: "7 of spades"."""
        return _spoken(self)

    @property
    def label(self) -> str:
        """The card as it is printed: "7♠"."""
        return in_order(RANK_INDICES[self.rank - 1] + SUIT_SIGNS[self.suit])


@worded_cache(None)
def _spoken(card: Card) -> str:
    rank = _rank_names()[card.rank - 1]
    return {
        # Translators: a card as a screen reader says it: "7 of spades", "king of spades".
        "S": _("{rank} of spades", rank=rank),
        "H": _("{rank} of hearts", rank=rank),
        "D": _("{rank} of diamonds", rank=rank),
        "C": _("{rank} of clubs", rank=rank),
    }[card.suit]


@worded_cache(1)
def _rank_names() -> tuple[str, ...]:
    return (
        # Translators: the ranks are used only in "{rank} of spades" and its like, so give the
        # form that fits there. A number may become the card's own name, such as "семёрка".
        pgettext("rank", "ace"),
        pgettext("rank", "2"),
        pgettext("rank", "3"),
        pgettext("rank", "4"),
        pgettext("rank", "5"),
        pgettext("rank", "6"),
        pgettext("rank", "7"),
        pgettext("rank", "8"),
        pgettext("rank", "9"),
        pgettext("rank", "10"),
        pgettext("rank", "jack"),
        pgettext("rank", "queen"),
        pgettext("rank", "king"),
    )


def suit_name(suit: str) -> str:
    # Translators: a suit's name alone, in its dictionary form.
    return {"S": _("spades"), "H": _("hearts"), "D": _("diamonds"), "C": _("clubs")}[suit]


def suit_count_name(suits: int) -> str:
    return {1: _("One suit"), 2: _("Two suits"), 4: _("Four suits")}[suits]


def whole_suit(suit: str) -> tuple[Card, ...]:
    """Ace to king."""
    return tuple(Card(rank, suit) for rank in range(ACE, KING + 1))


_BY_NOTATION = {str(card): card for suit in SUITS for card in whole_suit(suit)}


def parse_card(text: str) -> Card:
    try:
        return _BY_NOTATION[text]
    except KeyError:
        raise BadInput(
            _("{text} is not a card: write a rank and a suit, like 7S or TH", text=quote(text))
        ) from None
