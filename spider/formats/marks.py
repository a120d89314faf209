"""Finding a refusal's places in the text as it was typed, so that an editor can mark them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from spider.cards import Card
from spider.formats.decoding import tidy
from spider.formats.piles import find_cards
from spider.formats.places import BadDeal, Place
from spider.formats.solvitaire import PILES

Span: TypeAlias = tuple[int, int]  # start and end in the text

_QUOTES = "\"'“”‘’"
_PILE = rf"\[[^][]*+\]|[{_QUOTES}][^{_QUOTES}]*+[{_QUOTES}]"  # a list of cards, or a string of them


def marks(text: str, refusal: BadDeal) -> list[Span]:
    """The parts of the text that `read_deal(text)` blamed, in order."""
    # Tidied a character at a time, so that everything stays where it is.
    plain = text.translate({ord(c): (tidy(c) or " ")[0] for c in set(text)})
    found: list[Span] = []
    for place in refusal.places:
        if span := _line(text, place.number) if place.kind == "line" else _part(plain, place):
            found += list(_culprits(plain, span, refusal.culprit)) or [span]
    return sorted(set(found))


def _line(text: str, number: int) -> Span | None:
    lines = text.splitlines(keepends=True)
    if number > len(lines):
        return None
    start = sum(map(len, lines[: number - 1]))
    return start, start + len(lines[number - 1].rstrip())


def _part(plain: str, place: Place) -> Span | None:
    names = {"field": re.escape(place.field), "column": f"columns|{PILES}"}.get(place.kind, "stock")
    key = re.search(rf"(?i)\b({names})(?:[{_QUOTES}] *+:| *+:(?=\s*+\[))\s*+", plain)
    if key is None or place.kind == "field":
        return key.span(1) if key else None
    # The whole stock is one pile. Any other is inside the list that opens here.
    piles = re.compile(_PILE).finditer(plain, key.end() + (place.kind != "stock"))
    pile = next(islice(piles, max(0, place.number - 1), None), None)
    return pile.span() if pile else None


def _culprits(plain: str, span: Span, culprit: Card | str) -> Iterator[Span]:
    start, end = span
    part = plain[start:end]
    if isinstance(culprit, Card):
        uncommented = re.sub("#.*", lambda comment: " " * len(comment[0]), part)
        matches = [match for card, match in find_cards(uncommented) if card == culprit]
    elif culprit:
        matches = list(re.finditer(rf"(?<!\w){re.escape(culprit)}(?!\w)", part))
    else:
        matches = []
    return ((start + match.start(), start + match.end()) for match in matches)
