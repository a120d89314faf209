"""The bars above and below the board. Each button's `data-action` names it in any language."""

from collections.abc import Mapping
from typing import NamedTuple

from spider.cards import KING, RANK_INDICES, RUNS_TO_WIN, SUITS, Card, suit_name, whole_suit
from spider.fair.counter import unseen
from spider.play.settings import CardBack
from spider.table import Table
from spider.text import _, ngettext, pgettext, worded_cache
from ui.art.cards import ASPECT, back, face, suit_mark
from ui.kit.icons import icon
from ui.kit.markup import Node, el
from ui.kit.widgets import Action, number_text, spoken
from ui.state.display import DailyStanding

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


class Doors(NamedTuple):
    """What the buttons above the board do."""

    new: Action = None
    daily: Action = None
    coach: Action = None
    pause: Action = None
    standing: DailyStanding = DailyStanding()
    paused: bool = False
    shut: bool = False  # the board shows something other than the game


class Tool(NamedTuple):
    name: str  # its id, its action and its icon
    label: str
    act: Action = None
    look: str = ""


class Stock(NamedTuple):
    deals_left: int
    card_back: CardBack = CardBack.WEB
    deal: Action = None
    look: str | None = None


def top_bar(title: str, figures: Figures, finished: str, doors: Doors) -> Node:
    hidden = figures.hide_clock_and_score
    stats = [
        # Translators: this, Undos, Time and Score share one line of a phone. Seven letters or so
        # each.
        _figure("moves", _("Moves"), str(figures.moves), hidden=False),
        # Translators: how many times Undo was used.
        _figure("undos", _("Undos"), str(figures.undos), hidden=False),
        _clock(figures.clock, hidden, doors.pause, doors.paused),
        _figure("score", _("Score"), str(figures.score), hidden),
    ]
    progress = el("div", el("dl", stats, class_="stats"), _foundations(finished), id="progress")
    game = el("div", _title(title), progress, id="game")
    return el("header", _doors(doors), game, id="top", class_="shut" if doors.shut else None)


@worded_cache(4)
def controls(tools: tuple[Tool, ...], stock: Stock) -> Node:
    buttons = el("div", map(_tool_button, tools), class_="tools")
    return el(
        "nav",
        buttons,
        _deal_button(stock),
        id="controls",
        aria_label=pgettext("the row of buttons", "Controls"),
    )


@worded_cache(2)
def card_counter(table: Table | None) -> Node:
    """With no table, only its place."""
    if table is None:
        return el("div", id="counter")
    counts = unseen(table)
    ranks = [el("th", rank, scope="col") for rank in RANK_INDICES]
    grid = el(
        "table",
        el("caption", _("Cards not yet seen")),
        el("thead", el("tr", el("th", spoken(_("Suit")), scope="col"), ranks)),
        el("tbody", [_counter_row(suit, counts) for suit in SUITS if suit in table.pack]),
    )
    return el("div", grid, id="counter", title=_("Cards not yet seen"))


@worded_cache(2)
def _doors(doors: Doors) -> Node:
    done, streak = doors.standing
    daily = _daily_name(doors.standing)
    flame = el("span", icon("flame"), number_text(streak), class_="streak") if streak else None
    return el(
        "nav",
        _door("new", _("New game"), doors.new, icon("new")),
        # Translators: the deal of the day, on a button a third of a phone wide.
        _door("daily", _("Daily"), doors.daily, icon("check" if done else "daily"), flame, daily),
        # Translators: the adviser who sees the hidden cards.
        _door("coach", _("Coach"), doors.coach, icon("coach")),
        id="doors",
        class_="daily-done" if done else None,
        aria_label=_("Games and coach"),
    )


def _door(
    action: str, label: str, act: Action, sign: Node, badge: Node | None = None, name: str = ""
) -> Node:
    return el(
        "button",
        sign,
        el("span", label),
        badge,
        type="button",
        class_="door",
        data_action=action,
        aria_label=name or None,
        title=name or None,
        on_click=act,
    )


