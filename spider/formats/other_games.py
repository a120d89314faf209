"""Telling a player what they have brought, when it is not a game that we play."""

import re
from collections import Counter
from collections.abc import Sequence

from spider.cards import KING, SUITS, Card
from spider.errors import BadInput
from spider.formats.counting import best_pack, cards_of, known_cards
from spider.formats.piles import Pile
from spider.formats.places import Unclear
from spider.text import _

# PNG, JPEG, GIF, WebP, BMP, TIFF, and a phone's HEIC or AVIF.
_PICTURE = (
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*"
    rb"|....ftyp(?:hei[cx]|mif1|avif)"
)
_KLONDIKE = [1, 2, 3, 4, 5, 6, 7]  # the heights of its columns
_FREECELL_COLUMNS = 8


def check_kind_of_file(data: bytes) -> None:
    if re.match(_PICTURE, data):
        raise picture()
    if data.startswith(b"%PDF-"):
        raise BadInput(_("that is a PDF document: save the deal as plain text or JSON"))
    if data.startswith((b"PK\3\4", b"7z\xbc\xaf", b"\x1f\x8b")):
        raise BadInput(
            _("that is an archive or an office document: unpack it, or save it as plain text")
        )


def check_layout(columns: Sequence[Pile]) -> None:
    cards = known_cards(column.cards for column in columns)
    if [len(column.cards) for column in columns] == _KLONDIKE and cards <= cards_of(SUITS):
        raise _laid_out_for("Klondike")
    if len(columns) == _FREECELL_COLUMNS and cards == cards_of(SUITS):
        raise _laid_out_for("FreeCell")


def check_suits(held: Counter[Card]) -> None:
    """Three suits that fit no pack, by more than a few slips of the pen could explain."""
    by_suit = Counter(card.suit for card in held.elements())
    extra = held - cards_of(best_pack(held, None))
    if len(by_suit) == 3 and min(*by_suit.values(), extra.total()) >= KING:
        raise three_suits()


def picture() -> Unclear:
    return Unclear(_("that is a picture, not a text file or a saved game"))


def three_suits() -> BadInput:
    return BadInput(_("that is a game of three suits, and only 1, 2 or 4 can be played here"))


def _laid_out_for(game: str) -> BadInput:
    return BadInput(_("that looks like a deal of {game}, not of Spider", game=game))
