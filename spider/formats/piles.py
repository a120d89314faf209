"""Cards as people write them, gathered in piles that remember where they were written."""

import re
from itertools import islice
from typing import NamedTuple

from spider.cards import KING, RANKS, RUNS_TO_WIN, SUITS, Card
from spider.errors import BadInput, quote
from spider.moves import COLUMNS
from spider.text import _, ngettext

_ALL_CARDS = RUNS_TO_WIN * KING
_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH")
_RANK, _SIGN = "(10|[2-9ATJQK])", "[♠♥♦♣♤♡♢♧❤]"
_CARD = f"{_RANK} *+([SHDC]|{_SIGN})|({_SIGN}){_RANK}|([\U0001f0a1-\U0001f0de])"
_GAPS = r"""\s,;./*`"'“”‘’\[\]\-‐‒–—−"""
_BARS = "|¦│"
_WORD = f"[^{_GAPS}{_BARS}]+"
_TOKEN = f"(?i){_CARD}|([{_BARS}])|{_WORD}"
_MASK = r"(?i)##|\?\??|xx"
_NOTHING = r"(?i)\(?(empty|none)\)?"
_PICTURE_RANKS = " A23456789TJ QK "  # Unicode has a knight between the jack and the queen


class Pile(NamedTuple):
    place: str  # "line 4" or "column 2"
    cards: tuple[Card, ...]
    down: int | None = None  # None if it does not say


def line(number: int) -> str:
    return _("line {number}", number=number)


def at(place: str, problem: str) -> BadInput:
    return BadInput(_("{place}: {problem}", place=place, problem=problem))


def read_pile(text: str, place: str) -> Pile:
    """Cards with any gaps or none, and perhaps a bar after the face-down ones."""
    cards: list[Card] = []
    down = None
    for match in re.finditer(_TOKEN, text):
        if card := _card(match):
            cards.append(card)
            if len(cards) > _ALL_CARDS:
                raise at(place, _("more than the 104 cards of a whole game"))
        elif match[6]:
            if down is not None:
                raise at(place, _("a column has only one |, after its face-down cards"))
            down = len(cards)
        elif re.fullmatch(_MASK, match[0]):
            raise at(
                place,
                _(
                    "some cards are hidden as {text}, and a deal can be played only if every card "
                    "is known",
                    text=match[0],
                ),
            )
        elif not re.fullmatch(_NOTHING, match[0]):
            raise at(
                place,
                _(
                    "{text} is not a card: write a rank and a suit, like 7S or TH",
                    text=quote(_word_at(text, match)),
                ),
            )
    return Pile(place, tuple(cards), down)


def has_cards(text: str) -> bool:
    """Whether text was meant as cards, mistakes and all, more than as words."""
    tokens = list(islice(re.finditer(_TOKEN, text), _ALL_CARDS))
    meant = sum(bool(match.lastindex or re.fullmatch(_MASK, match[0])) for match in tokens)
    return 2 * meant > len(tokens) or any(match[6] for match in tokens)


def in_rows(pile: Pile) -> list[Pile]:
    """Part of the stock, as rows of ten."""
    if pile.down is not None:
        raise at(pile.place, _("the stock has no |"))
    if len(pile.cards) % COLUMNS:
        raise at(
            pile.place,
            ngettext(
                "{n} card, but the stock is dealt in rows of ten",
                "{n} cards, but the stock is dealt in rows of ten",
                len(pile.cards),
            ),
        )
    starts = range(0, len(pile.cards), COLUMNS)
    return [Pile(pile.place, pile.cards[start : start + COLUMNS]) for start in starts]


def read_suit_count(value: object, place: str) -> int:
    for count, name in ((1, "one"), (2, "two"), (4, "four")):
        written = isinstance(value, str) and value.strip(" ,;").lower() in (str(count), name)
        if written or (value == count and value is not True):
            return count
    raise at(place, _("a game has 1, 2 or 4 suits"))


def read_finished(value: object, place: str) -> str:
    if isinstance(value, str):
        suits = re.sub(f"[{_GAPS}]", "", value).upper().translate(_SIGNS)
        if len(suits) <= RUNS_TO_WIN and set(suits) <= set(SUITS):
            return suits
    raise at(place, _("write a suit letter for each finished run, like SSH"))


def _card(match: re.Match[str]) -> Card | None:
    if match[5]:
        row, place = divmod(ord(match[5]) - 0x1F0A0, 16)
        rank, suit = _PICTURE_RANKS[place], SUITS[row]
    else:
        rank, suit = match[1] or match[4] or " ", match[2] or match[3] or ""
    if rank == " ":
        return None
    return Card(RANKS.index(rank.upper().replace("10", "T")) + 1, suit.upper().translate(_SIGNS))


def _word_at(text: str, match: re.Match[str]) -> str:
    """The whole word, since the start of "ashes" reads as a card."""
    return re.split(f"[{_GAPS}{_BARS}]", text[: match.end()])[-1]
