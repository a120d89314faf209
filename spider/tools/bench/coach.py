"""`spider bench coach`: how often and how soon the coach answers, in the browser's worker.

The positions are spread evenly over all those that autoplay reaches in a suit count's games. Each
is put to a coach that knows nothing: no stored line, and no earlier answer.
"""

import argparse
import json
import statistics
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from spider.cards import PACKS
from spider.errors import SpiderError
from spider.tools.commands.common import Commands, count

ANSWER_SECONDS = 3
REVIEW_SECONDS = 25  # as in the page

_Row: TypeAlias = dict[str, Any]
_Ask: TypeAlias = Callable[[str, _Row], _Row]

_ASK = """([job, request]) => new Promise((done, fail) => {
  const worker = (window.benchWorker ??= spiderBoot.startWorker());
  const began = performance.now();
  worker.onerror = () => fail(new Error("The worker did not start"));
  worker.onmessage = ({ data }) => {
    const { result, error } = JSON.parse(data);
    if (error) fail(new Error(error));
    if (result) done({ ...result, seconds: (performance.now() - began) / 1000 });
  };
  worker.postMessage(JSON.stringify({ tag: 1, job, request, background: false }));
})"""


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser("coach", help="the coach's answers and reviews, in a browser")
    parser.add_argument("--suits", type=int, choices=PACKS, nargs="+", default=list(PACKS))
    parser.add_argument("--first", type=count, default=1, metavar="N", help="first deal; default 1")
    parser.add_argument("--games", type=count, default=30, metavar="N", help="default: 30")
    parser.add_argument("--positions", type=count, default=120, metavar="N", help="default: 120")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep results here, to resume")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    notebook, wrong = Notebook(args.keep), 0
    with _worker() as ask:
        for suits in args.suits:
            deals = [f"{suits}s-{args.first + number}" for number in range(args.games)]
            figures = measure(deals, args.positions, ask, notebook)
            print(f"{suits}s: " + "; ".join(f"{name} {value}" for name, value in figures.items()))
            wrong += figures["wrong answers"]
    return 1 if wrong else 0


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


def measure(deals: list[str], positions: int, ask: _Ask, notebook: Notebook) -> _Row:
    from spider.deal_ids import parse_deal_id
    from spider.formats import to_deal_file
    from spider.moves import format_line, parse_line
    from spider.position import replay
    from spider.solver.autoplay import autoplay
    from spider.solver.knowledge import route_of

    def played(deal: str) -> _Row:
        return {"line": format_line(autoplay(parse_deal_id(deal).opening()).line)}

    routes = {
        deal: route_of(
            parse_deal_id(deal).opening(),
            parse_line(notebook.result(deal, partial(played, deal))["line"]),
        )
        for deal in deals
    }
    lost_games = [deal for deal in deals if not routes[deal].positions[-1].won]
    # A loss is wrong if the same game has a win at or after it, be it autoplay's own.
    wins = [(deal, len(routes[deal])) for deal in deals if deal not in lost_games]
    losses, false_wins = [], 0

    def consult(job: str, deal: str, first: int, last: int, seconds: int) -> _Row:
        nonlocal false_wins
        route = routes[deal]
        request = {
            "start": to_deal_file(route.positions[first]),
            "line": format_line(route.line[first:last]),
            "win": "",
            "seconds": seconds,
        }
        found = notebook.result(f"{deal} {job} {last}", partial(ask, job, request))
        if found["winnable"] is not None:
            at = first + found["winnable"]
            wins.append((deal, at))
            false_wins += not replay(route.positions[at], parse_line(found["line"])).won
        if found["lost"] is not None:
            losses.append((deal, first + found["lost"]))
        return found

    every = [
        (deal, moves) for deal in deals for moves in range(len(routes[deal]) + (deal in lost_games))
    ]
    size = min(positions, len(every))
    sample = [every[(2 * index + 1) * len(every) // (2 * size)] for index in range(size)]
    answers = [consult("can_win", deal, moves, moves, ANSWER_SECONDS) for deal, moves in sample]
    reviews = [consult("review", deal, 0, len(routes[deal]), REVIEW_SECONDS) for deal in lost_games]
    false_losses = sum(
        any(game == deal and later >= moves for game, later in wins) for deal, moves in losses
    )
    return _figures(answers, reviews) | {"wrong answers": false_wins + false_losses}


def _figures(answers: list[_Row], reviews: list[_Row]) -> _Row:
    in_time = [found for found in answers if found["seconds"] <= ANSWER_SECONDS]
    yes = sum(found["winnable"] is not None for found in in_time)
    no = sum(found["lost"] is not None for found in in_time)
    figures: _Row = {
        "positions": len(answers),
        f"answered in {ANSWER_SECONDS} s": f"{(yes + no) / len(answers):.0%} ({yes} yes, {no} no)",
        "median answer": f"{statistics.median(found['seconds'] for found in answers):.2f} s",
        "lost games": len(reviews),
    }
    if reviews:
        gaps = [_unsettled(found) for found in reviews]
        figures |= {
            "median review": f"{statistics.median(found['seconds'] for found in reviews):.1f} s",
            "reviews that settled every position": gaps.count(0),
            "median positions left unknown": statistics.median(gaps),
        }
    return figures


def _unsettled(found: _Row) -> int:
    from spider.solver.findings import Findings

    return len(Findings(found["moves"], found["winnable"], found["lost"]).unsettled)


@contextmanager
def _worker() -> Iterator[_Ask]:
    """The built site's own worker, booted and with the coach imported."""
    try:
        from spider.tools.bench.browser import Host, chromium, wait_until_started
    except ModuleNotFoundError:
        raise SpiderError("This benchmark needs Playwright: pip install playwright") from None
    from spider.deal_ids import DealId
    from spider.formats import to_deal_file
    from spider.tools.site.build import assemble
    from spider.tools.site.runtime import load_runtime

    with Host(assemble(load_runtime())) as host, chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.goto(host.url)
        wait_until_started(page)

        def ask(job: str, request: _Row) -> _Row:
            found: _Row = page.evaluate(_ASK, [job, request])
            return found

        ask(
            "can_win",
            {"start": to_deal_file(DealId(1, 1).opening()), "line": "", "win": "", "seconds": 0},
        )
        yield ask
