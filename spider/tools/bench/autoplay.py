"""`spider bench autoplay`: how often following first hints wins, on unfiltered deals."""

import argparse
import json
import math
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from spider.cards import PACKS
from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.jobs import run as run_job
from spider.table import Table
from spider.tools.commands import common

FIRST_DEAL = 10_001  # tuning plays deals from 1,000,000 up
_Z_95 = 1.96
_GAMES_BETWEEN_REPORTS = 25


class Game(NamedTuple):
    deal: str
    style: str
    won: bool
    moves: int
    seconds: float  # of CPU time, like the next
    slowest_hint: float


def register(benchmarks: common.Commands) -> None:
    parser = benchmarks.add_parser("autoplay", help="win rates of fair help")
    option = parser.add_argument
    option("--games", type=common.count, default=500, metavar="N", help="for each suit count")
    option("--first", type=common.count, default=FIRST_DEAL, metavar="N", help="first deal number")
    option("--suits", type=int, choices=list(PACKS), nargs="+", default=list(PACKS))
    option("--style", choices=["plan", "hint"], default="plan")
    option("--log", type=Path, metavar="FILE", help="keep each result here, and resume from it")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    logged = {game.deal: game for game in _read_log(args.log) if game.style == args.style}
    print("| Suits | Won | 95% interval | Median game | Slowest hint | Median moves in a win |")
    print("|---|---|---|---|---|---|")
    for suits in args.suits:
        games = []
        for number in range(args.first, args.first + args.games):
            deal = DealId(suits, number)
            games.append(logged.get(str(deal)) or _play(deal, args.style, args.log))
            if len(games) % _GAMES_BETWEEN_REPORTS == 0 and str(deal) not in logged:
                print(f"{deal}: {len(games)} of {args.games} played", file=sys.stderr)
        print(_row(suits, games), flush=True)
    return 0


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a rate. Unlike the normal one, it holds near 0 and 1."""
    padded = games + _Z_95**2
    centre = (wins + _Z_95**2 / 2) / padded
    margin = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / padded
    return max(centre - margin, 0), min(centre + margin, 1)


def _play(deal: DealId, style: str, log: Path | None) -> Game:
    from spider.fair.hints import ideas
    from spider.fair.ideas import Idea
    from spider.fair.plan import plan
    from spider.solver.autoplay import autoplay

    times = []

    def advise(table: Table) -> Sequence[Idea]:
        started = time.process_time()
        advice = run_job(plan(table)) if style == "plan" else ideas(table)
        times.append(time.process_time() - started)
        return advice

    started = time.process_time()
    line, won = autoplay(deal.opening(), advise)
    game = Game(str(deal), style, won, len(line), time.process_time() - started, max(times))
    if log:
        with log.open("a", encoding="utf-8") as file:
            print(json.dumps(game._asdict()), file=file)
    return game


def _read_log(log: Path | None) -> list[Game]:
    if log is None or not log.exists():
        return []
    try:
        return [Game(**json.loads(row)) for row in log.read_text(encoding="utf-8").splitlines()]
    except (ValueError, TypeError):
        raise BadInput(f"{log} is not a log of this benchmark") from None


def _row(suits: int, games: Sequence[Game]) -> str:
    from statistics import median

    wins = [game.moves for game in games if game.won]
    low, high = wilson_interval(len(wins), len(games))
    cells = [
        str(suits),
        f"{len(wins)} of {len(games)} ({len(wins) / len(games):.1%})",
        f"{low:.1%} to {high:.1%}",
        f"{median(game.seconds for game in games):.2f} s",
        f"{1000 * max(game.slowest_hint for game in games):.0f} ms",
        f"{median(wins):.0f}" if wins else "",
    ]
    return f"| {' | '.join(cells)} |"
