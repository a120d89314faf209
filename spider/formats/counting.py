"""Counting a deal's cards: which pack they are from, and what is too many or missing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, product
from typing import TypeAlias

from spider.cards import KING, RUNS_TO_WIN, SUITS, Card, whole_suit
from spider.formats.piles import ALL_CARDS, Pile
from spider.formats.places import BadDeal, Unclear, some_of
from spider.moves import COLUMNS
from spider.partial import Cards
from spider.text import _, ngettext

Suits: TypeAlias = int | str  # how many, or their letters

# Where the cards leave a choice, the earlier one is taken.
_SUITS_IN_PLAY = ("S", "H", "D", "C", "SH", "HC", "SD", "SC", "HD", "DC", SUITS)
_MOST_SLIPS = 6
_USUAL_ROWS = 5


def cards_of(sets: str) -> Counter[Card]:
    """`sets` has a suit letter for each set from ace to king."""
    return Counter(card for suit in sets for card in whole_suit(suit))


def known_cards(piles: Iterable[Cards]) -> Counter[Card]:
    return Counter(card for cards in piles for card in cards if card)


def best_pack(held: Counter[Card], suits: Suits | None) -> str:
    """The pack of fewest suits that holds the cards; failing that, the one that comes nearest."""
    packs = [
        "".join(suit * (RUNS_TO_WIN // len(used)) for suit in used)
        for used in _SUITS_IN_PLAY
        if suits in (None, len(used)) or set(used) == set(str(suits))
    ]
    return min(
        packs, key=lambda pack: sum(max(0, n - pack.count(card.suit)) for card, n in held.items())
    )


def check_cards(piles: Sequence[Pile], pack: str) -> None:
    """The piles, columns first, must hold whole sets of the pack."""
    held = known_cards(pile.cards for pile in piles)
    whole, rows = cards_of(pack), len(piles) - COLUMNS
    # As many sets of each suit as its commonest card asks for.
    fewest = whole & cards_of(
        "".join(suit * max(held[card] for card in whole_suit(suit)) for suit in SUITS)
    )
    if held == fewest:
        return
    counts = product(*(range(pack.count(suit), -1, -1) for suit in SUITS))
    choices = [cards_of("".join(map(str.__mul__, SUITS, each))) for each in counts]
    meant = min(choices, key=lambda cards: _slips(held, cards, rows))
    sure = _slips(held, meant, rows) <= _MOST_SLIPS or _copied(piles, held - meant)
    if not sure:
        meant = fewest
    missing = list((meant - held).elements())
    if extra := held - meant:
        raise _too_many(piles, extra, meant, pack, missing)
    cards = some_of([card.label for card in missing], _MOST_SLIPS)
    if _rows_left_out(held, meant, rows):
        problem = ngettext(
            "{n} card is missing, so part of the stock seems to be left out: {cards}",
            "{n} cards are missing, so part of the stock seems to be left out: {cards}",
            len(missing),
            cards=cards,
        )
    elif sure or meant == whole:
        problem = ngettext(
            "{cards} is missing (cards may be absent only as whole runs, king to ace)",
            "{n} cards are missing: {cards} (cards may be absent only as whole runs, king to ace)",
            len(missing),
            cards=cards,
        )
    else:
        problem = ngettext(
            "at least {n} card is missing: {cards} (cards may be absent only as whole runs)",
            "at least {n} cards are missing: {cards} (cards may be absent only as whole runs)",
            len(missing),
            cards=cards,
        )
    raise BadDeal(problem)


def finished_runs(piles: Sequence[Pile], pack: str, said: str | None) -> str:
    """For piles with unknown cards: the suits of the absent runs, as said or as they must be."""
    count = sum(len(pile.cards) for pile in piles)
    runs, odd = divmod(ALL_CARDS - count, KING)
    if odd or runs < 0:
        problem = ngettext(
            "there is {n} card, known or not, and a game has 104, less 13 for each finished run",
            "there are {n} cards, known or not, and a game has 104, less 13 for each finished run",
            count,
        )
        raise BadDeal(problem)
    if said is not None and (len(said) != runs or not Counter(said) <= Counter(pack)):
        raise other_runs_absent()
    held, whole = known_cards(pile.cards for pile in piles), cards_of(pack)
    every = ("".join(suits) for suits in combinations(sorted(pack, key=SUITS.index), runs))
    choices = list(dict.fromkeys(every)) if said is None else [said]
    extras = {choice: held - (whole - cards_of(choice)) for choice in choices}
    best = min(choices, key=lambda choice: extras[choice].total())
    if extras[best]:
        raise _too_many(piles, extras[best], whole - cards_of(best), pack, [])
    if sum(not extra for extra in extras.values()) > 1:
        raise Unclear(
            # Translators: leave "finished: SH" and "finished_suits" as they are.
            _(
                "the suits of the finished runs are not given (“finished: SH” in text, "
                "“finished_suits” in JSON)"
            )
        )
    return best


def other_runs_absent() -> BadDeal:
    return BadDeal(_("the finished runs given are not the ones that are absent from the cards"))


def out_of_suit(card: Card, pack: str) -> str:
    # Translators: {n} is 1, 2 or 4.
    return ngettext(
        "{card} does not belong in this game of one suit",
        "{card} does not belong in this game of {n} suits",
        len(set(pack)),
        card=card.label,
    )


def _slips(held: Counter[Card], meant: Counter[Card], rows: int) -> int:
    """How much must have gone wrong, if these were the cards that were meant."""
    if left_out := _rows_left_out(held, meant, rows):
        return 1 + left_out
    return (held - meant).total() + (meant - held).total()


def _rows_left_out(held: Counter[Card], meant: Counter[Card], rows: int) -> int:
    lacking, rest = divmod((meant - held).total(), COLUMNS)
    return lacking if held <= meant and not rest and rows + lacking <= _USUAL_ROWS else 0


def _copied(piles: Sequence[Pile], extra: Counter[Card]) -> list[Pile]:
    """The piles that are the same as another, and hold every card that is too many."""
    copies = Counter(pile.cards for pile in piles)
    twins = [
        pile for pile in piles if copies[pile.cards] > 1 and extra <= known_cards([pile.cards])
    ]
    return twins if extra.total() > 1 else []


def _too_many(
    piles: Sequence[Pile], extra: Counter[Card], meant: Counter[Card], pack: str, lack: list[Card]
) -> BadDeal:
    if twins := _copied(piles, extra):
        return BadDeal(_("the same cards are written twice"), *(pile.place for pile in twins))
    card = max(extra, key=lambda card: (card.suit not in pack, extra[card]))
    problem = _one_more(card, meant[card]) if card.suit in pack else out_of_suit(card, pack)
    if 0 < len(lack) <= _MOST_SLIPS:
        cards = some_of([card.label for card in lack], _MOST_SLIPS)
        # Translators: {cards} is a list such as "7♠, 8♥".
        missing = ngettext("{cards} is missing", "{cards} are missing", len(lack), cards=cards)
        # Translators: such as "a ninth 7♠, and 8♥ is missing".
        problem = _("{problem}, and {other_problem}", problem=problem, other_problem=missing)
    # Any one of its copies may be the slip.
    return BadDeal(problem, *(pile.place for pile in piles if card in pile.cards), culprit=card)


def _one_more(card: Card, allowed: int) -> str:
    return (
        # Translators: a card that should not be there. The next ones name a copy too many: "line 4:
        # a ninth 7♠".
        _("a stray {card}", card=card.label),
        _("a second {card}", card=card.label),
        _("a third {card}", card=card.label),
        _("a fourth {card}", card=card.label),
        _("a fifth {card}", card=card.label),
        _("a sixth {card}", card=card.label),
        _("a seventh {card}", card=card.label),
        _("an eighth {card}", card=card.label),
        _("a ninth {card}", card=card.label),
    )[allowed]
