"""Cards and packs."""

from typing import NamedTuple

from spider.errors import BadInput, quote
from spider.text import _, worded_cache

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
        return RANK_INDICES[self.rank - 1] + SUIT_SIGNS[self.suit]


@worded_cache(None)
def _spoken(card: Card) -> str:
    ranks = {ACE: _("ace"), 11: _("jack"), 12: _("queen"), KING: _("king")}
    # Translators: a card as it is spoken, such as "7 of spades" or "king of hearts".
    return _("{rank} of {suit}", rank=ranks.get(card.rank, card.rank), suit=suit_name(card.suit))


def suit_name(suit: str) -> str:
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
