"""`spider bench coach`: how often and how soon the coach answers, in the browser's worker."""

import argparse
from pathlib import Path

from spider.cards import PACKS
from spider.tools.commands.common import Commands, count


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser("coach", help="the coach's answers and reviews, in a browser")
    parser.add_argument("--suits", type=int, choices=PACKS, nargs="+", default=list(PACKS))
    parser.add_argument("--first", type=count, default=1, metavar="N", help="first deal; default 1")
    parser.add_argument("--games", type=count, default=30, metavar="N", help="default: 30")
    parser.add_argument("--positions", type=count, default=120, metavar="N", help="default: 120")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep results here, to resume")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.deal_ids import DealId
    from spider.tools.bench.coach_trial import Notebook, Trial, warm_up
    from spider.tools.bench.worker import worker

    notebook, wrong = Notebook(args.keep), 0
    with worker() as ask:
        warm_up(ask)
        for suits in args.suits:
            deals = [DealId(suits, args.first + number) for number in range(args.games)]
            figures = Trial(deals, ask, notebook).figures(args.positions)
            print(f"{suits}s: " + "; ".join(f"{name}: {value}" for name, value in figures.items()))
            wrong += figures["wrong answers"]
    return 1 if wrong else 0
