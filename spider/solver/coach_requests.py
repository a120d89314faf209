"""A question to the coach as a request."""

import time
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from spider.moves import Line
from spider.position import Position
from spider.requests import Replying, Request
from spider.solver.findings import Findings
from spider.solver.knowledge import route_of

if TYPE_CHECKING:
    from spider.solver.coach import Coach

_REPORT_EVERY_SECONDS = 0.25
_SHARE_ONCE_SHARP = 0.25  # of a review's time: the rest is kept for a long stretch


class Topic(Enum):
    CAN_WIN = auto()
    LAST_WINNABLE = auto()
    REVIEW = auto()


class CoachReply(NamedTuple):
    found: Findings
    spent: float  # seconds


@dataclass(frozen=True)
class AskCoach(Request[CoachReply]):
    topic: Topic
    start: Position
    line: Line  # the player's moves
    win: Line  # known to win from the start, or empty
    seconds: float

    def run(self) -> Replying[CoachReply]:
        from spider.solver.review import narrow, review, settle_last

        inquire = {Topic.CAN_WIN: settle_last, Topic.LAST_WINNABLE: narrow, Topic.REVIEW: review}
        began = reported = time.monotonic()
        coach, route = coach_for(self.start), route_of(self.start, self.line)
        coach.knowledge.learn_win(self.start, self.win)
        found = shown = coach.knowledge.findings(route)
        for found in inquire[self.topic](coach, route):
            now = time.monotonic()
            sharp = self.topic is Topic.REVIEW and found.unsettled and found.is_sharp
            if now - began > self.seconds * (_SHARE_ONCE_SHARP if sharp else 1):
                break
            if found is shown and now - reported < _REPORT_EVERY_SECONDS:
                yield None
            else:
                shown, reported = found, now
                yield CoachReply(found, now - began)
        return CoachReply(found, time.monotonic() - began)


@lru_cache(maxsize=1)
def coach_for(start: Position) -> "Coach":
    """The same coach for as long as the questions are about the same deal."""
    from spider.solver.coach import Coach

    return Coach()
