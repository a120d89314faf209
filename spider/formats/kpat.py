"""KPat's saved games: a history in XML, of which each state lists the cards that moved."""

from collections.abc import Iterator
from dataclasses import dataclass

from spider.cards import KING, PACKS, RUNS_TO_WIN, Card, whole_suit
from spider.errors import BadInput, quote
from spider.formats import other_games
from spider.formats.assemble import assemble, in_suit_order
from spider.formats.piles import ALL_CARDS, Pile, in_rows, turned_down
from spider.formats.places import BadDeal, Place
from spider.formats.xml_tree import Element
from spider.moves import COLUMNS
from spider.partial import AnyPosition
from spider.text import _

_STACKS = [f"stack{n}" for n in range(COLUMNS)]
_REDEALS = [f"redeals{n}" for n in range(5)]
_LEGS = [f"legs{n}" for n in range(RUNS_TO_WIN)]
_RANKS = "ace two three four five six seven eight nine ten jack queen king"
_CARDS = {
    f"{rank} {suit}": Card(number, suit[0].upper())
    for number, rank in enumerate(_RANKS.split(), 1)
    for suit in ("spades", "hearts", "diamonds", "clubs")
}
_SUIT_COUNTS = {str(count): count for count in PACKS}


@dataclass(eq=False, slots=True)
class _Tracked:
    card: Card
    pile: list["_Tracked"]
    face_down: bool = True


def from_kpat(root: Element) -> AnyPosition:
    game, options = root.attributes.get("game-type", ""), root.attributes.get("game-type-options")
    if game != "spider":
        name = quote(game.title().replace("Freecell", "FreeCell"))
        # Translators: {game} is a game's English name, such as Klondike.
        raise BadInput(_("that is a saved game of {game} in KPat, not of Spider", game=name))
    if options == "3":
        raise other_games.three_suits()
    piles = _replay(root)
    kings = [each.card for name in _LEGS for each in piles[name] if each.card.rank == KING]
    for name in _STACKS:
        kings += _take_off_runs(piles[name])
    redeals = [tuple(each.card for each in reversed(piles[name])) for name in _REDEALS]
    stock = [Pile(Place("stock row", n), row) for n, row in enumerate(filter(None, redeals), 1)]
    return assemble(
        [_column(piles[name], Place("column", n)) for n, name in enumerate(_STACKS, 1)],
        [row for pile in stock for row in in_rows(pile)],
        _SUIT_COUNTS.get(options or ""),
        in_suit_order(kings),
        deal_on_empty=True,
    )


def _replay(root: Element) -> dict[str, list[_Tracked]]:
    piles: dict[str, list[_Tracked]] = {name: [] for name in (*_STACKS, *_REDEALS, *_LEGS)}
    tracked: dict[str, _Tracked] = {}
    for move in _moves_played(root):
        name, position = move.attributes.get("pile", ""), move.attributes.get("position", "")
        if name not in piles or position not in map(str, range(len(piles[name]) + 1)):
            where = quote(f"{name} {position}")
            raise BadDeal(_("{text} stands for no place on the table", text=where))
        for index, element in enumerate(move.find_all("card"), int(position)):
            said = element.attributes
            words, identity = f"{said.get('rank')} {said.get('suit')}", said.get("id", "")
            if words not in _CARDS:
                raise BadDeal(_("{text} stands for no card", text=quote(words)))
            each = tracked.setdefault(identity.lstrip("0"), _Tracked(_CARDS[words], []))
            if each.card != _CARDS[words]:
                raise BadDeal(_("two different cards have the id {text}", text=quote(identity)))
            if len(tracked) > ALL_CARDS:
                raise BadDeal(_("more than the 104 cards of a whole game"))
            if each in each.pile:
                each.pile.remove(each)
            each.pile = piles[name]
            each.pile.insert(index, each)
            each.face_down = said["turn"] != "face-up" if "turn" in said else each.face_down
    return piles


def _moves_played(root: Element) -> Iterator[Element]:
    """The states after the current one were undone."""
    for state in root.find_all("state"):
        yield from state.find_all("move")
        if state.attributes.get("current") == "true":
            return


def _take_off_runs(column: list[_Tracked]) -> Iterator[Card]:
    """The king of each. In KPat's demo, a whole run lies on the table until the next move."""
    while column and not any(each.face_down for each in column[-KING:]):
        run = [each.card for each in reversed(column[-KING:])]
        if tuple(run) != whole_suit(run[0].suit):
            return
        del column[-KING:]
        if column:
            column[-1].face_down = False
        yield run[-1]


def _column(pile: list[_Tracked], place: Place) -> Pile:
    return turned_down(place, [each.card for each in pile], [each.face_down for each in pile])
