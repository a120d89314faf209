"""Cards as people write them, gathered in piles that remember where they were written."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from spider.cards import KING, RANKS, RUNS_TO_WIN, SUITS, Card
from spider.errors import quote
from spider.formats.places import BadDeal, Place
from spider.moves import COLUMNS
from spider.text import _, ngettext

_ALL_CARDS = RUNS_TO_WIN * KING
SIGNS = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH")
_RANK, _SIGN = "(10|[2-9ATJQK])", "[♠♥♦♣♤♡♢♧❤]"
_CARD = f"{_RANK} *+([SHDC]|{_SIGN})|({_SIGN}){_RANK}|([\U0001f0a1-\U0001f0de])"
GAPS = r"""\s,;./*`"'“”‘’\[\]\-‐‒–—−"""
_BARS = "|¦│"
_WORD = f"[^{GAPS}{_BARS}]+"
_TOKEN = f"(?i){_CARD}|([{_BARS}])|{_WORD}"
_MASK = r"(?i)##|\?\??|xx"
_HALF_A_CARD = rf"(?i){_RANK}|[0-9]{{1,2}}[A-Z]"
_NOTHING = r"(?i)\(?(empty|none)\)?"
_PICTURE_RANKS = " A23456789TJ QK "  # Unicode has a knight between the jack and the queen


class Pile(NamedTuple):
    place: Place
    cards: tuple[Card, ...]
    down: int | None = None  # None if it does not say


def read_pile(text: str, place: Place) -> Pile:
    """Cards with any gaps or none, and perhaps a bar after the face-down ones."""
    cards: list[Card] = []
    down = None
    for match in re.finditer(_TOKEN, text):
        if card := _card(match):
            cards.append(card)
            if len(cards) > _ALL_CARDS:
                raise BadDeal(_("more than the 104 cards of a whole game"), place)
        elif match[6]:
            if down is not None:
                problem = _("a column has only one |, after its face-down cards")
                raise BadDeal(problem, place, culprit=match[6])
            down = len(cards)
        elif re.fullmatch(_MASK, match[0]):
            raise masked(match[0], place)
        elif not re.fullmatch(_NOTHING, match[0]):
            word = _word_at(text, match)
            problem = _(
                "{text} is not a card: write a rank and a suit, like 7S or TH", text=quote(word)
            )
            raise BadDeal(problem, place, culprit=word)
    return Pile(place, tuple(cards), down)


def masked(mask: str, place: Place) -> BadDeal:
    problem = _(
        "some cards are hidden as {text}, and a deal can be played only if every card is known",
        text=mask,
    )
    return BadDeal(problem, place, culprit=mask)


def find_cards(text: str) -> Iterator[tuple[Card, re.Match[str]]]:
    return ((card, match) for match in re.finditer(_TOKEN, text) if (card := _card(match)))


def has_cards(text: str) -> bool:
    """Whether text was meant as cards, mistakes and all, more than as words."""
    tokens = list(islice(re.finditer(_TOKEN, text), _ALL_CARDS))
    near = (_MASK, _HALF_A_CARD)
    meant = sum(bool(t.lastindex or any(re.fullmatch(n, t[0]) for n in near)) for t in tokens)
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
    return re.split(f"[{GAPS}{_BARS}]", text[: match.end()])[-1]
