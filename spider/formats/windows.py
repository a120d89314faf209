"""The saved games of Windows 7's Spider Solitaire: a header, a picture, then XML."""

from spider.cards import KING, Card
from spider.errors import BadInput, quote
from spider.formats.assemble import assemble, in_suit_order
from spider.formats.piles import Pile, in_rows, turned_down
from spider.formats.places import BadDeal, Place
from spider.formats.xml_tree import Element
from spider.moves import COLUMNS
from spider.partial import AnyPosition
from spider.text import _

SIGNATURE = b"RGMH"  # of every game that came with Windows 7
_HEADER_SIZE, _PICTURE_SIZE = slice(8, 12), slice(20, 24)
_GAME_NAME_AT = 40
_COUNT_BYTES = 4  # between the picture and the XML
_COLUMNS = [f"Stack{number}" for number in range(1, COLUMNS + 1)]
_CARDS = {
    str(KING * row + place): Card(rank, suit)
    for row, suit in enumerate("CDSH")
    for place, rank in enumerate((*range(2, KING + 1), 1))
}


def xml_in(data: bytes) -> str:
    start = _number(data[_HEADER_SIZE]) + _number(data[_PICTURE_SIZE]) + _COUNT_BYTES
    return data[start:].decode("utf-16-le", "ignore").removeprefix("\ufeff")


def check_game_name(data: bytes) -> None:
    """For a file that cannot be read. The name is translated, but the file's own is there too."""
    names = data[_GAME_NAME_AT : _number(data[_HEADER_SIZE])].decode("utf-16-le", "ignore")
    name, ended, _rest = names.partition("\0")
    if name and ended and "spider" not in names.lower():
        raise BadInput(
            _("that is a saved game of {game} for Windows, not of Spider", game=quote(name))
        )


def from_windows(root: Element) -> AnyPosition:
    stacks = root.find_all("CardTable/CardStacks/CardStack")
    if sorted(stack.text_of("Name") for stack in stacks) != sorted([*_COLUMNS, "Deck", "Complete"]):
        raise BadInput(
            _("that Windows saved game lacks Spider’s twelve piles: it is another game, or damaged")
        )
    piles = {stack.text_of("Name"): stack.find_all("Cards/Card") for stack in stacks}
    stock = tuple(map(_card, reversed(piles["Deck"])))
    return assemble(
        [_column(piles[name], Place("column", n)) for n, name in enumerate(_COLUMNS, 1)],
        in_rows(Pile(Place("stock"), stock)),
        finished=in_suit_order(card for card in map(_card, piles["Complete"]) if card.rank == KING),
    )


def _column(cards: list[Element], place: Place) -> Pile:
    sides = [card.text_of("FaceUp").lower() for card in cards]
    if not set(sides) <= {"true", "false"}:
        raise BadDeal(_("a card is neither face up nor face down"), place)
    return turned_down(place, list(map(_card, cards)), [side == "false" for side in sides])


def _card(card: Element) -> Card:
    if (number := card.text_of("Type")) not in _CARDS:
        raise BadDeal(_("{text} stands for no card", text=quote(f"Type {number}")))
    return _CARDS[number]


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")