def _daily_name(standing: DailyStanding) -> str:
    done, streak = standing
    if not streak:
        # Translators: this and the next three are the Daily button's name for screen readers.
        return _("Daily, done for today") if done else _("Daily, still to play today")
    if done:
        return ngettext(
            "Daily, done for today, streak of {n} day",
            "Daily, done for today, streak of {n} days",
            streak,
        )
    return ngettext(
        "Daily, still to play today, streak of {n} day",
        "Daily, still to play today, streak of {n} days",
        streak,
    )


@worded_cache(16)
def _tool_button(tool: Tool) -> Node:
    return el(
        "button",
        icon(tool.name),
        el("span", tool.label),
        type="button",
        id=tool.name,
        class_=f"tool {tool.look}",
        data_action=tool.name,
        on_click=tool.act,
    )


@worded_cache(8)
def _deal_button(stock: Stock) -> Node:
    left = stock.deals_left
    label = el(
        "span",
        # Translators: a verb, of seven letters or so.
        el("span", pgettext("button on the stock", "Deal")),
        " ",
        el("span", str(left), id="deals-left"),
        class_="label" if left else "label none",
        aria_hidden="true",
    )
    # Translators: the same button for screen readers: the verb, and then how many deals of ten
    # cards the stock still holds.
    name = ngettext("Deal, {n} deal left", "Deal, {n} deals left", left)
    return el(
        "button",
        _backs(left, stock.card_back),
        label,
        type="button",
        id="deal",
        class_=stock.look,
        data_action="deal",
        aria_label=name,
        title=name,
        on_click=stock.deal,
    )


def _counter_row(suit: str, counts: Mapping[Card, int]) -> Node:
    sign = el("svg", suit_mark(suit, 0, 0, 10), viewBox="0 0 10 10", aria_hidden="true")
    cells = [
        el("td", str(count), class_=None if count else "none")
        for count in (counts.get(card, 0) for card in whole_suit(suit))
    ]
    return el("tr", el("th", sign, spoken(suit_name(suit)), scope="row"), cells)


@worded_cache(2)
def _title(title: str) -> Node:
    return el("p", title, id="title")


@worded_cache(16)
def _figure(name: str, label: str, value: str, hidden: bool) -> Node:
    return el("div", el("dt", label), el("dd", value, id=name), hidden=hidden)


@worded_cache(2)
def _clock(time: str, hidden: bool, pause: Action, paused: bool) -> Node:
    return el(
        "div",
        el("dt", _("Time"), class_="spoken" if hidden else None),
        el("dd", time, id="clock", hidden=hidden),
        _pause_button(pause, paused),
        class_="timed",
    )


@worded_cache(2)
def _pause_button(pause: Action, paused: bool) -> Node:
    name = _("Pause")
    button = el(
        "button",
        icon("play" if paused else "pause"),
        type="button",
        data_action="pause",
        aria_pressed=str(paused).lower(),
        aria_label=name,
        title=name,
        on_click=pause,
    )
    return el("dd", button, class_="pause")


@worded_cache(4)
def _foundations(finished: str) -> Node:
    runs = [el("g", face(Card(KING, suit), _SMALL_CARD), class_="run") for suit in finished]
    slots = [
        el("svg", runs[index : index + 1], viewBox=f"0 0 {_SMALL_CARD} {_SMALL_HEIGHT}")
        for index in range(RUNS_TO_WIN)
    ]
    name = _("Finished runs: {count} of 8", count=len(finished))
    return el("div", slots, id="foundations", role="img", aria_label=name, title=name)


def _backs(deals_left: int, design: CardBack) -> Node:
    """A back for each deal, fanned out from the place that they leave empty."""
    right = _STOCK_STEP * (_FULL_STOCK - 1)
    place = el("rect", class_="pile", x=right, width=_SMALL_CARD, height=_SMALL_HEIGHT, rx=3)
    backs = [
        el("g", back(_SMALL_CARD, design), transform=f"translate({right - _STOCK_STEP * index})")
        for index in range(min(deals_left, _FULL_STOCK))
    ]
    box = f"0 0 {right + _SMALL_CARD} {_SMALL_HEIGHT}"
    return el("svg", place, backs, class_="stock", viewBox=box, aria_hidden="true")
