"""`spider bench review`: is the review's advice right, does it nag, and how long does it take."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from spider.cards import PACKS
from spider.tools.commands.common import Commands, count

PARTS = ("advice", "nagging", "stretch", "times")


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser("review", help="the review of a weak player's games")
    option = parser.add_argument
    option("--suits", type=int, choices=PACKS, nargs="+", default=[2, 4])
    option("--only", choices=PARTS, nargs="+", default=PARTS, help="default: every part")
    option("--first", type=count, default=1001, metavar="N", help="first deal; default 1001")
    option("--games", type=count, default=60, metavar="N", help="default: 60")
    option("--pairs", type=count, default=8, metavar="N", help="re-deals a mistake; default 8")
    option("--timed", type=count, default=15, metavar="N", help="games in the browser; default 15")
    option("--keep", type=Path, metavar="FILE", help="keep results here, to resume")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.deal_ids import DealId
    from spider.tools.bench.coach_trial import Notebook
    from spider.tools.bench.review_trial import ReviewTrial

    notebook = Notebook(args.keep)
    for suits in args.suits:
        trial = ReviewTrial([DealId(suits, args.first + n) for n in range(args.games)], notebook)
        parts: dict[str, Callable[[], dict[str, object]]] = {
            "advice": partial(trial.advice, args.pairs),
            "nagging": trial.nagging,
            "stretch": trial.stretch,
            "times": partial(trial.times, args.timed),
        }
        for part in args.only:
            for name, value in parts[part]().items():
                print(f"{suits}s: {name}: {value}", flush=True)
    return 0
