"""The sprite: every drawing once, for the page to refer to. Made when the site is built."""

from collections.abc import Iterator

from spider.cards import ACE, SUITS, Card, whole_suit
from spider.play.settings import CardBack, Felt
from ui.art import courts, emblem
from ui.art.backs import card_back
from ui.art.cards import ASPECT, COURT_RANKS, UNITS, back_name, print_for, rank_index
from ui.art.icon_shapes import ICONS
from ui.art.pips import pips, sign
from ui.art.weaves import weave
from ui.kit.markup import Child, Node, el

_X, _Y = UNITS / 2, UNITS * ASPECT / 2
_UPSIDE_DOWN = f"rotate(180 {_X:g} {_Y:g})"


def draw_sprite() -> Node:
    drawings = [
        *(el("path", id=f"icon-{name}", d=data) for name, data in ICONS.items()),
        *(_back(design, small) for design in CardBack for small in (False, True)),
        *(el("path", id=f"weave-{felt}", d=str(weave(felt))) for felt in Felt),
        *(drawing for suit in SUITS for drawing in _suit_drawings(suit)),
        # Figures of one rank have much in common, and compress best side by side.
        *(part for rank in COURT_RANKS for suit in SUITS for part in _court(Card(rank, suit))),
    ]
    # Not `hidden`: some browsers draw nothing from a sprite that is not displayed.
    return el("svg", el("defs", drawings), class_="sprite", width=0, height=0, aria_hidden="true")


def _back(design: CardBack, small: bool) -> Node:
    parts = card_back(design, _X, _Y, small=small)
    return el("g", parts, id=back_name(design, small=small), class_=f"back-{design}")


def _suit_drawings(suit: str) -> Iterator[Node]:
    yield el("path", id=f"suit-{suit}", d=str(sign(suit, _X, _X, UNITS)))
    yield el("path", id=f"pip-{suit}", d=str(sign(suit, _X, 93, 70)))
    yield from map(_full_face, whole_suit(suit))


def _court(card: Card) -> Iterator[Node]:
    head = el("use", href=f"#head-{card}")
    yield el("g", courts.portrait(card), id=f"head-{card}")
    yield el("g", courts.figure(card, head), id=f"figure-{card}")
    yield el("g", courts.bust(card, head), id=f"bust-{card}")


def _full_face(card: Card) -> Node:
    """All but the upper rank, which each card on the table has as text of its own."""
    x = 40.5 if card.rank == 10 else 34.5
    signs = sign(card.suit, x, 14.9, 15)
    signs += signs.at(2 * _X, 2 * _Y, turn=180)
    picture: Child = None
    if card.rank in COURT_RANKS:
        half = f"#figure-{card}"
        halves = el("use", href=half), el("use", href=half, transform=_UPSIDE_DOWN)
        picture = [courts.panel(), halves, courts.sash()]
    elif card == (ACE, "S"):
        picture = _centred(emblem.ace_of_spades())
    elif card.rank == ACE:
        picture = _centred(emblem.wreath())
        signs += sign(card.suit, _X, _Y + (2 if card.suit == "H" else 0), 46)
    else:
        signs += pips(card.rank, card.suit).at(_X, _Y)
    lower_rank = el("g", rank_index(card, UNITS, print_for(UNITS)), transform=_UPSIDE_DOWN)
    return el("g", picture, signs.painted(""), lower_rank, id=f"face-{card}")


def _centred(drawing: Child) -> Node:
    return el("g", drawing, transform=f"translate({_X:g} {_Y:g})")
