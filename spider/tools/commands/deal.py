"""`spider deal`: show deals."""

import argparse

from spider.formats import to_deal_file, to_deal_text
from spider.tools.commands.common import Commands, add_deals, add_json, load_any_deals, print_json
from spider.tools.drawing import draw


def register(commands: Commands) -> None:
    parser = commands.add_parser("deal", help="show a deal, hidden cards and all")
    add_deals(parser)
    form = parser.add_mutually_exclusive_group()
    add_json(form)
    form.add_argument("--text", action="store_true", help="print deal text, to edit and read back")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    deals = load_any_deals(args)
    if args.json:
        for _name, position in deals:
            print_json(to_deal_file(position))
    elif args.text:
        print("\n".join(to_deal_text(position) for _name, position in deals), end="")
    else:
        print("\n\n".join(draw(name, position) for name, position in deals))
    return 0
