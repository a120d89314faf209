"""`spider bank`: the deals that New game and the daily draw from."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from spider.deal_ids import DealId
from spider.difficulty import GRADES
from spider.errors import BadInput, quote
from spider.moves import Line, format_line
from spider.play.bank import DAILY, DAILY_NUMBERS, SUITS_OF
from spider.text import ngettext
from spider.tools import bank_files
from spider.tools.assets import ROOT
from spider.tools.commands.common import Commands, add_json, count, print_json

# A long line's last pass is eight times as wide, and then takes about 2 GB.
_WIDEST = 5000


def register(commands: Commands) -> None:
    bank = commands.add_parser("bank", help="list, check or add to the winnable deals")
    actions = bank.add_subparsers(title="actions", metavar="ACTION", required=True)
    parsers = {}
    for name, run, purpose in (
        ("list", run_list, "print every deal, its grade and its winning line"),
        ("verify", run_verify, "replay every line; status 1 if one fails or a deal is there twice"),
        ("stats", run_stats, "print how many deals each grade has, and how long the lines are"),
        ("build", run_build, "win and grade the deals that are missing; run it again to resume"),
        ("merge", run_merge, "take in the lines and grades of other banks, such as shards"),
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
    option("--first", type=count, metavar="N", help="try N numbers a part (540, and 400 dailies)")
    effort = parsers["build"].add_mutually_exclusive_group().add_argument
    effort("--positions", type=count, metavar="N", help="the budget for a deal (40,000 a suit)")
    effort("--width", type=count, metavar="N", help="or one beam width: quick with a C++ compiler")
    option("--improve", action="store_true", help="also seek shorter lines for the deals it has")
    option("--no-grades", action="store_true", help="do not grade: slow with no C++ compiler")
    option("--jobs", type=count, metavar="N", help="processes to use (one for each core)")
    option("--shard", type=_shard, default=(1, 1), metavar="I/N", help="every Nth, from the Ith")


def run_list(args: argparse.Namespace) -> int:
    from spider.tools.grade_files import read_gradings

    entries, gradings = list(bank_files.read_entries(args.folder)), read_gradings(args.folder)
    for part, _, deal, line in entries:
        fields = {"id": str(deal), "bank": part, "line": format_line(line)}
        if grading := gradings.get(deal):
            fields["difficulty"] = grading.grade
            if grading.fair_line:
                fields["fair_line"] = format_line(grading.fair_line)
        if args.json:
            print_json(fields)
        else:
            print(f"{part:<5}  {deal}  {fields.get('difficulty', '-'):<6}  {fields['line']}")
    return 0


def run_verify(args: argparse.Namespace) -> int:
    from spider.tools.grade_files import sound_gradings

    faults: list[str] = []
    sound = sum(1 for _ in bank_files.sound_entries(args.folder, faults.append))
    sound_gradings(args.folder, faults.append)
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

    from spider.tools.grade_files import read_gradings

    entries, gradings = list(bank_files.read_entries(args.folder)), read_gradings(args.folder)
    headings = "Bank", "Deals", "Skipped", "Shortest", "Median", "Longest", *map(str.title, GRADES)
    row = "{:<5}" + "{:>9}" * (len(headings) - 1)
    if not args.json:
        print(row.format(*headings))
    for part in SUITS_OF:
        lengths = {entry.deal.number: len(entry.line) for entry in entries if entry.part == part}
        before = DAILY_NUMBERS.start - 1 if part == DAILY else 0
        moves = list(lengths.values()) or [0]
        grades = [gradings[e.deal].grade for e in entries if e.part == part and e.deal in gradings]
        figures = {
            "bank": part,
            "deals": len(lengths),
            "skipped": max(lengths, default=before) - before - len(lengths),
            "shortest": min(moves),
            "median": float(median(moves)),
            "longest": max(moves),
            **{grade.value: grades.count(grade) for grade in GRADES},
        }
        if args.json:
            print_json(figures)
        else:
            print(row.format(*figures.values()))
    return 0


def run_build(args: argparse.Namespace) -> int:
    from spider.tools.bank_builder import candidates

    if args.first and args.first > len(DAILY_NUMBERS):
        raise BadInput(f"--first can be at most {len(DAILY_NUMBERS):,}")
    if args.width and args.width > _WIDEST:
        raise BadInput(f"--width can be at most {_WIDEST:,}")
    bank_files.create(args.folder)
    banked = {entry.deal for entry in bank_files.read_entries(args.folder)}
    share = {
        deal: part
        for part in args.part or SUITS_OF
        for deal in candidates(part, args.first, args.shard)
    }
    wanted = {deal: part for deal, part in share.items() if args.improve or deal not in banked}
    changed, lines = 0, _win(args, list(wanted))
    for done, (deal, line) in enumerate(zip(wanted, lines, strict=True), 1):
        if line:
            changed += bank_files.store(args.folder, wanted[deal], [(deal, line)])
            banked.add(deal)
        found = ngettext("{n} move", "{n} moves", len(line)) if line else "no win found"
        print(f"[{done}/{len(wanted)}] {deal}: {found}", file=sys.stderr)
    graded = 0 if args.no_grades else _grade(args, [deal for deal in share if deal in banked])
    return _report(args, changed, graded)


def _win(args: argparse.Namespace, deals: list[DealId]) -> Iterator[Line]:
    from spider.solver.beam.lockstep import lockstep
    from spider.tools import bank_builder

    if not (args.width and deals):
        return bank_builder.win_each(deals, args.positions, args.jobs)
    if (search := bank_builder.fastest_pass()) is lockstep:
        print(
            "Searching in Python, because no C++17 compiler works here (c++, or the one that CXX "
            "names). The lines are the same, but take about 20 times as long.",
            file=sys.stderr,
        )
    return bank_builder.win_each_at_width(deals, args.width, search, args.jobs)


def _grade(args: argparse.Namespace, deals: list[DealId]) -> int:
    """Grade those that have no grade, and count them."""
    from spider.tools.bank_grader import fastest_player, grade_each, play_compiled
    from spider.tools.grade_files import read_gradings, store_gradings

    graded = read_gradings(args.folder)
    if not (wanted := [deal for deal in deals if deal not in graded]):
        return 0
    if (player := fastest_player()) is not play_compiled:
        print(
            "Grading in Python, because no C++17 compiler works here (c++, or the one that CXX "
            "names). The grades are the same, but take about 30 times as long. "
            "--no-grades leaves them for later.",
            file=sys.stderr,
        )
    gradings = grade_each(wanted, player, args.jobs)
    for done, (deal, grading) in enumerate(zip(wanted, gradings, strict=True), 1):
        store_gradings(args.folder, {deal: grading})
        found = f"{grading.grade}, {grading.won} of {grading.played} fair games won"
        print(f"[{done}/{len(wanted)}] {deal}: {found}", file=sys.stderr)
    return len(wanted)


def run_merge(args: argparse.Namespace) -> int:
    from spider.tools.grade_files import read_gradings, sound_gradings, store_gradings

    entries = [entry for folder in args.others for entry in bank_files.sound_entries(folder)]
    entries.sort(key=lambda entry: (entry.deal.number, len(entry.line)))
    graded = read_gradings(args.folder)
    gradings = {
        deal: grading
        for folder in args.others
        for deal, grading in sound_gradings(folder).items()
        if deal not in graded
    }
    bank_files.create(args.folder)
    changed = 0
    for part in SUITS_OF:
        wins = [(entry.deal, entry.line) for entry in entries if entry.part == part]
        changed += bank_files.store(args.folder, part, wins)
    if gradings:
        store_gradings(args.folder, gradings)
    return _report(args, changed, len(gradings))


def _report(args: argparse.Namespace, changed: int, graded: int) -> int:
    if args.json:
        print_json({"changed": changed} | ({"graded": graded} if graded else {}))
    else:
        print(ngettext("{n} line added or shortened.", "{n} lines added or shortened.", changed))
        if graded:
            print(ngettext("{n} deal graded.", "{n} deals graded.", graded))
    return 0


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch("([0-9]{1,6})/([0-9]{1,6})", text)
    if match is None or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(
            f"{quote(text)} is not a shard: write I/N with I from 1 to N, like 2/3"
        )
    return int(match[1]), int(match[2])
