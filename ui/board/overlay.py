"""What is drawn over the cards: outlines, arrows and the shade behind a spread column."""

from functools import lru_cache
from math import atan2, degrees

from ui.board.celebration import celebration
from ui.board.folding import fan
from ui.board.layout import Layout, Point
from ui.board.stage import Arrow, Mark, Stage
from ui.kit.markup import Node, el

_HALO = 2  # a dark edge, so that a mark shows on paper as well as on felt


@lru_cache(maxsize=4)
def overlay(stage: Stage, layout: Layout, shaded: bool, celebrating: bool) -> Node:
    if celebrating:
        drawn = [celebration(stage.table.finished, layout)]
    elif shaded:
        drawn = [el("rect", class_="shade", width=layout.width, height=layout.height, rx=8)]
    else:
        drawn = [
            (_touch if mark.look == "invite" else _outline)(stage, layout, mark)
            for mark in stage.marks
        ]
        drawn += (_arrow(stage, layout, arrow) for arrow in reversed(stage.arrows))
        if stage.arrows or any(mark.look == "hint" for mark in stage.marks):
            drawn.append(_column_numbers(stage, layout))
    return el("g", drawn, id="overlay", aria_hidden="true")


def _column_numbers(stage: Stage, layout: Layout) -> Node:
    """Advice names columns by number, so the numbers show while there is advice."""
    numbers, size = [], round(min(20, max(12, layout.print.rank_size * 0.6)))
    for index, column in enumerate(stage.table.columns):
        x = layout.left(index) + layout.card_width / 2
        y = max(fan(column, layout).tops, default=layout.top) + layout.card_height + size + 5
        if y < layout.height:
            numbers.append(el("text", str(index + 1), x=x, y=round(y)))
    return el("g", numbers, class_="column-number", font_size=size)


def _outline(stage: Stage, layout: Layout, mark: Mark) -> Node:
    tops = fan(stage.table.columns[mark.column], layout).tops or (layout.top,)
    upper = tops[-min(mark.count, len(tops))]
    margin = 1 + layout.card_width / 90
    box = {
        "x": round(layout.left(mark.column) - margin, 1),
        "y": round(upper - margin, 1),
        "width": round(layout.card_width + 2 * margin, 1),
        "height": round(tops[-1] + layout.card_height - upper + 2 * margin, 1),
        "rx": round(layout.card_width / 11 + margin, 1),
    }
    attributes = {name: str(value) for name, value in box.items()}
    line = round(1.8 + layout.card_width / 55, 1)
    return el(
        "g",
        Node("rect", attributes | {"class": "halo", "stroke-width": str(line + _HALO)}),
        Node("rect", attributes),
        class_=f"outline {mark.look}",
        stroke_width=line,
    )


def _touch(stage: Stage, layout: Layout, mark: Mark) -> Node:
    """A ripple, as of a finger on the top card."""
    x = layout.left(mark.column) + layout.card_width / 2
    y = fan(stage.table.columns[mark.column], layout).tops[-1] + layout.card_height * 0.62
    ring = el("circle", r=round(layout.card_width * 0.36, 1))
    return el("g", ring, ring, class_="touch", transform=f"translate({x:.1f} {y:.1f})")


def _arrow(stage: Stage, layout: Layout, arrow: Arrow) -> Node:
    columns, shift, width = stage.table.columns, arrow.shift, layout.card_width
    source = fan(columns[shift.source], layout).tops
    target = fan(columns[shift.target], layout).tops or (layout.top,)
    # Both ends keep below the ranks, which the player needs to read.
    start = Point(layout.left(shift.source) + width / 2, source[-1] + layout.card_height * 0.86)
    end = Point(layout.left(shift.target) + width / 2, target[-1] + layout.card_height * 0.86)
    sag = min(layout.height - width / 4, max(start.y, end.y) + width / 2 + abs(end.x - start.x) / 5)
    bend = Point((start.x + end.x) / 2, sag)

    size = 6 + width / 11
    curve = f"M{start.x:.0f} {start.y:.0f}Q{bend.x:.0f} {bend.y:.0f} {end.x:.0f} {end.y:.0f}"
    turn = degrees(atan2(end.y - bend.y, end.x - bend.x))
    head = el(
        "path",
        class_="head",
        d="M.6 0L-1 .8V-.8Z",
        transform=f"translate({end.x:.0f} {end.y:.0f}) rotate({turn:.0f}) scale({size:.0f})",
    )
    middle = Point(round(bend.x), round((start.y + 2 * bend.y + end.y) / 4))
    label = [
        el("circle", cx=middle.x, cy=middle.y, r=round(size)),
        el("text", arrow.label, x=middle.x, y=middle.y, dy=".35em", font_size=round(size * 1.35)),
    ]
    return el(
        "g",
        el("path", class_="halo", d=curve, stroke_width=round(size / 3.6 + _HALO, 1)),
        el("path", class_="shaft", d=curve),
        head,
        label if arrow.label else None,
        class_=f"arrow {arrow.look}",
        stroke_width=round(size / 3.6, 1),
    )
