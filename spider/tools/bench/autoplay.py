"""`spider bench autoplay`: how often following first hints wins, on unfiltered deals."""

import argparse
import json
import math
import sys
import time
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from spider.cards import PACKS
from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.jobs import run as run_job
from spider.moves import Line, format_line
from spider.table import Table
from spider.tools.commands import common

FIRST_DEAL = 10_001  # training and tuning play deals from 700,000 up
_Z_95 = 1.96
_GAMES_BETWEEN_REPORTS = 25
_BANDS, _FEWEST_IN_A_BAND = 10, 100


class LoggedGame(NamedTuple):
    deal: str
    style: str
    won: bool
    moves: int
    seconds: float  # of CPU time, like the next two
    slowest_hint: float
    hints: Sequence[float] = ()
    chances: Sequence[float] = ()
    checksum: int = 0  # of the line
    twin: bool = False


def register(benchmarks: common.Commands) -> None:
    parser = benchmarks.add_parser("autoplay", help="win rates of fair help")
    option = parser.add_argument
    option("--games", type=common.count, default=500, metavar="N", help="for each suit count")
    option("--first", type=common.count, default=FIRST_DEAL, metavar="N", help="first deal number")
    option("--suits", type=int, choices=list(PACKS), nargs="+", default=list(PACKS))
    option("--style", choices=["plan", "quick", "hint"], default="plan")
    option("--twin", action="store_true", help="play Plan's moves in C++, far faster")
    option("--log", type=Path, metavar="FILE", help="keep each result here, and resume from it")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.twin and args.style == "hint":
        raise BadInput("--twin plays Plan, not Hint")
    logged = {(g.deal, g.twin): g for g in _read_log(args.log) if g.style == args.style}
    played: dict[int, list[LoggedGame]] = {suits: [] for suits in args.suits}
    for suits, games in played.items():
        for number in range(args.first, args.first + args.games):
            deal = DealId(suits, number)
            if (game := logged.get((str(deal), args.twin))) is None:
                game = _play(deal, args.style, args.twin, args.log)
                if (len(games) + 1) % _GAMES_BETWEEN_REPORTS == 0:
                    print(f"{deal}: {len(games) + 1} of {args.games} played", file=sys.stderr)
            games.append(game)
            if logged.get((game.deal, not game.twin), game).checksum != game.checksum:
                raise BadInput(f"{args.log}: Plan and its twin played {deal} differently")

    print("| Suits | Won | 95% interval | Median game | Nine hints in ten | Slowest hint ", end="")
    print("| Median moves in a win |\n|---|---|---|---|---|---|---|")
    for suits, games in played.items():
        print(_row(suits, games))
    if bands := [row for suits, games in played.items() for row in _bands(suits, games)]:
        print("\n| Suits | Tables | Mean chance | Won |\n|---|---|---|---|", *bands, sep="\n")
    return 0


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a rate. Unlike the normal one, it holds near 0 and 1."""
    padded = games + _Z_95**2
    centre = (wins + _Z_95**2 / 2) / padded
    margin = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / padded
    return max(centre - margin, 0), min(centre + margin, 1)


def _play(deal: DealId, style: str, twin: bool, log: Path | None) -> LoggedGame:
    times: list[float] = []
    chances: list[float] = []
    if twin:
        line, won = _by_twin(deal, style, times, chances)
    else:
        line, won = _by_python(deal, style, times, chances)
    times = [round(seconds, 4) for seconds in times]
    facts = len(line), sum(times), max(times), times, chances
    game = LoggedGame(str(deal), style, won, *facts, zlib.crc32(format_line(line).encode()), twin)
    if log:
        with log.open("a", encoding="utf-8") as file:
            print(json.dumps(game._asdict()), file=file)
    return game


def _by_python(
    deal: DealId, style: str, times: list[float], chances: list[float]
) -> tuple[Line, bool]:
    from spider.fair.hints import ideas
    from spider.fair.ideas import Idea
    from spider.fair.plan import advise
    from spider.solver.autoplay import autoplay

    def timed(table: Table) -> Sequence[Idea]:
        started = time.process_time()
        if style == "hint":
            found = ideas(table)
        else:
            found, chance = run_job(advise(table, quick=style == "quick"))
            chances.extend([chance] if found else [])
        times.append(time.process_time() - started)
        return found

    return autoplay(deal.opening(), timed)


def _by_twin(
    deal: DealId, style: str, times: list[float], chances: list[float]
) -> tuple[Line, bool]:
    from spider.fair.plan import QUICK, calibrated
    from spider.fair.planner.network import trained_network
    from spider.tools.train.twin import Twin, TwinGame

    twin = Twin.shipped(deal.suits, QUICK if style == "quick" else 1)
    game, weights = TwinGame.at(deal.opening()), trained_network(deal.suits).weights
    line: Line = ()
    started = time.process_time()
    for report, moves in twin.follow(game):
        line += moves
        chances.extend([calibrated(report.value, weights, report.deals_left)] if moves else [])
        times.append(time.process_time() - started)
        started += times[-1]
    return line, game.won


def _read_log(log: Path | None) -> list[LoggedGame]:
    if log is None or not log.exists():
        return []
    try:
        return [
            LoggedGame(**json.loads(row)) for row in log.read_text(encoding="utf-8").splitlines()
        ]
    except (ValueError, TypeError):
        raise BadInput(f"{log} is not a log of this benchmark") from None


def _row(suits: int, games: Sequence[LoggedGame]) -> str:
    from statistics import median

    wins = [game.moves for game in games if game.won]
    hints = sorted(seconds for game in games for seconds in game.hints or [game.slowest_hint])
    low, high = wilson_interval(len(wins), len(games))
    cells = [
        str(suits),
        f"{len(wins)} of {len(games)} ({len(wins) / len(games):.1%})",
        f"{low:.1%} to {high:.1%}",
        f"{median(game.seconds for game in games):.2f} s",
        f"{1000 * hints[9 * len(hints) // 10]:.0f} ms",
        f"{1000 * hints[-1]:.0f} ms",
        f"{median(wins):.0f}" if wins else "",
    ]
    return f"| {' | '.join(cells)} |"


def _bands(suits: int, games: Sequence[LoggedGame]) -> Iterator[str]:
    """How true Chances is, ten points at a time."""
    bands: list[list[tuple[float, bool]]] = [[] for _ in range(_BANDS)]
    for game in games:
        for chance in game.chances:
            bands[min(int(chance * _BANDS), _BANDS - 1)].append((chance, game.won))
    for band in bands:
        if len(band) >= _FEWEST_IN_A_BAND:
            said, won = (sum(column) / len(band) for column in zip(*band, strict=True))
            yield f"| {suits} | {len(band)} | {said:.1%} | {won:.1%} |"
