"""What can happen to the game on the table. `Play` tells its listeners, so nobody guesses."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from spider.moves import Line
from spider.partial import AnyStep
from spider.play.game import Game, Outcome
from spider.table import Table


class Moving(Enum):
    PLAYED = auto()
    REPLACED = auto()  # in place of the last action, by a second tap
    REDONE = auto()
    FINISHED = auto()  # the rest of a win, by Finish


class Moved(NamedTuple):
    before: Table
    steps: tuple[AnyStep, ...]
    how: Moving

    @property
    def line(self) -> Line:
        return tuple(step.move for step in self.steps)


class Undone(NamedTuple):
    moves: int
    took_back_restart: bool = False


class Restarted:
    pass


class Awaiting:
    """A move waits to be told a card."""


class Corrected(NamedTuple):
    """A card that was told wrongly has been put right."""

    lost: int  # how many moves of the line are no longer legal


class Ended(NamedTuple):
    """The player gave up, or else it follows the move that won."""

    outcome: Outcome
    last_move: Moved | None = None


class GameOpened(NamedTuple):
    previous: Game | None  # None for the first game of a visit


class ChangedElsewhere(NamedTuple):
    """By another tab, or by midnight."""

    previous: Game


Event: TypeAlias = (
    Moved | Undone | Restarted | Awaiting | Corrected | Ended | GameOpened | ChangedElsewhere
)


def brings_another_game(event: Event, game: Game) -> bool:
    match event:
        case GameOpened(previous) | ChangedElsewhere(previous):
            return previous is None or previous.tag != game.tag
    return False
