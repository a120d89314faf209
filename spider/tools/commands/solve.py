"""`spider solve`: look for a win, seeing every card."""

import argparse
import sys
import time
from typing import TYPE_CHECKING

from spider.jobs import Job, Result
from spider.moves import format_line
from spider.text import ngettext
from spider.tools.commands import common

if TYPE_CHECKING:
    from spider.solver.solve import Solution

_SECONDS_BETWEEN_REPORTS = 2


def register(commands: common.Commands) -> None:
    parser = commands.add_parser("solve", help="look for a win, seeing every card")
    common.add_deals(parser)
    option = parser.add_argument
    option("--seconds", type=common.seconds, metavar="S", help="the limit for a deal (default: 10)")
    option("--positions", type=common.count, metavar="N", help="a limit that repeats exactly")
    option("--shorten", action="store_true", help="spend what is left on a shorter line")
    common.add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.solver.solve import DEFAULT_SECONDS, solving

    seconds = args.seconds or (None if args.positions else DEFAULT_SECONDS)
    for name, position in common.load_deals(args):
        started = time.perf_counter()
        job = solving(position, seconds=seconds, positions=args.positions, shorten=args.shorten)
        solution = _run_aloud(job, name, quiet=args.json)
        taken = time.perf_counter() - started
        if args.json:
            fields = {"verdict": solution.verdict, "line": format_line(solution.line)}
            common.print_json(
                fields | {"seconds": round(taken, 3), "positions": solution.positions}
            )
        else:
            print(_in_words(name, solution, taken), flush=True)
    return 0


def _run_aloud(job: Job[Result], name: str, *, quiet: bool) -> Result:
    reported = time.monotonic()
    try:
        while True:
            positions = next(job)
            if not quiet and time.monotonic() - reported >= _SECONDS_BETWEEN_REPORTS:
                print(
                    f"{name}: {positions:,} positions so far",
                    file=sys.stderr,
                )
                reported = time.monotonic()
    except StopIteration as stop:
        result: Result = stop.value
        return result


def _in_words(name: str, solution: "Solution", seconds: float) -> str:
    from spider.solver.answer import Verdict

    if solution.line:
        heading = ngettext(
            "{name}: winnable in {n} move ({seconds} s)",
            "{name}: winnable in {n} moves ({seconds} s)",
            len(solution.line),
            name=name,
            seconds=f"{seconds:.2f}",
        )
        return f"{heading}\n{format_line(solution.line)}"
    return {
        Verdict.WINNABLE: "{name}: already won",
        Verdict.UNWINNABLE: "{name}: unwinnable, by a complete search ({seconds:.2f} s)",
        Verdict.UNKNOWN: "{name}: no win found in {seconds:.2f} s, though there may be one. "
        "Try more --seconds.",
    }[solution.verdict].format(name=name, seconds=seconds)
