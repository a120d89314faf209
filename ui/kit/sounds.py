"""What the game has a sound for. ui/art/tones.py says how each goes."""

from enum import Enum, auto

from spider.moves import Deal
from spider.partial import AnyStep


class Sound(Enum):
    MOVE = auto()
    FLIP = auto()
    DEAL = auto()
    RUN = auto()
    REFUSE = auto()
    UNDO = auto()
    WIN = auto()


def sound_of(step: AnyStep) -> Sound:
    if step.finished:
        return Sound.RUN
    if isinstance(step.move, Deal):
        return Sound.DEAL
    return Sound.FLIP if step.turned else Sound.MOVE
