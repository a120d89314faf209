"""A small table to choose a column from, and that column's cards to choose one from."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from spider.cards import RANK_INDICES, Card
from spider.moves import COLUMNS
from spider.table import Column
from spider.text import _
from ui.board.speech import describe_column
from ui.kit.markup import Child, Node, el

ARROWS = {"ArrowLeft": -1, "ArrowRight": +1}


def small_table(
    columns: Sequence[Column],
    chosen: int | None,
    choose: Callable[[int], object],
    lit: Collection[int] = (),
) -> Node:
    buttons = [
        el(
            "button",
            el("b", str(column.down) if column.down else None),
            el(
                "span", el("span", [el("i", _rank(card), class_=_suit(card)) for card in column.up])
            ),
            el("small", str(index + 1)),
            type="button",
            class_="lit" if index in lit else None,
            aria_label=describe_column(index, column),
            aria_pressed=str(index == chosen).lower(),
            on_click=partial(choose, index),
        )
        for index, column in enumerate(columns)
    ]
    return el("div", buttons, class_="small-table", role="group", aria_label=_("Columns"))


def card_row(cards: Child, *after: Child) -> Node:
    return el("div", el("div", el("div", cards)), after, class_="card-row")


def card_button(
    card: Card, chosen: bool, choose: Callable[[], object], look: str = "", name: str = ""
) -> Node:
    return el(
        "button",
        _rank(card),
        type="button",
        class_=f"{_suit(card)} {look}".strip(),
        aria_label=name or card.name,
        aria_pressed=str(chosen).lower(),
        on_click=choose,
    )


def beside(column: int, step: int) -> int:
    return (column + step) % COLUMNS


def _rank(card: Card) -> str:
    return RANK_INDICES[card.rank - 1]


def _suit(card: Card) -> str:
    return f"suit-{card.suit}"
