"""Puts autoplay's games to the coach, and checks its answers.

Each question goes to a coach that knows nothing: no stored line, and no earlier answer.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, TypeAlias

from spider.deal_ids import DealId
from spider.moves import Line, format_line, parse_line
from spider.position import Position, replay
from spider.solver.autoplay import autoplay
from spider.solver.coach_requests import AskCoach, Topic
from spider.solver.findings import REVIEW_SECONDS, Findings
from spider.solver.knowledge import Route, route_of
from spider.tools.bench.worker import Ask

ANSWER_SECONDS = 3

_Row: TypeAlias = dict[str, Any]


class _Timed(NamedTuple):
    found: Findings
    seconds: float


class Notebook:
    """Results by name, kept in a file if there is one, so that a stopped run can carry on."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        text = path.read_text("utf-8") if path and path.exists() else ""
        # What follows the last line break is nothing, or a line that was cut off.
        self._rows: dict[str, _Row] = dict(map(json.loads, text.split("\n")[:-1]))
        if path:
            path.write_text(text[: text.rfind("\n") + 1], "utf-8")

    def result(self, name: str, work: Callable[[], _Row]) -> _Row:
        if name not in self._rows:
            print(name, file=sys.stderr, flush=True)
            self._rows[name] = work()
            if self._path:
                with self._path.open("a", encoding="utf-8") as file:
                    print(json.dumps([name, self._rows[name]]), file=file)
        return self._rows[name]


class Trial:
    def __init__(self, deals: list[DealId], ask: Ask, notebook: Notebook) -> None:
        self._ask, self._notebook = ask, notebook
        self._games = {deal: self._autoplay(deal) for deal in deals}
        self._lost_games = [deal for deal in deals if not self._games[deal].positions[-1].won]
        # What has been said of each game's positions, by the number of moves that lead to them.
        self._wins = [(d, len(game)) for d, game in self._games.items() if game.positions[-1].won]
        self._losses: list[tuple[DealId, int]] = []
        self._lines_that_fail = 0

    def figures(self, positions: int) -> _Row:
        answers = [
            self._consult(Topic.CAN_WIN, deal, moves, moves, ANSWER_SECONDS)
            for deal, moves in self._sample(positions)
        ]
        reviews = [
            self._consult(Topic.REVIEW, deal, 0, len(self._games[deal]), REVIEW_SECONDS)
            for deal in self._lost_games
        ]
        losses_before_a_win = sum(
            any(game == deal and later >= moves for game, later in self._wins)
            for deal, moves in self._losses
        )
        wrong = self._lines_that_fail + losses_before_a_win
        return _of_answers(answers) | _of_reviews(reviews) | {"wrong answers": wrong}

    def _autoplay(self, deal: DealId) -> Route:
        start = deal.opening()
        row = self._notebook.result(
            str(deal), lambda: {"line": format_line(autoplay(start, quick=True).line)}
        )
        return route_of(start, parse_line(row["line"]))

    def _sample(self, size: int) -> list[tuple[DealId, int]]:
        """Evenly spaced among all the games' positions, laid end to end."""
        every = [
            (deal, moves)
            for deal, game in self._games.items()
            for moves, position in enumerate(game.positions)
            if not position.won
        ]
        size = min(size, len(every))
        return [every[(2 * index + 1) * len(every) // (2 * size)] for index in range(size)]

    def _consult(self, topic: Topic, deal: DealId, first: int, last: int, seconds: int) -> _Timed:
        game = self._games[deal]
        row = self._notebook.result(
            f"{deal} {topic.name.lower()} {last}",
            lambda: _put(self._ask, topic, game.positions[first], game.line[first:last], seconds),
        )
        found = Findings(row["moves"], row["winnable"], row["lost"], parse_line(row["line"]))
        if found.winnable is not None:
            moves = first + found.winnable
            self._wins.append((deal, moves))
            self._lines_that_fail += not replay(game.positions[moves], found.line).won
        if found.lost is not None:
            self._losses.append((deal, first + found.lost))
        return _Timed(found, row["seconds"])


def warm_up(ask: Ask) -> None:
    """Have the worker start and import the coach before anything is timed."""
    _put(ask, Topic.CAN_WIN, DealId(1, 1).opening(), (), ANSWER_SECONDS)


def _put(ask: Ask, topic: Topic, start: Position, line: Line, seconds: int) -> _Row:
    (found, _spent), waited = ask(AskCoach(topic, start, line, (), seconds))
    settled = {"moves": found.moves, "winnable": found.winnable, "lost": found.lost}
    return {**settled, "line": format_line(found.line), "seconds": waited}


def _of_answers(answers: list[_Timed]) -> _Row:
    in_time = [found for found, seconds in answers if seconds <= ANSWER_SECONDS]
    yes = sum(found.winnable is not None for found in in_time)
    no = sum(found.lost is not None for found in in_time)
    return {
        "positions": len(answers),
        f"answered in {ANSWER_SECONDS} s": f"{(yes + no) / len(answers):.0%} ({yes} yes, {no} no)",
        "median answer": f"{median(seconds for _, seconds in answers):.2f} s",
    }


def _of_reviews(reviews: list[_Timed]) -> _Row:
    if not reviews:
        return {"lost games": 0}
    unknown = [len(found.unsettled) for found, _ in reviews]
    return {
        "lost games": len(reviews),
        "median review": f"{median(seconds for _, seconds in reviews):.1f} s",
        "reviews that settled every position": unknown.count(0),
        "median positions left unknown": median(unknown),
    }
