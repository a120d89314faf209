"""What a review finds. A chance is the share of such games that Plan wins, to three places."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from spider.moves import Line
from spider.review.reasons import Explanation

MOST_MISTAKES = 3
_AS_GOOD_AS_OVER = 0.005  # a chance this near to 0 or 1


class Scrutiny(IntEnum):
    """How closely a decision has been looked at."""

    GLANCED = 0
    STUDIED = 1
    CONFIRMED = 2


class ChartPoint(NamedTuple):
    """One decision on the chart of Chances. From `played` to the next point's `best` is luck."""

    after: int  # how many moves came before it
    best: float  # the chance after the best moves
    played: float  # after the player's, and never more than `best`
    scrutiny: Scrutiny

    @property
    def cost(self) -> float:
        return round(self.best - self.played, 3)


@dataclass(frozen=True, slots=True)
class Mistake:
    """Both lines run from the decision's table to the first new card."""

    after: int
    played: Line
    better: Line
    played_chance: float
    better_chance: float
    reason: Explanation

    @property
    def cost(self) -> float:
        return round(self.better_chance - self.played_chance, 3)


@dataclass(frozen=True, slots=True)
class GameReview:
    """All that is known so far, and all that is needed to carry on."""

    points: tuple[ChartPoint, ...] = ()  # one for each decision, in the game's order
    mistakes: tuple[Mistake, ...] = ()  # the worst first
    done: bool = False

    @property
    def luck(self) -> tuple[float, ...]:
        """What the new cards did to the chance, after each point but the last."""
        pairs = zip(self.points, self.points[1:], strict=False)
        return tuple(round(later.best - point.played, 3) for point, later in pairs)

    @property
    def accuracy(self) -> float:
        """The share of the odds of winning that a decision kept, on average.

        Odds, unlike chances, still tell good play from bad in a game that is nearly won or lost.
        """
        kept = [
            _odds(point.played) / _odds(point.best)
            for point in self.points
            if point.best > _AS_GOOD_AS_OVER and point.played < 1 - _AS_GOOD_AS_OVER
        ]
        return round(sum(kept) / len(kept), 3) if kept else 1.0


@dataclass(frozen=True, slots=True)
class Judgement:
    """Of a new attempt at a decision."""

    chance: float  # after the attempt
    best_chance: float
    better: Line  # Plan's moves, whether or not the attempt is right
    reason: Explanation | None  # None if the attempt is about as good as Plan's

    @property
    def right(self) -> bool:
        return self.reason is None


def _odds(chance: float) -> float:
    chance = min(max(chance, _AS_GOOD_AS_OVER), 1 - _AS_GOOD_AS_OVER)
    return chance / (1 - chance)
