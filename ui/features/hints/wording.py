"""Ideas in a few words."""

from spider.fair.ideas import Goal, Idea
from spider.moves import Deal, Line, Move
from spider.partial import AnyPosition, CardNeeded, as_seen, play_any
from spider.table import Table
from spider.text import _, conventions, pgettext

_STEPS_LISTED = 3


def describe_idea(table: Table, idea: Idea) -> str:
    if isinstance(idea.purpose.kind, Goal):
        # Translators: "3 moves: frees column 6", and then the first of those moves.
        return _("{purpose}. {steps}", purpose=idea.reason, steps=list_steps(table, idea.line))
    # Translators: "7♥ on 8♥", and then what that does, such as "turns a card".
    return _("{move}: {reason}", move=_name(table, idea.line[0]), reason=idea.reason)


def describe_chance(chance: float) -> str:
    # Translators: the share of games like this one that Plan goes on to win.
    return _("Chances {percent}%", percent=5 * round(20 * chance))


def list_steps(table: Table, line: Line) -> str:
    """The first steps, by their cards: "7♠ on 8♥". It stops short of any card that is unseen."""
    steps = []
    position: AnyPosition = as_seen(table)
    for move in line[:_STEPS_LISTED]:
        steps.append(_name(position.table, move))
        try:
            position = play_any(position, move).position
        except CardNeeded:
            break
    return conventions().series(steps + ["…"] * (len(steps) < len(line)))


def _name(table: Table, move: Move) -> str:
    if isinstance(move, Deal):
        return pgettext("the move that a hint suggests", "Deal")
    card, parents = table.columns[move.source].up[-move.count].label, table.columns[move.target].up
    if parents:
        return _("{card} on {parent}", card=card, parent=parents[-1].label)
    # Translators: the gap is an empty column.
    return _("{card} to the gap", card=card)
