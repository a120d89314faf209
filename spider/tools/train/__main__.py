"""Make the weights of Plan and of the solver. Each run resumes from what it left in FOLDER."""

import argparse
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

from spider.cards import PACKS
from spider.errors import SpiderError
from spider.fair.planner.network import format_weights, weights_file
from spider.fair.planner.tactics import PRICES_FILE, WEIGHTS_FOLDER, format_prices, read_prices
from spider.solver.beam.tariff import format_tariff, tariff_file
from spider.tools.arguments import count
from spider.tools.train.chances import fit_chances
from spider.tools.train.files import fingerprint
from spider.tools.train.learning import GAMES_PER_ROUND, learn, polish, relearn
from spider.tools.train.prices import tune_prices
from spider.tools.train.solver import tune_solver
from spider.tools.train.tariffs import COURSES, learn_tariff

# What the game's own weights were made with, by the number of suits. Each network starts from the
# one before it: four suits teach most, because their games are closest.
ROUNDS = {4: 450, 2: 150, 1: 200}
POLISHES, ROUNDS_TO_POLISH = {4: 2, 2: 2, 1: 1}, 250
CHANCE_GAMES = {4: 1500, 2: 600, 1: 2000}


def train_plan(args: argparse.Namespace) -> None:
    with ThreadPoolExecutor(args.jobs) as pool:
        player = relearned = None
        for suits in ROUNDS:
            rounds = args.rounds or ROUNDS[suits]
            work = args.folder / (f"{suits}s-from-{fingerprint(player)}" if player else f"{suits}s")
            player = learn(work, suits, rounds, player, pool)
            weights = relearned = relearn(work, rounds, relearned)
            length = args.rounds or ROUNDS_TO_POLISH
            for first in range(0, POLISHES[suits] * length, length):
                weights = polish(work, suits, range(first, first + length), weights, pool)
            chances = fit_chances(work, suits, weights, args.games or CHANCE_GAMES[suits], pool)
            _write(weights_file(args.folder, suits), format_weights({**weights, **chances}))


def train_prices(args: argparse.Namespace) -> None:
    prices = read_prices(WEIGHTS_FOLDER / PRICES_FILE)
    with ThreadPoolExecutor(args.jobs) as pool:
        for suits in args.suits:
            prices |= tune_prices(args.folder, suits, args.rounds, pool)
    _write(args.folder / PRICES_FILE, format_prices(prices))


def train_solver(args: argparse.Namespace) -> None:
    with ProcessPoolExecutor(args.jobs) as pool:
        for line in tune_solver(args.folder, args.rounds, args.games, pool):
            print(line, flush=True)


def train_shortener(args: argparse.Namespace) -> None:
    with ThreadPoolExecutor(args.jobs) as pool:
        tariff = None
        for suits, course in COURSES.items():
            saved = args.folder / f"tariff-{suits}s-from-{fingerprint(tariff)}.json"
            course = course._replace(rounds=args.rounds or course.rounds)
            tariff = learn_tariff(saved, suits, course, tariff, pool)
            _write(tariff_file(args.folder / "tariffs", suits), format_tariff(tariff))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    print(f"Wrote {path}", flush=True)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m spider.tools.train", description=__doc__)
    commands = parser.add_subparsers(required=True)
    plan = commands.add_parser("plan", help="train Plan's networks from nothing, and fit Chances")
    prices = commands.add_parser("prices", help="tune the prices that steer Plan's searches")
    solver = commands.add_parser("solver", help="tune the weights of the solver's beam")
    shortener = commands.add_parser("shortener", help="learn the shortener's prices from nothing")
    for command, run in (
        (plan, train_plan),
        (prices, train_prices),
        (solver, train_solver),
        (shortener, train_shortener),
    ):
        command.set_defaults(run=run)
        command.add_argument("folder", type=Path, metavar="FOLDER")
        command.add_argument("--jobs", type=count, default=os.cpu_count(), metavar="N")
    prices.add_argument("--suits", type=int, choices=PACKS, nargs="+", default=list(PACKS))
    plan.add_argument("--rounds", type=count, metavar="N", help=f"of {GAMES_PER_ROUND} games each")
    plan.add_argument("--games", type=count, metavar="N", help="to fit Chances to")
    prices.add_argument("--rounds", type=count, default=40, metavar="N")
    solver.add_argument("--rounds", type=count, default=200, metavar="N")
    solver.add_argument("--games", type=count, default=500, metavar="N", help="to test on")
    shortener.add_argument("--rounds", type=count, metavar="N", help="of eight deals each")
    args = parser.parse_args(argv)
    try:
        args.folder.mkdir(parents=True, exist_ok=True)
        args.run(args)
    except (SpiderError, OSError) as problem:
        print(f"{parser.prog}: {problem}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
