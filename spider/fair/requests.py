"""Fair help as requests. Each holds the visible table and nothing else."""

from dataclasses import dataclass

from spider.fair.ideas import Advice
from spider.jobs import within
from spider.requests import Replying, Request, quietly
from spider.table import Table

DEAD_END_SECONDS = 1.5


@dataclass(frozen=True)
class PlanAhead(Request[Advice]):
    table: Table

    def run(self) -> Replying[Advice]:
        from spider.fair.plan import advise

        return quietly(advise(self.table))


@dataclass(frozen=True)
class CheckDeadEnd(Request[bool | None]):
    """The reply is None if the time ran out."""

    table: Table

    def run(self) -> Replying[bool | None]:
        from spider.fair.dead_end import is_dead_end

        return quietly(within(is_dead_end(self.table), DEAD_END_SECONDS))
