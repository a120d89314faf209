"""The solver in the worker. Each job returns a winning line, or an empty one."""

from typing import Any

from spider.deal_ids import parse_deal_id
from spider.formats import from_deal_file
from spider.jobs import Job
from spider.moves import format_line
from spider.solver.solve import solving

FINISH_SECONDS = 1.8
TIDYING_SECONDS = 0.2


def find_finish(request: dict[str, Any]) -> Job[str]:
    position = from_deal_file(request)
    line = (yield from solving(position, seconds=FINISH_SECONDS)).line
    if line:
        tidier = yield from solving(position, seconds=TIDYING_SECONDS, shorten=True)
        line = min(line, tidier.line or line, key=len)
    return format_line(line)


def prove_deal(request: dict[str, Any]) -> Job[str]:
    opening = parse_deal_id(request["deal"]).opening()
    return format_line((yield from solving(opening, positions=request["positions"])).line)
