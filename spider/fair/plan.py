"""Plan: the strongest player of the visible game."""

from spider.fair.hints import Idea, ideas
from spider.jobs import Job
from spider.table import Table


def plan(table: Table) -> Job[tuple[Idea, ...]]:
    """Lines to play, the best first. Empty if there is nothing useful to do."""
    yield 0
    return ideas(table)
