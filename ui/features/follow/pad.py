"""Naming a card: by a key on the screen, or by typing its rank and suit."""

from collections.abc import Callable, Collection
from functools import partial

from spider.cards import ACE, RANK_INDICES, RANKS, SUITS, Card, whole_suit
from spider.text import _
from ui.kit.markup import Node, el

_TEN = 10
_RANK_KEYS = {letter: rank for rank, letter in enumerate(RANKS, 1)} | {"1": ACE, "0": _TEN}
_BETWEEN_CARDS = (" ", ",")


class Pad:
    """`choose` is called for a card that is used up too, so that the player can be told why not."""

    def __init__(self, choose: Callable[[Card], object]) -> None:
        self._choose = choose
        self._rank: int | None = None  # typed, and waiting for its suit
        self._after_a_card = False

    def view(
        self, pack: str, choices: Collection[Card], lit: Collection[Card] = (), sweeps: bool = False
    ) -> Node:
        suits = dict.fromkeys(pack)
        rows = [
            el(
                "div",
                [self._key(card, card in choices, card in lit) for card in whole_suit(suit)],
                class_=f"suit-{suit}",
            )
            for suit in suits
        ]
        look = f"pad of-{len(suits)}"
        return el("div", rows, class_=look, role="group", aria_label=_("Cards"), data_sweeps=sweeps)

    def press(self, key: str) -> bool:
        """Whether the key was part of a card, as in 7s, th or 10h."""
        letter, rank, after_a_card = key.upper(), self._rank, self._after_a_card
        if key == "Shift":
            return False
        self._rank, self._after_a_card = _RANK_KEYS.get(letter), False
        if rank and letter in {*SUITS}:
            self._after_a_card = True
            self._choose(Card(rank, letter))
            return True
        taken_back = bool(rank) and key == "Backspace"
        return bool(self._rank) or taken_back or (after_a_card and key in _BETWEEN_CARDS)

    def _key(self, card: Card, possible: bool, lit: bool) -> Node:
        return el(
            "button",
            RANK_INDICES[card.rank - 1],
            type="button",
            class_="lit" if lit or card.rank == self._rank else None,
            aria_label=card.name,
            aria_disabled=None if possible else "true",
            data_pick=str(card) if possible else None,
            data_repeats=True,
            on_click=partial(self._tap, card),
        )

    def _tap(self, card: Card) -> None:
        self._rank = None
        self._choose(card)


def how_to_type() -> str:
    # Translators: 7s and 10h are keys to type, and stay as they are.
    return _("Or type each card, like 7s or 10h.")


def none_left(card: Card) -> str:
    # Translators: every copy of a card, such as 7♠, is already somewhere else.
    return _("There is no {card} left.", card=card.label)
