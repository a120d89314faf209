"""`spider hint`: fair help for a position."""

import argparse

from spider import jobs
from spider.fair.ideas import Advice
from spider.moves import format_line
from spider.tools.commands import common


def register(commands: common.Commands) -> None:
    parser = commands.add_parser("hint", help="advise, seeing only the face-up cards")
    common.add_deals(parser)
    parser.add_argument(
        "--plan", action="store_true", help="look ahead, and give the chance to win"
    )
    common.add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.fair.dead_end import is_dead_end
    from spider.fair.hints import ideas
    from spider.fair.plan import advise

    for name, position in common.load_any_deals(args):
        table = position.table
        dead_end = jobs.run(is_dead_end(table))
        if dead_end:
            advice, chance = Advice((), 0.0)
        elif args.plan:
            advice, chance = jobs.run(advise(table))
        else:
            advice = ideas(table)
        shown = [{"line": format_line(idea.line), "reason": idea.reason} for idea in advice]
        if args.json:
            answer = {"ideas": shown, "dead_end": dead_end}
            common.print_json({**answer, "chance": chance} if args.plan else answer)
            continue
        width = max((len(idea["line"]) for idea in shown), default=0)
        rows = [f"  {idea['line']:{width}}  {idea['reason']}" for idea in shown]
        rows = rows or ["  No way forward." if dead_end else "  Nothing useful to do."]
        if args.plan and advice:
            rows.append(f"  Plan wins about {round(20 * chance) * 5}% of games like this.")
        print(name, *rows, sep="\n", flush=True)
    return 0
