"""From piles of cards to a position, or to the reason why no game could hold them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from spider.cards import KING, PACKS, RUNS_TO_WIN, SUITS, Card, whole_suit
from spider.errors import BadInput
from spider.formats.piles import Pile, at
from spider.moves import COLUMNS
from spider.position import Position, lay_out
from spider.table import Column
from spider.text import _, ngettext

# Where the cards leave a choice, the earlier one is taken.
_SUITS_IN_PLAY = ("S", "H", "D", "C", "SH", "HC", "SD", "SC", "HD", "DC", SUITS)
_MOST_NAMED = 6


def assemble(
    columns: Sequence[Pile], stock: Sequence[Pile], suits: int | None, finished: str | None
) -> Position:
    """`finished` is the suit of each absent run, in order. It and `suits` can be worked out."""
    if len(columns) != COLUMNS:
        raise BadInput(
            ngettext(
                "there is only {n} column, and a deal has ten (an empty one counts: in text, "
                "write - for it)",
                "there are {n} columns, and a deal has ten (an empty one counts: in text, write "
                "- for it)",
                len(columns),
            )
        )
    piles = (*columns, *stock)
    held = Counter(card for pile in piles for card in pile.cards)
    pack = _best_pack(held + Counter(c for suit in finished or "" for c in whole_suit(suit)), suits)
    _check_cards(piles, held, pack)
    for column in columns:
        _check_column(column)
    position = lay_out(
        [column.cards for column in columns],
        [column.down or 0 for column in columns],
        [row.cards for row in stock],
        pack,
    )
    if finished is None:
        return position
    if sorted(finished) != sorted(position.table.finished):
        raise BadInput(_("the finished runs given are not the ones that are absent from the cards"))
    return replace(position, table=replace(position.table, finished=finished))


def unsaid(position: Position) -> tuple[int | None, str | None]:
    """The suit count and the finished runs, each only if the cards alone would suggest another."""
    table = position.table
    held = Counter(card for cards in (*position.columns, *position.stock) for card in cards)
    suits = None if len(set(_best_pack(held, None))) == table.suits else table.suits
    in_order = table.finished == "".join(sorted(table.finished, key=SUITS.index))
    return suits, None if in_order and _best_pack(held, suits) == table.pack else table.finished


def _best_pack(held: Counter[Card], suits: int | None) -> str:
    """The pack of fewest suits that holds the cards; failing that, the one that comes nearest."""
    packs = [
        "".join(suit * (RUNS_TO_WIN // len(used)) for suit in used)
        for used in _SUITS_IN_PLAY
        if len(used) in (PACKS if suits is None else (suits,))
    ]
    return min(
        packs, key=lambda pack: sum(max(0, n - pack.count(card.suit)) for card, n in held.items())
    )


def _check_cards(piles: Sequence[Pile], held: Counter[Card], pack: str) -> None:
    # The middle count of a suit's ranks is how many sets were meant, whatever the slips.
    sets = {
        suit: min(pack.count(suit), sorted(held[card] for card in whole_suit(suit))[KING // 2])
        for suit in SUITS
    }
    meant = Counter({card: sets[suit] for suit in SUITS for card in whole_suit(suit)})
    if held == meant:
        return
    missing = list((meant - held).elements())
    seen: Counter[Card] = Counter()
    beyond_pack = any(count > pack.count(card.suit) for card, count in held.items())
    if not beyond_pack and len(missing) + (held - meant).total() > _MOST_NAMED:
        # Too many for slips: a line has been left out.
        most = {suit: max(held[card] for card in whole_suit(suit)) for suit in SUITS}
        meant = Counter({card: most[card.suit] for card in meant})
        missing = list((meant - held).elements())
    for pile in piles:
        for card in pile.cards:
            if seen[card] == (pack.count(card.suit) if beyond_pack else meant[card]):
                raise at(pile.place, _one_too_many(card, seen[card], pack, missing))
            seen[card] += 1
    raise BadInput(
        ngettext(
            "{cards} is missing (cards may be absent only as whole runs, king to ace)",
            "{n} cards are missing: {cards} (cards may be absent only as whole runs, king to ace)",
            len(missing),
            cards=_list(missing),
        )
    )


def _one_too_many(card: Card, before: int, pack: str, missing: list[Card]) -> str:
    if card.suit in pack:
        problem = (
            _("a stray {card}", card=card.label),
            _("a second {card}", card=card.label),
            _("a third {card}", card=card.label),
            _("a fourth {card}", card=card.label),
            _("a fifth {card}", card=card.label),
            _("a sixth {card}", card=card.label),
            _("a seventh {card}", card=card.label),
            _("an eighth {card}", card=card.label),
            _("a ninth {card}", card=card.label),
        )[before]
    else:
        problem = ngettext(
            "{card} does not belong in this game of one suit",
            "{card} does not belong in this game of {n} suits",
            len(set(pack)),
            card=card.label,
        )
    if not 0 < len(missing) <= _MOST_NAMED:
        return problem
    return ngettext(
        "{problem}, and {cards} is missing",
        "{problem}, and {cards} are missing",
        len(missing),
        problem=problem,
        cards=_list(missing),
    )


def _list(cards: list[Card]) -> str:
    named = ", ".join(card.label for card in cards[:_MOST_NAMED])
    return named if len(cards) <= _MOST_NAMED else _("{cards}, …", cards=named)


def _check_column(column: Pile) -> None:
    height, down = len(column.cards), column.down or 0
    if down > height:
        raise at(
            column.place,
            ngettext(
                "{down} face down, but there is only {n} card",
                "{down} face down, but there are only {n} cards",
                height,
                down=down,
            ),
        )
    if down == height > 0:
        raise at(column.place, _("the top card of a column must be face up"))
    if Column(down, column.cards[down:]).movable == KING:
        raise at(column.place, _("a whole run from king to ace would have left the table"))
