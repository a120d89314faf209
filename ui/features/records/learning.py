"""What the reviews add to the records: accuracy over time, and the costliest kind of mistake."""

from collections import Counter
from itertools import islice

from spider.play.past_games import Marks
from spider.play.session import Session
from spider.review.reasons import Fault
from spider.text import _, ngettext
from ui.kit.markup import Child, Node, el

RECENT_REVIEWS = 30
_FEWEST_MOVES = 10  # a game that was dropped sooner says nothing of its player
_WIDTH, _HEIGHT, _MARGIN, _LABELS = 360, 84, 7, 34
_STEP = 10  # the chart starts at a multiple of this


def learning(session: Session, level: int) -> Child:
    reset_at = session.ledger.reset_at(level)
    reviewed = (
        past.marks
        for past in session.archive.games()
        if past.marks and past.level == level
        if past.ended > reset_at and past.length >= _FEWEST_MOVES
    )
    recent = list(islice(reviewed, RECENT_REVIEWS))[::-1]
    if not recent:
        return el("p", _("Review a game, and your accuracy will show here."), class_="aside")
    return _chart([marks.accuracy for marks in recent]), _costliest(recent)


def _chart(accuracies: list[int]) -> Node:
    floor = min(min(accuracies) // _STEP * _STEP, 100 - _STEP)
    pitch = (_WIDTH - _LABELS - 2 * _MARGIN) / max(len(accuracies) - 1, _STEP)

    def down(accuracy: int) -> float:
        return round(_MARGIN + (_HEIGHT - 2 * _MARGIN) * (100 - accuracy) / (100 - floor), 1)

    dots = [
        (round(_LABELS + _MARGIN + pitch * place, 1), down(accuracy))
        for place, accuracy in enumerate(accuracies)
    ]
    scale = [
        (
            el("path", d=f"M{_LABELS} {down(mark)}H{_WIDTH}"),
            el("text", _("{percent}%", percent=mark), y=down(mark), dy=".35em"),
        )
        for mark in (floor, 100)
    ]
    mean = round(sum(accuracies) / len(accuracies))
    summary = ngettext(
        "Accuracy in {n} reviewed game: {first}% at first, and {last}% now.",
        "Accuracy in {n} reviewed games: {first}% at first, and {last}% now.",
        len(accuracies),
        first=accuracies[0],
        last=accuracies[-1],
    )
    average = el("small", _("Average {percent}%", percent=mean))
    return el(
        "figure",
        el("figcaption", el("span", _("Accuracy")), " ", average),
        el(
            "svg",
            scale,
            el("polyline", points=" ".join(f"{x},{y}" for x, y in dots)),
            [el("circle", cx=x, cy=y, r=3.5) for x, y in dots],
            viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
            role="img",
            aria_label=summary,
        ),
        class_="chart accuracies",
    )


def _costliest(recent: list[Marks]) -> Node | None:
    faults = {fault.value: fault for fault in Fault if fault is not Fault.OTHER}
    costs: Counter[Fault] = Counter()
    for marks in recent:
        costs.update({faults[kind]: points for kind, points in marks.costs if kind in faults})
    if not costs:
        return None
    ((fault, _points),) = costs.most_common(1)
    games = sum(fault in dict(marks.costs) for marks in recent)
    # Translators: heads the kind of mistake that this player makes most.
    how_often = ngettext(
        "What costs you most, in {games} of {n} game",
        "What costs you most, in {games} of {n} games",
        len(recent),
        games=games,
    )
    parts = el("small", how_often), " ", el("strong", fault.heading), " ", fault.tip
    return el("p", parts, class_="costliest")
