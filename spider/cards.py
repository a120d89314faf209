"""Cards and packs."""

from typing import NamedTuple

from spider.errors import BadInput, quote
from spider.text import rules as words

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE, KING = 1, 13
RUNS_TO_WIN = 8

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
        rank, suit = words.RANK_NAMES[self.rank - 1], words.SUIT_NAMES[self.suit]
        return words.CARD_NAME.format(rank=rank, suit=suit)

    @property
    def label(self) -> str:
        """The card as it is printed: "7♠"."""
        return words.RANK_INDICES[self.rank - 1] + words.SUIT_SIGNS[self.suit]


def whole_suit(suit: str) -> tuple[Card, ...]:
    """Ace to king."""
    return tuple(Card(rank, suit) for rank in range(ACE, KING + 1))


_BY_NOTATION = {str(card): card for suit in SUITS for card in whole_suit(suit)}


def parse_card(text: str) -> Card:
    try:
        return _BY_NOTATION[text]
    except KeyError:
        raise BadInput(words.BAD_CARD.format(text=quote(text))) from None
