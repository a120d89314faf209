"""Fair help in the worker. A request holds the visible table and nothing else."""

from typing import Any

from spider.cards import parse_card
from spider.jobs import Job, within
from spider.moves import format_line
from spider.table import Column, Table

DEAD_END_SECONDS = 1.5


def encode_table(table: Table) -> dict[str, object]:
    return {
        "columns": [(column.down, list(map(str, column.up))) for column in table.columns],
        "deals_left": table.deals_left,
        "finished": table.finished,
        "pack": table.pack,
    }


def decode_table(request: dict[str, Any]) -> Table:
    columns = tuple(Column(down, tuple(map(parse_card, up))) for down, up in request["columns"])
    return Table(columns, request["deals_left"], request["finished"], request["pack"])


# The page imports this module for `encode_table`, and should not pay for the searches.


def plan_ahead(request: dict[str, Any]) -> Job[list[tuple[str, str, int]]]:
    from spider.fair.plan import plan

    ideas = yield from plan(decode_table(request))
    return [(format_line(idea.line), idea.purpose.kind.name, idea.purpose.column) for idea in ideas]


def check_dead_end(request: dict[str, Any]) -> Job[bool | None]:
    """None if the time ran out."""
    from spider.fair.dead_end import is_dead_end

    return (yield from within(is_dead_end(decode_table(request)), DEAD_END_SECONDS))
