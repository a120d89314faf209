"""`spider review`: a game's costliest decisions, its accuracy and its point of no return."""

import argparse
import sys
import textwrap
from collections import deque
from collections.abc import Iterator, Sequence

from spider import jobs
from spider.moves import format_line
from spider.review.decisions import Decision
from spider.review.requests import ReviewDecisions
from spider.review.results import GameReview, Mistake
from spider.solver.findings import Findings
from spider.solver.knowledge import route_of
from spider.solver.seen import decisions_of
from spider.table import Table
from spider.tools.commands import common
from spider.tools.drawing import draw_visible

_WIDTH, _MARGIN = 80, 9


def register(commands: common.Commands) -> None:
    parser = commands.add_parser("review", help="name the costliest decisions in a game")
    common.add_deals(parser, 1)
    common.add_line(parser)
    parser.add_argument("--fair", action="store_true", help="never look at a hidden card")
    common.add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.solver.review import point_of_no_return

    line = common.load_line(args)
    [(name, start)] = common.load_deals(args)
    decisions = decisions_of(start, line)
    _progress(args, "Judging the decisions…")
    review = jobs.run(ReviewDecisions(decisions).run())
    fields = {"decisions": list(map(_fields, review.mistakes)), "accuracy": review.accuracy}
    if not args.json:
        print(*_paragraphs(name, decisions, review), sep="\n\n", flush=True)
    if not args.fair:
        _progress(args, "Looking for the point of no return…")
        [found] = deque(point_of_no_return(route_of(start, line)), maxlen=1)
        fields |= {"last_winnable": found.winnable, "first_lost": found.lost}
        if not args.json:
            print(f"\nSeeing every card: {_verdict(found)}")
    if args.json:
        common.print_json(fields)
    return 0


def _progress(args: argparse.Namespace, text: str) -> None:
    if not args.json:
        print(text, file=sys.stderr, flush=True)


def _fields(mistake: Mistake) -> dict[str, object]:
    return {
        "after": mistake.after,
        "played": format_line(mistake.played),
        "better": format_line(mistake.better),
        "cost": mistake.cost,
        "reason": mistake.reason.text,
    }


def _paragraphs(name: str, decisions: Sequence[Decision], review: GameReview) -> Iterator[str]:
    if not any(decision.played for decision in decisions):
        yield f"{name}: no move was made, so there is no decision to judge."
        return
    tables = {decision.after: decision.table for decision in decisions}
    for mistake in review.mistakes:
        yield from _mistake(name, tables[mistake.after], mistake)
    if not review.mistakes:
        yield f"{name}: well played. No decision cost enough to be sure of."
    cost, luck = sum(point.cost for point in review.points), sum(review.luck)
    yield (
        f"Accuracy {review.accuracy:.0%}. Your chance began at {review.points[0].best:.0%}."
        f" Decisions cost {100 * cost:.0f} points, and luck gave {100 * luck:+.0f}."
    )


def _mistake(name: str, table: Table, mistake: Mistake) -> Iterator[str]:
    yield draw_visible(f"{name}, before move {mistake.after + 1}", table)
    rows = {
        "Played": format_line(mistake.played),
        "Better": format_line(mistake.better),
        "Chance": f"{mistake.better_chance:.0%} instead of {mistake.played_chance:.0%}",
        "Why": mistake.reason.text,
        "Tip": mistake.reason.fault.tip,
    }
    yield "\n".join(
        textwrap.fill(
            f"{label:<{_MARGIN}}{text}",
            _WIDTH,
            subsequent_indent=" " * _MARGIN,
            break_on_hyphens=False,
        )
        for label, text in rows.items()
    )


def _verdict(found: Findings) -> str:
    if found.losing_move is not None:
        return f"move {found.losing_move} lost the game."
    if found.winnable == found.moves:
        return "the game was never lost."
    if found.lost == 0:
        return "the game could not be won from the start."
    won = (
        "no win was found"
        if found.winnable is None
        else f"it could be won after move {found.winnable}"
    )
    lost = "no loss was proved" if found.lost is None else f"it was lost after move {found.lost}"
    return f"{won}, and {lost}."
