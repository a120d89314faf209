"""The review as requests. Each holds visible tables and nothing else."""

from dataclasses import dataclass, field

from spider.moves import Line
from spider.requests import Replying, Request, quietly
from spider.review.decisions import Decision
from spider.review.results import GameReview, Judgement
from spider.table import Table


@dataclass(frozen=True)
class ReviewDecisions(Request[GameReview]):
    """Any reply may be stored, and given back as `so_far`: the end result is the same."""

    decisions: tuple[Decision, ...]
    so_far: GameReview = field(default_factory=GameReview)

    def run(self) -> Replying[GameReview]:
        from spider.review.judging import review

        return review(self.decisions, self.so_far)


@dataclass(frozen=True)
class JudgeAttempt(Request[Judgement]):
    table: Table
    attempt: Line  # legal moves, up to the first new card at most
    better: Line = ()  # the review's line, if it is at hand, which saves a search

    def run(self) -> Replying[Judgement]:
        from spider.review.judging import judge

        return quietly(judge(self.table, self.attempt, self.better))
