"""What a review has found out about a player's line."""

from dataclasses import dataclass
from enum import StrEnum

from spider.moves import Line
from spider.solver.answer import Verdict

REVIEW_SECONDS = 40  # the longest that a review searches before it shows what it has
SHORT_STRETCH = 15  # unsettled positions


class Chance(StrEnum):
    """What it would have taken to avoid the losing move."""

    UNJUDGED = "unjudged"
    VISIBLE = "visible"  # fair help would have kept the win
    HIDDEN = "hidden"  # fair help would not, and some cards were still unseen
    DEEP = "deep"  # fair help would not, though every card was in view


@dataclass(frozen=True, slots=True)
class Findings:
    """A position is named by the number of moves that lead to it."""

    moves: int
    winnable: int | None = None  # the last position with a known win
    lost: int | None = None  # the first position that is proved lost
    line: Line = ()  # wins from the last winnable position
    chance: Chance = Chance.UNJUDGED

    @property
    def unsettled(self) -> range:
        first = 0 if self.winnable is None else self.winnable + 1
        return range(first, self.moves + 1 if self.lost is None else self.lost)

    @property
    def is_sharp(self) -> bool:
        return len(self.unsettled) <= SHORT_STRETCH

    @property
    def losing_move(self) -> int | None:
        """The number, from 1, of the move that is proved to have lost the game."""
        return self.lost if self.winnable is not None and not self.unsettled else None

    def verdict(self, position: int) -> Verdict:
        if position < self.unsettled.start:
            return Verdict.WINNABLE
        return Verdict.UNKNOWN if position in self.unsettled else Verdict.UNWINNABLE
