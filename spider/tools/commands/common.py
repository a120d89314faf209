"""What commands share: the DEAL argument, `--json`, and checks on numbers."""

import argparse
import json
import math
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

from spider.deal_ids import looks_like_deal_id, parse_deal_id
from spider.errors import BadInput, quote
from spider.formats import LARGEST_INPUT, read_any_deal
from spider.formats.assemble import fully_known
from spider.formats.decoding import tidy
from spider.formats.places import Unclear
from spider.moves import Line, parse_line
from spider.partial import AnyPosition
from spider.position import Position
from spider.tools.arguments import count as count

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class NamedDeal(NamedTuple):
    name: str  # the id or the file, for a heading
    position: Position


def add_deals(parser: argparse.ArgumentParser, how_many: int | str = "+") -> None:
    """`DEAL...` and the rule to play by, for `load_deals`."""
    forms = "a deal id like 2s-42, a file, or - for standard input"
    parser.add_argument("deals", nargs=how_many, metavar="DEAL", help=forms)
    rule = "play by the house rule: empty columns do not stop a deal"
    parser.add_argument("--deal-on-empty", action="store_true", help=rule)


def add_line(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--line", required=True, help='the moves, like "3-7x2 D 1-4"')


def load_line(args: argparse.Namespace) -> Line:
    return parse_line(tidy(args.line).replace(",", " ").replace("_", " "))


def add_json(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object per line")


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields), flush=True)


def load_deals(args: argparse.Namespace) -> list[NamedDeal]:
    """For a command that needs every card."""
    deals = []
    for name, position in load_any_deals(args):
        try:
            deals.append(NamedDeal(name, fully_known(position)))
        except BadInput as problem:
            raise BadInput(f"{name}: {problem} (“spider hint” does not)") from None
    return deals


def load_any_deals(args: argparse.Namespace) -> list[tuple[str, AnyPosition]]:
    """Every deal at once, with its name, so that a bad one is refused before any work or output."""
    loaded = {argument: _load(argument) for argument in dict.fromkeys(args.deals)}
    deals = [loaded[argument] for argument in args.deals]
    if args.deal_on_empty:
        return [(name, position.with_deal_on_empty()) for name, position in deals]
    return deals


def _load(argument: str) -> tuple[str, AnyPosition]:
    if argument == "-":
        if sys.stdin is None:
            raise BadInput("there is no standard input to read")
        return _read("standard input", sys.stdin.buffer.read(LARGEST_INPUT + 1))
    exists = os.path.exists(argument)  # noqa: PTH110 - Path.exists raises on an over-long name
    try:
        deal = parse_deal_id(argument)
        # A file goes before a loose spelling of an id.
        if not exists or str(deal) == argument.lower():
            return str(deal), deal.opening()
    except BadInput:
        if not exists and looks_like_deal_id(argument):
            raise
    # The end of a path says more than its start.
    shown = quote(argument if len(argument) <= 40 else "…" + argument[-39:])
    if not exists:
        raise BadInput(
            f"{shown} is neither a file nor a deal id like 2s-42, pysol-4s-14934 or kpat-2s-7"
        )
    if Path(argument).is_dir():
        raise BadInput(f"{shown} is a folder: give a deal id or a file")
    with Path(argument).open("rb") as file:
        return _read(argument, file.read(LARGEST_INPUT + 1))


def seconds(text: str) -> float:
    """An argparse `type` for a time limit."""
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quote(text)} is not a number of seconds above zero")


def _read(name: str, data: bytes) -> tuple[str, AnyPosition]:
    try:
        return name, read_any_deal(data)
    except Unclear as problem:
        raise BadInput(f"{name}: {problem}, in the page that “spider play” opens") from None
    except BadInput as problem:
        raise BadInput(f"{name}: {problem}") from None
