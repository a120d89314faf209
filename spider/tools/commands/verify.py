"""`spider verify`: replay a line under the rules."""

import argparse

from spider.formats import to_deal_file
from spider.position import IllegalMove, walk
from spider.text import ngettext
from spider.tools.commands.common import (
    Commands,
    add_deals,
    add_json,
    add_line,
    load_deals,
    load_line,
    print_json,
)
from spider.tools.drawing import draw


def register(commands: Commands) -> None:
    parser = commands.add_parser("verify", help="replay a line; status 1 if a move is illegal")
    add_deals(parser, 1)
    add_line(parser)
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    line = load_line(args)
    [(name, position)] = load_deals(args)
    played, illegal = 0, None
    try:
        for step in walk(position, line):
            played, position = played + 1, step.position
    except IllegalMove as error:
        illegal = error

    if args.json:
        result = {"legal": illegal is None, "won": position.won, "played": played}
        why = {"reason": str(illegal)} if illegal else {}
        print_json({**result, "position": to_deal_file(position), **why})
    else:
        if not position.won:
            print(draw(name, position), end="\n\n")
        moves = ngettext("{n} move", "{n} moves", played)
        legal = (
            f"Legal, and won in {moves}." if position.won else f"Legal, but not won after {moves}."
        )
        print(f"Not legal: {illegal}" if illegal else legal)
    return 1 if illegal else 0
