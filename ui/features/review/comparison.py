"""A fork on the board: both lines as arrows, each to be stepped through."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from spider.fair.brink import brink_of, without_circles
from spider.moves import Line
from spider.position import Position, replay
from spider.table import Column
from spider.text import _
from ui.board.stage import Look, Stage
from ui.features.review.fork import Fork, moves_shared
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.state.status import Status
from ui.state.wording import describe_move, read_aloud


class _Way(NamedTuple):
    name: str
    look: Look
    line: Line
    percent: int


class ForkPage:
    """It opens where the lines part. The card that a line would turn over stays face down."""

    def __init__(self, fork: Fork, status: Status, played_name: str) -> None:
        self.fork, self._status = fork, status
        played = without_circles(fork.position.table, fork.played)
        self._played = _Way(played_name, "played", played, fork.played_percent)
        # Translators: heads the better moves, beside "You played".
        self._better = _Way(_("Better"), "hint", fork.better, fork.better_percent)
        self._shared = moves_shared(played, fork.better)
        self._way, self._moves = self._better, self._shared

    @property
    def spoken(self) -> str:
        ways = (
            # Translators: {line} is a heading such as "Better" or "You played".
            _("{line}: {move}.", line=way.name, move=self._next_move(way))
            for way in (self._played, self._better)
        )
        return " ".join((read_aloud(self.fork.headline), self.fork.reason.text, *ways))

    def stage(self, hidden_cards: bool = False) -> Stage:
        start, line = self.fork.position, self._way.line[: self._moves]
        if hidden_cards:
            stage = seen_through(replay(start, line))
        else:
            stage = Stage(brink_of(start.table, line).table)
        at_the_fork = self._moves == self._shared
        for way in (self._better, self._played) if at_the_fork else (self._way,):
            for move in way.line[self._moves : self._moves + 1]:
                stage = stage.pointing_at(move, way.look)
        return stage

    def press(self, key: str) -> bool:
        actions: dict[str, Callable[[], object]] = {
            "ArrowLeft": partial(self._step, self._way, -1),
            "ArrowRight": partial(self._step, self._way, +1),
            "ArrowUp": partial(self._go_to, self._played, self._shared),
            "ArrowDown": partial(self._go_to, self._better, self._shared),
        }
        if action := actions.get(key):
            action()
        return action is not None

    def view(self) -> Child:
        reason = self.fork.reason
        why = el(
            "div",
            el("h2", self.fork.headline),
            el("p", reason.text),
            el("p", icon("hint"), el("span", reason.fault.tip), class_="tip"),
            class_="why",
            tabindex=0,
            role="group",
            aria_label=_("The reason"),
            data_key=id(self),
        )
        return why, el("div", self._row(self._played), self._row(self._better), class_="ways")

    def _row(self, way: _Way) -> Node:
        moves, count = self._moves_along(way), len(way.line)
        place = _("{number}/{count}", number=moves + 1, count=count) if moves < count > 1 else None
        chance = _("{percent}% to win", percent=way.percent)
        forward = el(
            "button",
            el(
                "span",
                el("small", el("b", way.name), " · ", chance),
                " ",
                self._next_move(way),
            ),
            " ",
            el("span", icon("play" if moves < count else "restart"), place, class_="place"),
            type="button",
            class_="forward",
            data_repeats=True,
            on_click=partial(self._step, way, +1),
        )
        back = el(
            "button",
            icon("chevron-left"),
            type="button",
            class_="icon-button",
            aria_label=_("{line}: previous move", line=way.name),
            aria_disabled=None if moves else "true",
            data_repeats=True,
            on_click=partial(self._step, way, -1),
        )
        on_show = way is self._way and self._moves != self._shared
        return el("div", back, forward, class_=f"way {way.look}{' on-show' * on_show}")

    def _moves_along(self, way: _Way) -> int:
        return self._moves if way is self._way else min(self._moves, self._shared)

    def _next_move(self, way: _Way) -> str:
        moves = self._moves_along(way)
        brink = brink_of(self.fork.position.table, way.line[:moves])
        if moves < len(way.line):
            return describe_move(brink.table, way.line[moves])
        if brink.turning:
            return _("A card turns over in column {column}", column=brink.turning[0] + 1)
        if brink.dealing:
            return _("The new cards are dealt")
        return _("That wins") if brink.table.won else _("No more moves were made")

    def _step(self, way: _Way, by: int) -> None:
        """Past its end, a line goes back to the fork."""
        moves = max(0, self._moves_along(way) + by)
        self._go_to(way, moves if moves <= len(way.line) else self._shared)

    def _go_to(self, way: _Way, moves: int) -> None:
        self._way, self._moves = way, moves
        self._status.announce(_("{line}: {move}.", line=way.name, move=self._next_move(way)))


def seen_through(position: Position) -> Stage:
    """The table with its face-down cards turned up, and shaded."""
    columns = tuple(Column(0, cards) for cards in position.columns)
    hidden = tuple(column.down for column in position.table.columns)
    return Stage(replace(position.table, columns=columns), hidden=hidden)
