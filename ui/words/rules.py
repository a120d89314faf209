"""Names of cards, and why the rules or the notation refuse something."""

RANK_NAMES = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
RANK_INDICES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
CARD_NAME = "{rank} of {suit}"
SUIT_COUNTS = {1: "One suit", 2: "Two suits", 4: "Four suits"}

REFUSALS = {
    "NO_SUCH_CARDS": "That column does not have so many cards.",
    "FACE_DOWN": "Face-down cards cannot move. Clear the cards on them first.",
    "MIXED_SUITS": "Mixed suits: only cards of one suit move together.",
    "OUT_OF_ORDER": "Only cards that fall one rank at a time move together.",
    "SAME_COLUMN": "The cards are already in that column.",
    "WRONG_RANK": "Wrong rank: a card goes on one that is one rank higher.",
    "ON_AN_ACE": "Wrong rank: nothing goes on an ace.",
    "KING_NEEDS_SPACE": "Wrong rank: a king only goes into an empty column.",
    "NO_DESTINATION": "No column takes that card.",
    "EMPTY_COLUMN": "Fill the empty column before dealing.",
    "NO_DEALS_LEFT": "No deals left.",
}
ILLEGAL_MOVE = "move {number} ({move}) is illegal. {reason}"

BAD_CARD = "{text} is not a card: write a rank and a suit, like 7S or TH"
BAD_MOVE = "{text} is not a move: write 3-7, 3-7x4 or D, with columns from 1 to 10"
BAD_MOVE_IN_LINE = "move {number}: {problem}"
LINE_TOO_LONG = "the line has more than {limit:,} moves"
BAD_DEAL_ID = "{text} is not a deal id: write one like 2s-42, pysol-4s-14934 or kpat-2s-7"
BAD_SUIT_COUNT = "{text}: a game has 1, 2 or 4 suits"
BAD_DEAL_NUMBER = "{text}: the number must be from 1 to {limit}"
