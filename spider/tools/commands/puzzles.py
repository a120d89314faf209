"""`spider puzzles`: finding daily puzzles, putting them in the schedule and checking them."""

import argparse
import calendar
import sys
from collections import Counter
from itertools import product
from pathlib import Path

from spider.cards import PACKS
from spider.deal_ids import DealId
from spider.play.puzzle import PuzzleGoal
from spider.tools.commands.common import Commands, add_json, count, print_json
from spider.tools.puzzles.checks import fault_in_answer
from spider.tools.puzzles.files import SCHEDULE_FILE, append_puzzles, read_puzzles
from spider.tools.puzzles.weeks import WEEK, fill_weeks

_FIRST_GAME = 2_000_001  # clear of the bank, so that no puzzle gives a deal's cards away


def register(commands: Commands) -> None:
    puzzles = commands.add_parser("puzzles", help="mine, schedule or check the daily puzzles")
    actions = puzzles.add_subparsers(title="actions", metavar="ACTION", required=True)
    parsers = {}
    for name, run, purpose in (
        ("mine", run_mine, "look for puzzles in played games; run it again to resume"),
        ("schedule", run_schedule, "add whole weeks to the schedule, from what was found"),
        ("verify", run_verify, "replay every answer and prove every par; status 1 if one fails"),
        ("stats", run_stats, "print each weekday's goals, suits and pars, and how Hint does"),
    ):
        parser = parsers[name] = actions.add_parser(name, help=purpose, description=purpose)
        if name != "mine":
            parser.add_argument(
                "--file", type=Path, default=SCHEDULE_FILE, help="the schedule (the game's own)"
            )
        add_json(parser)
        parser.set_defaults(run=run)

    option = parsers["mine"].add_argument
    option("finds", type=Path, metavar="FINDS", help="a file for the puzzles that are found")
    option("--games", type=count, default=3000, metavar="N", help="up to the Nth deal (3,000)")
    option("--suits", type=int, choices=PACKS, action="append", help="may be repeated")
    option("--goal", type=PuzzleGoal, choices=PuzzleGoal, action="append", help="may be repeated")
    option("--played", type=count, default=5, metavar="N", help="where Plan took N moves or more")
    option("--patient", action="store_true", help="never hurry a deal, which wins more games")

    option = parsers["schedule"].add_argument
    option("finds", nargs="+", type=Path, metavar="FINDS", help="what `mine` has written")
    option("--weeks", type=count, required=True, metavar="N", help="how many to add")


def run_mine(args: argparse.Namespace) -> int:
    from spider.tools.puzzles.miner import FEWEST_MOVES, played_game, puzzles_in

    args.finds.touch()
    known = {(puzzle.deal, puzzle.position) for puzzle in read_puzzles(args.finds)}
    before, resume = len(known), max((deal.number for deal, _ in known), default=_FIRST_GAME)
    goals, played = args.goal or PuzzleGoal, max(args.played, FEWEST_MOVES)
    for number, suits in product(range(resume, _FIRST_GAME + args.games), args.suits or PACKS):
        deal = DealId(suits, number)
        for puzzle in puzzles_in(deal, played_game(deal, args.patient), goals, played):
            if (deal, puzzle.position) not in known:
                known.add((deal, puzzle.position))
                append_puzzles(args.finds, [puzzle])
                print(f"[{len(known)}] {deal}: {puzzle.goal} in {puzzle.par}", file=sys.stderr)
    return _report(args, len(known) - before, len(known))


def run_schedule(args: argparse.Namespace) -> int:
    finds = [puzzle for path in args.finds for puzzle in read_puzzles(path)]
    scheduled = read_puzzles(args.file) if args.file.exists() else []
    added = fill_weeks(finds, scheduled, args.weeks)
    append_puzzles(args.file, added)
    return _report(args, len(added), len(scheduled) + len(added))


def run_verify(args: argparse.Namespace) -> int:
    from spider.tools.puzzles.miner import par_is_proved

    puzzles, faults = read_puzzles(args.file), []
    for row, puzzle in enumerate(puzzles, 1):
        if fault := fault_in_answer(puzzle) or ("" if par_is_proved(puzzle) else "par is unproved"):
            faults.append(f"{args.file}, row {row}: {fault}")
    if args.json:
        print_json({"sound": len(puzzles) - len(faults), "faults": faults})
    else:
        print(*faults or [f"Puzzles: {len(puzzles)}. Every answer is a shortest one."], sep="\n")
    return 1 if faults else 0


def run_stats(args: argparse.Namespace) -> int:
    from spider.tools.puzzles.miner import HintFollower

    puzzles = read_puzzles(args.file)
    groups = {calendar.day_name[day]: puzzles[day :: len(WEEK)] for day in range(len(WEEK))}
    for number, (day, group) in enumerate(groups.items()):
        pars = [puzzle.par for puzzle in group] or [0]
        kinds = Counter(kind for each in group for kind in (each.goal, f"{each.deal.suits}s"))
        by_hints = [HintFollower().moves_to(each.goal, each.position) for each in group]
        figures = {
            "day": day,
            "puzzles": len(group),
            **{kind: kinds[kind] for kind in (*PuzzleGoal, "1s", "2s", "4s")},
            "least": min(pars),
            "mean": round(sum(pars) / len(pars), 1),
            "most": max(pars),
            "hinted": sum(map(bool, by_hints)),
            "at_par": sum(moves == par for moves, par in zip(by_hints, pars, strict=False)),
        }
        if args.json:
            print_json(figures)
            continue
        row = "{:<9}" + "{:>8}" * (len(figures) - 1)
        if not number:
            print(row.format(*figures))
        print(row.format(*figures.values()))
    return 0


def _report(args: argparse.Namespace, added: int, total: int) -> int:
    if args.json:
        print_json({"added": added, "total": total})
    else:
        print(f"Puzzles added: {added}. In all: {total}.")
    return 0
