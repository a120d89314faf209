"""Small pictures of the table, made of the game's own cards."""

from spider.cards import whole_suit
from spider.table import Column
from spider.text import _
from ui.art.cards import ASPECT, back, face, index_height
from ui.board.speech import describe_column
from ui.features.learn.examples import Example
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el

_WIDTH = 44
_HEIGHT = _WIDTH * ASPECT
_PITCH = _WIDTH + 28  # leaves room for the arrow
_MARGIN = 3
_DOWN_STEP = 7
_FAN_STEP = 25


def draw_example(example: Example) -> Node:
    columns, shift = example.columns, example.shift
    tops = [_tops(column) for column in columns]
    cards = [_column(column, index * _PITCH) for index, column in enumerate(columns)]
    first, last = tops[shift.source][-shift.count], tops[shift.source][-1]
    moving = _box("guide-moving", shift.source * _PITCH, first, last - first + _HEIGHT)
    left = shift.source * _PITCH + _WIDTH + 6
    arrow = el("path", class_="guide-arrow", d=f"M{left} {first + 24:g}h16m-6-6 6 6-6 6")
    picture = _picture(
        [cards, moving, arrow],
        (len(columns) - 1) * _PITCH + _WIDTH,
        max(column[-1] for column in tops if column) + _HEIGHT,
        " ".join(describe_column(index, column) for index, column in enumerate(columns)),
    )
    return el("figure", picture, el("figcaption", _verdict(example.allowed), example.caption))


def draw_whole_run() -> Node:
    run = whole_suit("S")[::-1]
    cards = [_at(index * _FAN_STEP, 0, face(card, _WIDTH)) for index, card in enumerate(run)]
    width = (len(run) - 1) * _FAN_STEP + _WIDTH
    return el(
        "figure",
        _picture(
            cards,
            width,
            _HEIGHT,
            _("A finished run: the king of spades down to the ace of spades."),
        ),
    )


def _verdict(allowed: bool | None) -> Node | None:
    if allowed is None:
        return None
    return el(
        "span",
        icon("check" if allowed else "close"),
        class_="guide-verdict " + ("guide-allowed" if allowed else "guide-refused"),
        role="img",
        aria_label=_("Allowed.") if allowed else _("Not allowed."),
    )


def _tops(column: Column) -> list[float]:
    hidden = [float(row * _DOWN_STEP) for row in range(column.down)]
    step = round(index_height(_WIDTH))
    return hidden + [column.down * _DOWN_STEP + row * step for row in range(len(column.up))]


def _column(column: Column, x: float) -> Child:
    if not column.height:
        return _box("guide-space", x, 0, _HEIGHT)
    sides = [back(_WIDTH)] * column.down + [face(card, _WIDTH) for card in column.up]
    return [_at(x, y, side) for y, side in zip(_tops(column), sides, strict=True)]


def _at(x: float, y: float, drawing: Child) -> Node:
    return el("g", drawing, transform=f"translate({x:g} {y:g})")


def _box(name: str, x: float, y: float, height: float) -> Node:
    """An outline that keeps just clear of the cards inside it."""
    return el(
        "rect", class_=name, x=x - 1, y=y - 1, width=_WIDTH + 2, height=round(height) + 2, rx=5
    )


def _picture(drawing: Child, width: float, height: float, alternative: str) -> Node:
    width, height = round(width) + 2 * _MARGIN, round(height) + 2 * _MARGIN
    svg = el(
        "svg",
        drawing,
        viewBox=f"{-_MARGIN} {-_MARGIN} {width} {height}",
        width=width,
        height=height,
        role="img",
        aria_label=alternative,
    )
    return el("div", svg, class_="guide-felt")
