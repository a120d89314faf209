"""Cards as people write them, gathered in piles that remember where they were written."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from spider.cards import KING, RANKS, RUNS_TO_WIN, SUITS, Card
from spider.errors import quote
from spider.formats.places import BadDeal, Place
from spider.moves import COLUMNS
from spider.partial import Cards
from spider.text import _, ngettext

ALL_CARDS = RUNS_TO_WIN * KING
SIGNS = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH")
_RANK, _SIGN = "(10|[2-9ATJQK])", "[♠♥♦♣♤♡♢♧❤]"
_SUIT_FIRST = rf"({_SIGN}|\b[SHDC](?=(?:10|.)\b)){_RANK}"  # or "stock" would start with a card
_CARD = f"{_RANK} *+([SHDC]|{_SIGN})|{_SUIT_FIRST}|([\U0001f0a1-\U0001f0de])"
GAPS = r"""\s,;./*`"'“”‘’\[\]\-‐‒–—−"""
BARS = "|¦│"
_WORD = f"[^{GAPS}{BARS}]+"
_UNKNOWN = r"##|\?\??|xx\b"
_TOKEN = f"(?i){_CARD}|([{BARS}])|({_UNKNOWN})|{_WORD}"
_HALF_A_CARD = rf"(?i){_RANK}|[0-9]{{1,2}}[A-Z]"
_NOTHING = r"(?i)\(?(empty|none)\)?"
_PICTURE_RANKS = " A23456789TJ QK "  # Unicode has a knight between the jack and the queen


class Pile(NamedTuple):
    place: Place
    cards: Cards
    down: int | None = None  # None if it does not say


def read_pile(text: str, place: Place) -> Pile:
    """Cards with any gaps or none, and perhaps a bar after the face-down ones."""
    cards: list[Card | None] = []
    down = None
    for match in re.finditer(_TOKEN, text):
        if (card := _card(match)) or match[7]:
            cards.append(card)
            if len(cards) > ALL_CARDS:
                raise BadDeal(_("more than the 104 cards of a whole game"), place)
        elif match[6]:
            if down is not None:
                problem = _("a column has only one |, after its face-down cards")
                raise BadDeal(problem, place, culprit=match[6])
            down = len(cards)
        elif not re.fullmatch(_NOTHING, match[0]):
            word = _word_at(text, match)
            problem = _(
                "{text} is not a card: write a rank and a suit, like 7S or TH", text=quote(word)
            )
            raise BadDeal(problem, place, culprit=word)
    return Pile(place, tuple(cards), down)


def turned_down(place: Place, cards: Sequence[Card | None], face_down: list[bool]) -> Pile:
    """A column from a format that gives each card's side."""
    if face_down != sorted(face_down, reverse=True):
        raise BadDeal(_("a face-down card lies on a face-up one"), place)
    return Pile(place, tuple(cards), sum(face_down))


def count_cards(text: str) -> int:
    """Known or not, and no further than one too many."""
    tokens = islice(re.finditer(_TOKEN, text), ALL_CARDS + 1)
    return sum(bool(_card(match) or match[7]) for match in tokens)


def find_cards(text: str) -> Iterator[tuple[Card, re.Match[str]]]:
    return ((card, match) for match in re.finditer(_TOKEN, text) if (card := _card(match)))


def has_cards(text: str) -> bool:
    """Whether text was meant as cards, mistakes and all, more than as words."""
    tokens = list(islice(re.finditer(_TOKEN, text), ALL_CARDS))
    meant = sum(bool(t.lastindex or re.fullmatch(_HALF_A_CARD, t[0])) for t in tokens)
    return 2 * meant > len(tokens) or any(match[6] for match in tokens)


def in_rows(pile: Pile) -> list[Pile]:
    """Part of the stock, as rows of ten."""
    if pile.down is not None:
        raise BadDeal(_("the stock has no |"), pile.place, culprit="|")
    if len(pile.cards) % COLUMNS:
        problem = ngettext(
            "{n} card, but the stock is dealt in rows of ten",
            "{n} cards, but the stock is dealt in rows of ten",
            len(pile.cards),
        )
        raise BadDeal(problem, pile.place)
    starts = range(0, len(pile.cards), COLUMNS)
    return [Pile(pile.place, pile.cards[start : start + COLUMNS]) for start in starts]


def _card(match: re.Match[str]) -> Card | None:
    if match[5]:
        row, place = divmod(ord(match[5]) - 0x1F0A0, 16)
        rank, suit = _PICTURE_RANKS[place], SUITS[row]
    else:
        rank, suit = match[1] or match[4] or " ", match[2] or match[3] or ""
    if rank == " ":
        return None
    return Card(RANKS.index(rank.upper().replace("10", "T")) + 1, suit.upper().translate(SIGNS))


def _word_at(text: str, match: re.Match[str]) -> str:
    """The whole word, since the start of "ashes" reads as a card."""
    return re.split(f"[{GAPS}{BARS}]", text[: match.end()])[-1]
