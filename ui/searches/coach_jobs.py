"""The coach's jobs.

A request has `start` (a deal file), `line` (the player's moves), `win` (a line known to win from
the start, or none) and `seconds`. Progress and result are `Findings`, with the time `spent`.
"""

import time
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from spider.formats import from_deal_file
from spider.jobs import Job
from spider.moves import format_line, parse_line
from spider.position import Position
from spider.solver import review as reviewing
from spider.solver.coach import Coach
from spider.solver.knowledge import Route, route_of

_REPORT_EVERY_SECONDS = 0.25


def can_win(request: dict[str, Any]) -> Job[dict[str, Any]]:
    return _consult(request, reviewing.settle_last)


def last_winnable(request: dict[str, Any]) -> Job[dict[str, Any]]:
    return _consult(request, reviewing.narrow)


def review(request: dict[str, Any]) -> Job[dict[str, Any]]:
    return _consult(request, reviewing.review)


@lru_cache(maxsize=1)
def _coach_for(start: Position) -> Coach:
    """The same coach for as long as the questions are about the same deal."""
    return Coach()


def _consult(
    request: dict[str, Any], inquiry: Callable[[Coach, Route], reviewing.Reviewing]
) -> Job[dict[str, Any]]:
    began = reported = time.monotonic()
    start = from_deal_file(request["start"])
    coach, route = _coach_for(start), route_of(start, parse_line(request["line"]))
    coach.knowledge.learn_win(start, parse_line(request["win"]))
    found = shown = coach.knowledge.findings(route)

    def report() -> dict[str, Any]:
        fields = asdict(replace(found, line=()))
        return fields | {"line": format_line(found.line), "spent": time.monotonic() - began}

    for found in inquiry(coach, route):
        now = time.monotonic()
        if now - began > request["seconds"]:
            break
        if found is shown and now - reported < _REPORT_EVERY_SECONDS:
            yield None
        else:
            shown, reported = found, now
            yield report()
    return report()
