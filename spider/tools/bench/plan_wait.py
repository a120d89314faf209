"""`spider bench plan`: how long a player waits for Plan, which thinks in the browser's worker."""

import argparse
from statistics import median

from spider.cards import PACKS
from spider.tools.commands.common import Commands, count

SECONDS_A_MOVE = 3
UNFELT_SECONDS = 0.3


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser("plan", help="the wait for a Plan hint, in a browser")
    parser.add_argument("--suits", type=int, choices=PACKS, nargs="+", default=list(PACKS))
    parser.add_argument("--first", type=count, default=1, metavar="N", help="first deal; default 1")
    parser.add_argument("--games", type=count, default=3, metavar="N", help="default: 3")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """Only the hints that need a search count. Those in the middle of a plan never wait."""
    from spider.deal_ids import DealId
    from spider.fair.requests import PlanAhead
    from spider.position import replay
    from spider.tools.bench.worker import worker

    with worker() as ask:
        ask(PlanAhead(DealId(1, 1).opening().table))  # the worker's start
        for suits in args.suits:
            searches = []
            for number in range(args.first, args.first + args.games):
                position = DealId(suits, number).opening()
                while not position.won:
                    advice, seconds = ask(PlanAhead(position.table))
                    searches.append(seconds)
                    if not advice.ideas:
                        break
                    position = replay(position, advice.ideas[0].line)
            waits = [max(0, seconds - SECONDS_A_MOVE) for seconds in searches]
            unfelt = sum(wait < UNFELT_SECONDS for wait in waits) / len(waits)
            print(
                f"{suits}s: {len(waits)} hints, median search {median(searches):.2f} s;"
                f" {unfelt:.1%} wait under {UNFELT_SECONDS} s; longest wait {max(waits):.1f} s",
                flush=True,
            )
    return 0
