"""The score. Every part is a whole number of halves, so floats hold it exactly."""

from typing import NamedTuple

RUN_POINTS = 100
CARD_POINTS = 5
FULL_BONUS = 2000
ACTION_COST = 2
SECOND_COST = 0.5
CLASSIC_START = 500


class Score(NamedTuple):
    runs: int
    turned: int
    factor: float
    bonus: float = 0

    @property
    def for_runs(self) -> float:
        return self.factor * RUN_POINTS * self.runs

    @property
    def for_turned(self) -> float:
        return self.factor * CARD_POINTS * self.turned

    @property
    def total(self) -> int:
        return int(self.for_runs + self.for_turned + self.bonus)


def factor_for(suits: int) -> float:
    return {1: 1, 2: 1.5}.get(suits, 2)


def win_bonus(factor: float, actions: int, seconds: int) -> float:
    """What a win adds. `actions` is moves and undos together."""
    return max(0, FULL_BONUS * factor - ACTION_COST * actions - SECOND_COST * seconds)


class ClassicScore(NamedTuple):
    """The score of Windows' Spider, in which time and deals cost nothing."""

    runs: int
    shifts: int  # moves between columns
    undos: int

    @property
    def for_runs(self) -> int:
        return RUN_POINTS * self.runs

    @property
    def total(self) -> int:
        return max(0, CLASSIC_START + self.for_runs - self.shifts - self.undos)
