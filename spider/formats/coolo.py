"""The `.game` files of coolo/spider, a solver: sixteen labelled lines."""

import re
from collections.abc import Iterator

from spider.cards import KING, Card
from spider.errors import quote
from spider.formats.assemble import assemble, in_suit_order
from spider.formats.lines import DECORATION, MARGIN, written_lines
from spider.formats.piles import ALL_CARDS, BARS, Pile, has_cards, in_rows, read_pile, turned_down
from spider.formats.places import BadDeal, Place, some_of
from spider.moves import COLUMNS
from spider.partial import AnyPosition, Cards
from spider.text import _, ngettext

_PLAYS = [f"Play{n}" for n in range(COLUMNS)]
_DEALS = [f"Deal{n}" for n in range(5)]
_LABELS = [*_PLAYS, *_DEALS, "Off"]
_LABEL = r"(?i)(play *+[0-9]{1,2}|deal *+[0-9]{1,2}|off) *+:"
_RUN = r" ?\.{2,3} ?"
_ITEM = rf'([{BARS}] ?)?([^ ,;".{BARS}]++)(?:{_RUN}[{BARS}]?([^ ,;".{BARS}]++))?'


def is_coolo(text: str) -> bool:
    lines = re.finditer(r'(?im)^[ >*•"-]*+play ?[0-9] ?:(.*)', text)
    return any(has_cards(line[1]) for line in lines) or len(re.findall(r"(?i)play[0-9]:", text)) > 2


def from_coolo(text: str) -> AnyPosition:
    lines = _by_label(text)
    if missing := [label for label in _LABELS if label not in lines]:
        problem = ngettext(
            "that coolo/spider game is cut short or damaged: the line {labels} is missing",
            "that coolo/spider game is cut short or damaged: the lines {labels} are missing",
            len(missing),
            labels=some_of([f"{label}:" for label in missing], 3),
        )
        raise BadDeal(problem)
    off = _pile(*lines["Off"])
    kings = [card for card in off.cards if card and card.rank == KING]
    if len(kings) != len(off.cards):
        raise BadDeal(_("“Off:” lists one king for each finished run"), off.place)
    return assemble(
        [_column(*lines[label]) for label in _PLAYS],
        [row for label in _DEALS for row in in_rows(_pile(*lines[label]))],
        finished=in_suit_order(kings),
    )


def _by_label(text: str) -> dict[str, tuple[Place, str]]:
    lines: dict[str, tuple[Place, str]] = {}
    for place, whole in written_lines(text):
        content = re.sub(MARGIN, "", whole.partition("#")[0]).rstrip()
        found = re.match(_LABEL, content)
        label = found[1].replace(" ", "").title() if found else ""
        if label in lines:
            raise BadDeal(_("{field} is given twice", field=quote(label)), place)
        if found and label in _LABELS:
            lines[label] = place, content[found.end() :]
        elif lines and has_cards(content) and not re.fullmatch(DECORATION, content):
            problem = _("each line of a coolo/spider game starts with Play0–9, Deal0–4 or Off")
            raise BadDeal(problem, place)
    return lines


def _column(place: Place, text: str) -> Pile:
    cards = list(_cards(place, text))
    # Nobody knows a card that is unknown, bar or no bar, so it cannot be showing.
    sides = [barred or card is None for card, barred in cards]
    return turned_down(place, [card for card, _barred in cards], sides)


def _pile(place: Place, text: str) -> Pile:
    return Pile(place, tuple(card for card, _barred in _cards(place, text)))


def _cards(place: Place, text: str) -> Iterator[tuple[Card | None, bool]]:
    """Each card, and whether a bar goes before it."""
    for number, item in enumerate(re.finditer(_ITEM, text)):
        if number == ALL_CARDS:
            raise BadDeal(_("more than the 104 cards of a whole game"), place)
        cards = read_pile(item[2], place).cards
        if item[3]:
            cards = _run(cards + read_pile(item[3], place).cards, item[0], place)
        yield from ((card, bool(item[1])) for card in cards)


def _run(ends: Cards, written: str, place: Place) -> Cards:
    match ends:
        case (Card(high, suit), Card(low, same)) if high >= low and suit == same:
            return tuple(Card(rank, suit) for rank in range(high, low - 1, -1))
    problem = _("{text} is not a run: one goes down in one suit, like 7S..4S", text=quote(written))
    raise BadDeal(problem, place, culprit=written)
