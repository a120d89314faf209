"""Two ways to play one decision."""

from typing import NamedTuple

from spider.moves import Line
from spider.position import Position
from spider.review.reasons import Explanation
from spider.text import _

_CERTAIN = 100


class Fork(NamedTuple):
    position: Position
    played: Line
    better: Line
    played_percent: int
    better_percent: int
    reason: Explanation
    after: int | None = None  # the moves before it, if it is seen as part of its game

    @property
    def headline(self) -> str:
        percents = {"better": self.better_percent, "played": self.played_percent}
        if self.after is None:
            return _("{better}% instead of {played}%", **percents)
        return _("Move {number}: {better}% instead of {played}%", number=self._number, **percents)

    @property
    def damage(self) -> str:
        """The headline for where the two lines are not on show."""
        return _(
            "Move {number} cut your chances from {better}% to {played}%",
            number=self._number,
            better=self.better_percent,
            played=self.played_percent,
        )

    @property
    def _number(self) -> int:
        """Of the first move in which the lines differ."""
        return (self.after or 0) + moves_shared(self.played, self.better) + 1


def moves_shared(one: Line, other: Line) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))


def percent(chance: float) -> int:
    """Only what is certain is 0 or 100."""
    nearest = round(_CERTAIN * chance)
    return min(max(nearest, 1), _CERTAIN - 1) if 0 < chance < 1 else nearest
