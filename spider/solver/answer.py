"""What a search can say about a position."""

from dataclasses import dataclass
from enum import StrEnum

from spider.moves import Line


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"  # only ever said with a proof
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    line: Line = ()  # the moves that win, replayed under the rules
