"""`spider bank`: the deals that New game and the daily draw from."""

import argparse
import re
import sys
from pathlib import Path

from spider.errors import BadInput, quote
from spider.moves import format_line
from spider.play.bank import DAILY, DAILY_NUMBERS, SUITS_OF
from spider.text import ngettext
from spider.tools import bank_files
from spider.tools.assets import ROOT
from spider.tools.commands.common import Commands, add_json, count, print_json


def register(commands: Commands) -> None:
    bank = commands.add_parser("bank", help="list, check or add to the winnable deals")
    actions = bank.add_subparsers(title="actions", metavar="ACTION", required=True)
    parsers = {}
    for name, run, purpose in (
        ("list", run_list, "print every deal and its winning line"),
        ("verify", run_verify, "replay every line; status 1 if one fails or a deal is there twice"),
        ("stats", run_stats, "print how many deals there are, and how long their lines are"),
        ("build", run_build, "win the deals that are missing; run it again to resume"),
        ("merge", run_merge, "take in the new and shorter lines of other banks, such as shards"),
    ):
        parser = parsers[name] = actions.add_parser(name, help=purpose, description=purpose)
        parser.add_argument(
            "--folder", type=Path, default=ROOT / "deals", help="the bank (default: the game's own)"
        )
        add_json(parser)
        parser.set_defaults(run=run)
    parsers["merge"].add_argument("others", nargs="+", type=Path, metavar="FOLDER")

    option = parsers["build"].add_argument
    option("--part", choices=SUITS_OF, action="append", help="only this part; may be repeated")
    option("--first", type=count, metavar="N", help="try N numbers a part (300, and 400 dailies)")
    option("--positions", type=count, metavar="N", help="the budget for a deal (40,000 a suit)")
    option("--improve", action="store_true", help="also seek shorter lines for the deals it has")
    option("--jobs", type=count, metavar="N", help="processes to use (one for each core)")
    option("--shard", type=_shard, default=(1, 1), metavar="I/N", help="every Nth, from the Ith")


def run_list(args: argparse.Namespace) -> int:
    for part, _, deal, line in list(bank_files.read_entries(args.folder)):
        if args.json:
            print_json({"id": str(deal), "bank": part, "line": format_line(line)})
        else:
            print(f"{part:<5}  {deal}  {format_line(line)}")
    return 0


def run_verify(args: argparse.Namespace) -> int:
    faults: list[str] = []
    sound = sum(1 for _ in bank_files.sound_entries(args.folder, faults.append))
    if args.json:
        print_json({"sound": sound, "faults": faults})
    elif faults:
        print(*faults, ngettext("{n} fault found.", "{n} faults found.", len(faults)), sep="\n")
    else:
        print(
            ngettext(
                "{n} line replayed, and it wins.",
                "{n} lines replayed. All win, and no deal is there twice.",
                sound,
            )
        )
    return 1 if faults else 0


def run_stats(args: argparse.Namespace) -> int:
    from statistics import median

    entries = list(bank_files.read_entries(args.folder))
    headings = "Bank", "Deals", "Skipped", "Shortest", "Median", "Longest"
    row = "{:<5}" + "{:>10}" * (len(headings) - 1)
    if not args.json:
        print(row.format(*headings))
    for part in SUITS_OF:
        lengths = {entry.deal.number: len(entry.line) for entry in entries if entry.part == part}
        before = DAILY_NUMBERS.start - 1 if part == DAILY else 0
        moves = list(lengths.values()) or [0]
        figures = {
            "bank": part,
            "deals": len(lengths),
            "skipped": max(lengths, default=before) - before - len(lengths),
            "shortest": min(moves),
            "median": float(median(moves)),
            "longest": max(moves),
        }
        if args.json:
            print_json(figures)
        else:
            print(row.format(*figures.values()))
    return 0


def run_build(args: argparse.Namespace) -> int:
    from spider.tools.bank_builder import candidates, win_each

    if args.first and args.first > len(DAILY_NUMBERS):
        raise BadInput(f"--first can be at most {len(DAILY_NUMBERS):,}")
    bank_files.create(args.folder)
    banked = {entry.deal for entry in bank_files.read_entries(args.folder)}
    wanted = {
        deal: part
        for part in args.part or SUITS_OF
        for deal in candidates(part, args.first, args.shard)
        if args.improve or deal not in banked
    }
    changed, lines = 0, win_each(list(wanted), args.positions, args.jobs)
    for done, (deal, line) in enumerate(zip(wanted, lines, strict=True), 1):
        if line:
            changed += bank_files.store(args.folder, wanted[deal], [(deal, line)])
        found = ngettext("{n} move", "{n} moves", len(line)) if line else "no win found"
        print(f"[{done}/{len(wanted)}] {deal}: {found}", file=sys.stderr)
    return _report(args, changed)


def run_merge(args: argparse.Namespace) -> int:
    entries = [entry for folder in args.others for entry in bank_files.sound_entries(folder)]
    entries.sort(key=lambda entry: (entry.deal.number, len(entry.line)))
    bank_files.create(args.folder)
    changed = 0
    for part in SUITS_OF:
        wins = [(entry.deal, entry.line) for entry in entries if entry.part == part]
        changed += bank_files.store(args.folder, part, wins)
    return _report(args, changed)


def _report(args: argparse.Namespace, changed: int) -> int:
    if args.json:
        print_json({"changed": changed})
    else:
        print(ngettext("{n} line added or shortened.", "{n} lines added or shortened.", changed))
    return 0


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch("([0-9]{1,6})/([0-9]{1,6})", text)
    if match is None or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(
            f"{quote(text)} is not a shard: write I/N with I from 1 to N, like 2/3"
        )
    return int(match[1]), int(match[2])
