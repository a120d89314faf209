"""`spider bench grades`: whether the grades hold for fair players that had no part in them."""

import argparse
from collections.abc import Callable

from spider.deal_ids import DealId
from spider.difficulty import GRADES
from spider.tools.assets import ROOT
from spider.tools.commands.common import Commands, count

_UNUSED_SEATS = 1000  # from here on, no player of the panel has the order of the columns


def register(benchmarks: Commands) -> None:
    purpose = "win rates by grade, for a fair player with the columns in another order"
    parser = benchmarks.add_parser("grades", help=purpose, description=purpose)
    parser.add_argument("--player", choices=("plan", "quick", "hint"), default="plan")
    parser.add_argument("--suits", type=int, choices=(1, 2, 4), action="append")
    parser.add_argument("--deals", type=count, default=150, help="of each grade (150)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.play.bank import is_reserved
    from spider.tools.bench.autoplay import wilson_interval
    from spider.tools.grade_files import read_gradings

    gradings, wins = read_gradings(ROOT / "deals"), _player(args.player)
    for suits in args.suits or (1, 2, 4):
        free = [deal for deal in gradings if deal.suits == suits and not is_reserved(deal)]
        for grade in GRADES:
            deals = [deal for deal in free if gradings[deal].grade is grade][: args.deals]
            won = sum(map(wins, deals))
            low, high = wilson_interval(won, len(deals))
            share = f"{won / len(deals):.0%}, {low:.0%} to {high:.0%}"
            print(f"{suits}s {grade}: {won} of {len(deals)} won ({share})", flush=True)
    return 0


def _player(name: str) -> Callable[[DealId], bool]:
    from spider import jobs
    from spider.fair.hints import ideas
    from spider.fair.plan import QUICK
    from spider.fair.planner.tactics import TACTICS
    from spider.solver.autoplay import autoplay
    from spider.solver.grading import reordered
    from spider.tools.bank_grader import fastest_player

    play = fastest_player()

    def wins(deal: DealId) -> bool:
        opening = reordered(deal.opening(), _UNUSED_SEATS + deal.number)
        if name == "hint":
            return autoplay(opening, ideas).won
        tactics = TACTICS[deal.suits].hurried(QUICK if name == "quick" else 1)
        return bool(jobs.run(play(opening, tactics)))

    return wins
