"""Where everything on the board belongs. The renderer only applies differences between scenes."""

from math import ceil
from typing import NamedTuple

from spider.cards import Card
from spider.table import Column
from spider.text import worded_cache
from ui.board.aiming import Grip
from ui.board.folding import fan
from ui.board.layout import Layout, Point
from ui.board.speech import describe_column
from ui.board.stage import Mark, Stage

INSIDE_A_FOLD = -1
COVERED = "covered"  # a look, and always the last of a card's
_OVERLAY_ONLY = ("cursor", "invite")
AT_REST = Point(0, 0)


class CardView(NamedTuple):
    card: Card | None  # None is face down
    place: Point
    looks: str
    fold: int = 0  # on the last card of a fold, how many cards it stands for


class ColumnView(NamedTuple):
    cards: tuple[CardView, ...]
    looks: str
    name: str


class Lift(NamedTuple):
    """Cards raised above all others: a dragged run, or a column spread out for reading."""

    grip: Grip
    offset: Point = AT_REST
    spread: bool = False


class Scene(NamedTuple):
    stage: Stage
    layout: Layout
    columns: tuple[ColumnView, ...]
    lift: Lift | None
    deal: object  # when this changes, the cards are dealt afresh

    def is_lifted(self, column: int, row: int) -> bool:
        if self.lift is None or self.lift.grip.column != column:
            return False
        return row >= len(self.columns[column].cards) - self.lift.grip.count


def draw(
    stage: Stage, layout: Layout, lift: Lift | None = None, deal: object = None, dim: bool = False
) -> Scene:
    columns = []
    on_cards = [mark for mark in stage.marks if mark.look not in _OVERLAY_ONLY]
    for index, column in enumerate(stage.table.columns):
        if lift and lift.spread and lift.grip.column == index:
            columns.append(_spread_column(index, column, layout))
        else:
            marks = tuple([mark for mark in on_cards if mark.column == index])
            lifted = lift.grip.count if lift and lift.grip.column == index else 0
            hidden = stage.hidden[index] if stage.hidden else 0
            columns.append(_column(index, column, layout, marks, dim, lifted, hidden))
    return Scene(stage, layout, tuple(columns), lift, deal)


@worded_cache(64)
def _column(
    index: int,
    column: Column,
    layout: Layout,
    marks: tuple[Mark, ...],
    dim: bool,
    lifted: int,
    hidden: int,
) -> ColumnView:
    tops, folds, _ = fan(column, layout)
    folded = {row: INSIDE_A_FOLD for fold in folds for row in fold}
    folded |= {fold[-1]: len(fold) for fold in folds}
    left, movable = layout.left(index), column.movable
    views = []
    for row, card in enumerate(_faces(column)):
        depth = column.height - row
        looks: list[str] = [mark.look for mark in marks if depth <= mark.count]
        if dim and card and depth > movable:
            looks.append("dim")
        if row < hidden:
            looks.append("hidden")
        if card and depth not in (1, lifted + 1):
            looks.append(COVERED)
        views.append(CardView(card, Point(left, tops[row]), " ".join(looks), folded.get(row, 0)))
    own_looks = " ".join(mark.look for mark in marks)
    return ColumnView(tuple(views), own_looks, describe_column(index, column))


def _spread_column(index: int, column: Column, layout: Layout) -> ColumnView:
    """Every face-up card with room to read, in as many lanes as that takes."""
    back = layout.card_width / 14
    first_top = layout.top + column.down * back
    per_lane = 1 + max(1, int((layout.room - column.down * back) // layout.roomy_step))
    lanes = ceil(len(column.up) / per_lane)
    per_lane = ceil(len(column.up) / lanes)
    pitch = layout.card_width * 1.25
    span = (lanes - 1) * pitch
    left = max(0.0, min(layout.left(index) - span / 2, layout.width - span - pitch))

    places = [Point(left, layout.top + row * back) for row in range(column.down)]
    for number in range(len(column.up)):
        lane, row = divmod(number, per_lane)
        places.append(Point(left + lane * pitch, first_top + row * layout.roomy_step))
    views = (CardView(card, place, "") for card, place in zip(_faces(column), places, strict=True))
    return ColumnView(tuple(views), "", describe_column(index, column))


def _faces(column: Column) -> tuple[Card | None, ...]:
    return (None,) * column.down + column.up
