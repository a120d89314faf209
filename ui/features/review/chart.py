"""Chances over a game, with the player's decisions apart from the luck of the cards."""

from collections.abc import Callable
from functools import lru_cache

from spider.review.results import GameReview
from spider.text import _
from ui.features.review.fork import percent
from ui.kit.markup import Node, el

_TOPS = (0.25, 0.5, 1)  # of the scale: with four suits the chances may stay low throughout
_LEAST_DROP = 0.005  # a smaller one would be a dot


def chart(found: GameReview, decisions: int, index: int, go_to: Callable[[int], object]) -> Node:
    """A slider lies over it, so it can be read by finger, key or voice."""
    slider = el(
        "input",
        type="range",
        min=0,
        max=max(0, decisions - 1),
        value=index,
        aria_label=_("Chances through the game"),
        aria_valuetext=" ".join(describe_point(found, index)),
        on_input=lambda value: go_to(int(value)),
    )
    return el("div", slider, _drawing(found, decisions), class_="chances-chart")


def describe_point(found: GameReview, index: int) -> tuple[str, str]:
    """What the decision did to the chances, and what the next cards did."""
    if index >= len(found.points):
        return _("This part has not been reviewed yet."), ""
    point = found.points[index]
    number, best, played = point.after + 1, percent(point.best), percent(point.played)
    if best == played:
        # Translators: the percentages here are chances of winning.
        decided = _("Move {number}: your play kept {played}%.", number=number, played=played)
    else:
        # Translators: the chances fell from {best}% to {played}%.
        decided = _(
            "Move {number}: your play took {best}% to {played}%.",
            number=number,
            best=best,
            played=played,
        )
    if index + 1 == len(found.points):
        return decided, ""
    then = percent(found.points[index + 1].best)
    if then > played:
        return decided, _("Good luck then made it {percent}%.", percent=then)
    if then < played:
        return decided, _("Bad luck then made it {percent}%.", percent=then)
    return decided, _("The new cards changed nothing.")


def totals(found: GameReview) -> Node:
    """The chart's key, with the points that each of its two parts added up to."""
    cost = round(100 * sum(point.cost for point in found.points))
    luck = round(100 * sum(found.luck))
    # Translators: percentage points of the chances that the player's decisions lost.
    decided = _("Your play: −{points}", points=cost) if cost else _("Your play: 0")
    drawn = _("Luck: −{points}", points=-luck) if luck < 0 else _("Luck: +{points}", points=luck)
    if not found.points:
        decided, drawn = _("Your play"), _("Luck")
    keys = el("span", decided, class_="decided"), " ", el("span", drawn, class_="luck")
    return el("p", keys, class_="totals")


@lru_cache(maxsize=1)
def _drawing(found: GameReview, decisions: int) -> Node:
    """A decision is a drop straight down. Luck is the slope from there to the next."""
    highest = max((point.best for point in found.points), default=1)
    top = next(top for top in _TOPS if highest <= top)

    def down(chance: float) -> float:
        return round(100 * (1 - chance / top), 1)

    across = {
        point.after: round(100 * number / max(1, decisions - 1), 2)
        for number, point in enumerate(found.points)
    }
    corners = [
        f"{across[point.after]},{down(chance)}"
        for point in found.points
        for chance in (point.best, point.played)
    ]
    floor = ["0,100", *corners, f"{max(across.values(), default=0)},100"]
    drops = "".join(
        f"M{across[point.after]} {down(point.best)}V{down(point.played)}"
        for point in found.points
        if point.cost >= _LEAST_DROP
    )
    plot = el(
        "svg",
        el("path", d="M0 0H100M0 50H100M0 100H100", class_="grid"),
        el("polygon", points=" ".join(floor)),
        el("polyline", points=" ".join(corners), class_="luck"),
        el("path", d=drops, class_="decided") if drops else None,
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    flags = [
        _flag(rank, across[mistake.after], down(mistake.better_chance))
        for rank, mistake in enumerate(found.mistakes, 1)
        if mistake.after in across
    ]
    scale = el("text", _("{percent}%", percent=percent(top)), x="100%", y=-3, class_="scale")
    return el("svg", plot, scale, flags, aria_hidden="true")


def _flag(rank: int, x: float, y: float) -> Node:
    return el(
        "svg",
        el("circle", cy=-9, r=7.5),
        el("text", str(rank), y=-9, dy=".35em"),
        x=f"{x}%",
        y=f"{y}%",
        class_="flag",
    )
