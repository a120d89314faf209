"""The bars above and below the board."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from spider.cards import KING, RANK_INDICES, RUNS_TO_WIN, SUITS, Card, suit_name, whole_suit
from spider.fair.counter import unseen
from spider.table import Table
from spider.text import _, ngettext, worded_cache
from ui.art.cards import ASPECT, back, face, suit_mark
from ui.kit.icons import icon
from ui.kit.markup import Node, el
from ui.kit.widgets import spoken

_SMALL_CARD = 36
_SMALL_HEIGHT = round(_SMALL_CARD * ASPECT, 1)
_STOCK_STEP = 5
_FULL_STOCK = 5


class Figures(NamedTuple):
    moves: int = 0
    undos: int = 0
    clock: str = "0:00"
    score: int = 0
    hide_clock_and_score: bool = False


class Tool(NamedTuple):
    name: str  # its id and its icon
    label: str
    act: Callable[[], object] | None = None
    look: str = ""


def top_bar(title: str, figures: Figures, finished: str, counter: Node | None = None) -> Node:
    hidden = figures.hide_clock_and_score
    stats = [
        _figure("moves", _("Moves"), str(figures.moves), hidden=False),
        _figure("undos", _("Undos"), str(figures.undos), hidden=False),
        _figure("clock", _("Time"), figures.clock, hidden),
        _figure("score", _("Score"), str(figures.score), hidden),
    ]
    return el(
        "header",
        _headings(title),
        el("dl", stats, class_="stats"),
        _foundations(finished),
        counter,
        id="top",
    )


@worded_cache(4)
def controls(
    tools: tuple[Tool, ...],
    deals_left: int,
    deal: Callable[[], object] | None = None,
    stock_look: str | None = None,
) -> Node:
    stock = _deal_button(deals_left, deal, stock_look)
    return el("nav", map(_tool_button, tools), stock, id="controls", aria_label=_("Controls"))


@worded_cache(16)
def _tool_button(tool: Tool) -> Node:
    return el(
        "button",
        icon(tool.name),
        el("span", tool.label),
        type="button",
        id=tool.name,
        class_=f"tool {tool.look}",
        on_click=tool.act,
    )


@worded_cache(8)
def _deal_button(deals_left: int, deal: Callable[[], object] | None, look: str | None) -> Node:
    return el(
        "button",
        _stock(deals_left),
        el(
            "span",
            str(deals_left),
            id="deals-left",
            class_=None if deals_left else "none",
            aria_hidden="true",
        ),
        type="button",
        id="deal",
        class_=look,
        aria_label=ngettext("Deal, {n} deal left", "Deal, {n} deals left", deals_left),
        title=_("Deal"),
        on_click=deal,
    )


@worded_cache(2)
def card_counter(table: Table) -> Node:
    counts = unseen(table)
    ranks = [el("th", rank, scope="col") for rank in RANK_INDICES]
    return el(
        "table",
        el("caption", _("Cards not yet seen"), class_="spoken"),
        el("thead", el("tr", el("th", spoken(_("Suit")), scope="col"), ranks)),
        el("tbody", [_counter_row(suit, counts) for suit in SUITS if suit in table.pack]),
        id="counter",
    )


def _counter_row(suit: str, counts: Mapping[Card, int]) -> Node:
    sign = el("svg", suit_mark(suit, 0, 0, 10), viewBox="0 0 10 10", aria_hidden="true")
    cells = [
        el("td", str(count), class_=None if count else "none")
        for count in (counts.get(card, 0) for card in whole_suit(suit))
    ]
    return el("tr", el("th", sign, spoken(suit_name(suit)), scope="row"), cells)


@worded_cache(2)
def _headings(title: str) -> tuple[Node, Node]:
    return el("h1", _("Spider Solitaire"), class_="spoken"), el("p", title, id="title")


@worded_cache(16)
def _figure(name: str, label: str, value: str, hidden: bool) -> Node:
    return el("div", el("dt", label), el("dd", value, id=name), hidden=hidden)


@worded_cache(4)
def _foundations(finished: str) -> Node:
    runs = [el("g", face(Card(KING, suit), _SMALL_CARD), class_="run") for suit in finished]
    slots = [
        el("svg", runs[index : index + 1], viewBox=f"0 0 {_SMALL_CARD} {_SMALL_HEIGHT}")
        for index in range(RUNS_TO_WIN)
    ]
    name = _("Finished runs: {count} of 8", count=len(finished))
    return el("div", slots, id="foundations", role="img", aria_label=name)


def _stock(deals_left: int) -> Node:
    """A back for each deal, fanned out from the place that they leave empty."""
    right = _STOCK_STEP * (_FULL_STOCK - 1)
    place = el("rect", class_="pile", x=right, width=_SMALL_CARD, height=_SMALL_HEIGHT, rx=3)
    backs = [
        el("g", back(_SMALL_CARD), transform=f"translate({right - _STOCK_STEP * index})")
        for index in range(min(deals_left, _FULL_STOCK))
    ]
    box = f"0 0 {right + _SMALL_CARD} {_SMALL_HEIGHT}"
    return el("svg", place, backs, class_="stock", viewBox=box, aria_hidden="true")
