"""`spider autoplay`: play deals by Plan hints alone."""

import argparse
import time

from spider.moves import format_line
from spider.text import ngettext
from spider.tools.commands import common


def register(commands: common.Commands) -> None:
    parser = commands.add_parser("autoplay", help="play by Plan hints, with no undo and no peeking")
    common.add_deals(parser)
    parser.add_argument("--quick", action="store_true", help="search a tenth as far")
    common.add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.solver.autoplay import autoplay

    for name, position in common.load_deals(args):
        started = time.perf_counter()
        line, won = autoplay(position, quick=args.quick)
        seconds = time.perf_counter() - started
        if args.json:
            common.print_json({"won": won, "line": format_line(line), "seconds": round(seconds, 3)})
        else:
            moves = ngettext("{n} move", "{n} moves", len(line))
            print(f"{name}: {'won in' if won else 'stuck after'} {moves} ({seconds:.1f} s)")
            print(format_line(line), flush=True)
    return 0
