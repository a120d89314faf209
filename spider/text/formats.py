"""Why a deal that someone typed, pasted or linked to cannot be played."""

from spider.text import Plural

AT = "{place}: {problem}"
LINE = "line {number}"
COLUMN = "column {number}"
STOCK = "the stock"
STOCK_ROW = "stock row {number}"
FIELD = "“{name}”"

TOO_BIG = "that is over 1 MB, far too big for a deal"
NOT_TEXT = "that is not a text file: save the deal as plain text or JSON"
EMPTY = "that is empty: there is no deal in it"
NO_CARDS = "there are no cards in that: write a line for each column, like KS 4H 9S | 7S"
SEVERAL_DEALS = "a second deal starts here: give one deal at a time"
MASKED = "some cards are hidden as {text}, and a deal can be played only if every card is known"

BAD_JSON = "the JSON is broken at character {number}"
JSON_CUT_SHORT = "the JSON stops before its end: part of the file is missing"
JSON_TOO_DEEP = "the JSON is nested too deeply to be a deal"
NOT_A_DEAL = "that is not a deal file: it has no “columns” (nor Solvitaire’s “tableau piles”)"
REPEATED_FIELD = "{field} is given twice"
NOT_A_LIST = "this must be a list"
NOT_CARDS = 'this must be a list of cards, like ["7S", "TH"]'
NO_DOWN = "“down” is missing: it says how many cards of each column are face down"
BAD_DOWN = "this must be ten whole numbers, the face-down cards of each column"
DOWN_DISAGREES = "the | and “down” disagree about how many cards are face down"
BAD_SUITS = "a game has 1, 2 or 4 suits"
BAD_FINISHED = "write a suit letter for each finished run, like SSH"
FINISHED_DISAGREES = "the finished runs given are not the ones that are absent from the cards"

TWO_BARS = "a column has only one |, after its face-down cards"
BAR_IN_STOCK = "the stock has no |"
COLUMNS_RUN_DOWN = (
    "the columns run down the page here: write a line for each one, as “spider deal --text” does"
)
WRONG_LABEL = "this is column {number}, but it is numbered {label}"
EXTRA_COLUMN = "an eleventh column: a deal has ten, and a row of the stock starts with “stock:”"
COLUMN_COUNT = Plural(
    "there is only {n} column, and a deal has ten (an empty one counts: in text, write - for it)",
    "there are {n} columns, and a deal has ten (an empty one counts: in text, write - for it)",
)
ROW_LENGTH = Plural(
    "{n} card, but the stock is dealt in rows of ten",
    "{n} cards, but the stock is dealt in rows of ten",
)
TOO_MANY_CARDS = "more than the 104 cards of a whole game"
TOP_FACE_DOWN = "the top card of a column must be face up"
DOWN_TOO_MANY = Plural(
    "{down} face down, but there is only {n} card",
    "{down} face down, but there are only {n} cards",
)
DOWN_ON_UP = "a face-down card (lower-case suit) lies on a face-up one"
RUN_ON_TABLE = "a whole run from king to ace would have left the table"

# By how many of the card came before.
ONE_TOO_MANY = (
    "a stray {card}",
    "a second {card}",
    "a third {card}",
    "a fourth {card}",
    "a fifth {card}",
    "a sixth {card}",
    "a seventh {card}",
    "an eighth {card}",
    "a ninth {card}",
)
WRONG_SUIT = Plural(
    "{card} does not belong in this game of one suit",
    "{card} does not belong in this game of {n} suits",
)
MISSING = Plural(
    "{cards} is missing (cards may be absent only as whole runs, king to ace)",
    "{n} cards are missing: {cards} (cards may be absent only as whole runs, king to ace)",
)
AND_MISSING = Plural("{problem}, and {cards} is missing", "{problem}, and {cards} are missing")
AND_SO_ON = "{cards}, …"

LINK_BAD_TABLE = "the deal in this link is cut short or damaged: {problem}"
LINK_WITHOUT_DEAL = "this link has moves, but no deal to play them on"
