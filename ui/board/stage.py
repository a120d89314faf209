"""What the board is asked to show, before any geometry."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from spider.moves import Deal, Move, Shift
from spider.partial import AnyStep
from spider.table import Table

Look: TypeAlias = Literal["held", "target", "aimed", "fault", "hint", "played", "cursor", "invite"]


@dataclass(frozen=True, slots=True)
class Mark:
    column: int
    count: int  # cards from the top; none marks the column itself
    look: Look


class Arrow(NamedTuple):
    shift: Shift
    look: Look
    label: str = ""  # a character or two, drawn on the arrow


@dataclass(frozen=True, slots=True)
class Stage:
    table: Table
    marks: tuple[Mark, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    stock_look: Look | None = None
    hidden: tuple[int, ...] = ()  # how many cards of each column are shown, though face down
    # The steps that led here in one go, to be shown one by one.
    route: tuple[AnyStep, ...] = field(default=(), compare=False)

    def pointing_at(self, move: Move, look: Look = "hint", label: str = "") -> "Stage":
        """The stage with a move drawn on it: "hint" is a solid arrow, "played" a dashed one."""
        if isinstance(move, Deal):
            return replace(self, stock_look=look)
        marks = (Mark(move.source, move.count, look), Mark(move.target, 1, look))
        arrows = (*self.arrows, Arrow(move, look, label))
        return replace(self, marks=self.marks + marks, arrows=arrows)
