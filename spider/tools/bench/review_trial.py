"""Reviews a weak player's games, and checks what the reviews say."""

import math
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean, median, stdev
from typing import Any, TypeAlias

from spider.deal_ids import DealId
from spider.jobs import run
from spider.moves import Line, format_line, parse_line
from spider.position import replay
from spider.review.appraisal import Appraiser
from spider.review.judging import review
from spider.review.requests import ReviewDecisions
from spider.review.results import GameReview, Mistake
from spider.review.stored import format_review, parse_review
from spider.solver.coach_requests import AskCoach, Topic
from spider.solver.findings import REVIEW_SECONDS, SHORT_STRETCH
from spider.solver.knowledge import route_of
from spider.solver.review import point_of_no_return
from spider.solver.seen import decisions_of
from spider.tools.bench.coach_trial import Notebook
from spider.tools.bench.players import play_at_random, play_with_slips
from spider.tools.bench.twin_review import play_on, redealt, think_fast
from spider.tools.bench.worker import Ask, worker

_Row: TypeAlias = dict[str, Any]

_PLAYERS: dict[str, Callable[[DealId], Line]] = {
    "weak": partial(play_with_slips, slips=0.1),
    "Plan": lambda deal: play_on(deal.opening(), ())[0],
    "Hint": partial(play_with_slips, slips=0),
    "random": play_at_random,
}


class ReviewTrial:
    def __init__(self, deals: list[DealId], notebook: Notebook) -> None:
        self._deals, self._notebook = deals, notebook
        self._lost = [deal for deal in deals if not replay(deal.opening(), self._line(deal)).won]

    def advice(self, pairs: int) -> _Row:
        """Plan plays on from both lines of every named mistake, over the same re-dealt cards."""
        named = [(deal, m) for deal in self._deals for m in self._review(deal).mistakes]
        by_pair = [[self._gain(*mistake, pair) for mistake in named] for pair in range(pairs)]
        gains = [fmean(of_one) for of_one in zip(*by_pair, strict=True)]
        error = stdev(gains) / math.sqrt(len(gains)) if len(gains) > 1 else math.nan
        kinds = Counter(str(mistake.reason.fault) for _, mistake in named)
        return {
            "lost games with a named decision": _share(
                [bool(self._review(deal).mistakes) for deal in self._lost]
            ),
            "mistakes named": len(named),
            "their kinds": ", ".join(f"{kind} {number}" for kind, number in kinds.most_common()),
            "mean stated cost": f"{_mean([100 * m.cost for _, m in named]):.1f} points",
            "mean measured cost": f"{100 * _mean(gains):.1f} ± {100 * error:.1f} points",
        }

    def nagging(self) -> _Row:
        reviews = {
            player: [self._review(deal, player) for deal in self._deals] for player in _PLAYERS
        }
        accuracy = {player: [r.accuracy for r in reviews[player]] for player in _PLAYERS}
        ranks = zip(accuracy["Plan"], accuracy["Hint"], accuracy["random"], strict=True)
        mistakes = sum(len(found.mistakes) for found in reviews["Plan"])
        decisions = sum(len(found.points) for found in reviews["Plan"])
        return {
            "Plan's decisions called mistakes": f"{mistakes} of {decisions}",
            "median accuracy": ", ".join(f"{p} {median(a):.1%}" for p, a in accuracy.items()),
            "Plan above Hint above random": _share([a > b > c for a, b, c in ranks]),
        }

    def stretch(self) -> _Row:
        rows = [self._kept(f"{deal} stretch", self._narrow, deal) for deal in self._lost]
        unknown = sorted(row["unknown"] for row in rows)
        return {
            f"losses with at most {SHORT_STRETCH} unknown": _share(
                [n <= SHORT_STRETCH for n in unknown]
            ),
            "longer stretches": [n for n in unknown if n > SHORT_STRETCH],
            "CPU time until then": _seconds([row["seconds"] for row in rows]),
        }

    def times(self, games: int) -> _Row:
        """In the browser's worker, whose reviews must be the twin's."""
        with worker() as ask:
            ask(ReviewDecisions(decisions_of(self._deals[0].opening(), ())))
            rows = [self._kept(f"{d} times", self._time, d, ask) for d in self._lost[:games]]
        return {
            "first mistake shown": _seconds([row["first"] for row in rows]),
            "decisions done": _seconds([row["decisions"] for row in rows]),
            "point of no return done too": _seconds(
                [row["decisions"] + row["rest"] for row in rows]
            ),
            "the same review as the twin's": _share([row["same"] for row in rows]),
        }

    def _kept(self, name: str, work: Callable[..., _Row], *arguments: object) -> _Row:
        return self._notebook.result(name, partial(work, *arguments))

    def _line(self, deal: DealId, player: str = "weak") -> Line:
        row = self._kept(f"{deal} {player}", lambda: {"line": format_line(_PLAYERS[player](deal))})
        return parse_line(row["line"])

    def _review(self, deal: DealId, player: str = "weak") -> GameReview:
        def work() -> _Row:
            decisions = decisions_of(deal.opening(), self._line(deal, player))
            return {
                "review": format_review(run(review(decisions, GameReview(), Appraiser(think_fast))))
            }

        return parse_review(self._kept(f"{deal} {player} review", work)["review"])

    def _gain(self, deal: DealId, mistake: Mistake, pair: int) -> int:
        name = f"{deal} after {mistake.after} pair {pair}"

        def work() -> _Row:
            table = replay(deal.opening(), self._line(deal)[: mistake.after]).table
            cards = redealt(table, name)
            return {"gain": play_on(cards, mistake.better)[1] - play_on(cards, mistake.played)[1]}

        return int(self._kept(f"{name}: {format_line(mistake.better)}", work)["gain"])

    def _narrow(self, deal: DealId) -> _Row:
        """A stretch never grows, so this stops once it is short."""
        route, began = route_of(deal.opening(), self._line(deal)), time.process_time()
        for found in point_of_no_return(route):
            if found.is_sharp:
                break
        return {"unknown": len(found.unsettled), "seconds": time.process_time() - began}

    def _time(self, deal: DealId, ask: Ask) -> _Row:
        start, line = deal.opening(), self._line(deal)
        heard: list[tuple[GameReview, float]] = []
        found, seconds = ask(ReviewDecisions(decisions_of(start, line)), heard.append)
        return {
            "first": next((when for so_far, when in heard if so_far.mistakes), seconds),
            "decisions": seconds,
            "rest": ask(AskCoach(Topic.REVIEW, start, line, (), REVIEW_SECONDS))[1],
            "same": found == self._review(deal),
        }


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes)} of {len(outcomes)}"


def _mean(numbers: Sequence[float]) -> float:
    return fmean(numbers or [math.nan])


def _seconds(times: Sequence[float]) -> str:
    return f"median {median(times):.1f} s, longest {max(times):.1f} s" if times else "no game"
