"""Where one tap sends a run: along the arrow, to the best column, or on to the next best."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from spider.fair.steps import step_destinations
from spider.fair.taps import destinations
from spider.moves import Line, Shift
from spider.rules import Reason, Refusal, check_pick_up
from spider.table import Table
from spider.text import _, ngettext
from ui.board.aiming import Grip
from ui.kit.widgets import Offer
from ui.state.events import Event, Moved
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion

CYCLE_SECONDS = 2.5
Ways: TypeAlias = dict[int, Line]  # each column that some cards can go to, with the way there


class _Cycle(NamedTuple):
    """A tap's move, which tapping the card again replaces with the next best."""

    before: Table
    cards: int
    ways: tuple[tuple[int, Line], ...]  # the present one first
    until: float
    counted: int  # the steps of its longest earlier way, which Moves has been charged

    @property
    def grip(self) -> Grip:
        return Grip(self.ways[0][0], self.cards)


class Sender:
    def __init__(
        self, play: Play, status: Status, suggestion: Suggestion, now: Callable[[], float]
    ) -> None:
        self._play, self._status, self._suggestion, self._now = play, status, suggestion, now
        self._cycle: _Cycle | None = None
        play.listen_to_board(lambda _event: self.end_cycle())

    def end_cycle(self, unless_on: Grip | None = None) -> None:
        if self._cycle and self._cycle.grip != unless_on:
            self._cycle = None

    def arrow_from(self, column: int) -> Shift | None:
        move = self._suggestion.move
        return move if isinstance(move, Shift) and move.source == column else None

    def send(self, grip: Grip) -> Event | None:
        cycle, arrow = self._cycle, self.arrow_from(grip.column)
        if arrow and grip.count <= arrow.count:
            grip = Grip(arrow.source, arrow.count)
            ways: Ways = {arrow.target: (arrow,), **self._best_first(grip)}
        elif cycle and grip == cycle.grip and self._now() <= cycle.until:
            return self._send_on(cycle)
        elif refusal := check_pick_up(self._play.table, grip.column, grip.count):
            if not (ways := self.ways_in_steps(grip)):
                self.refuse(grip, refusal)
        elif not (ways := self._best_first(grip)):
            self._play.refuse(Refusal(Reason.NO_DESTINATION, ((grip.column, grip.count),)))
        if not ways:
            return None
        event = self._play.move(next(iter(ways.values())))
        self._begin_cycle(event, grip.count, tuple(ways.items()), 0)
        return event

    def ways_in_steps(self, grip: Grip) -> Ways:
        """How cards that cannot move as one can still move, if the setting allows it."""
        allowed = self._play.settings.move_in_steps
        return step_destinations(self._play.table, grip.column, grip.count) if allowed else {}

    def refuse(self, grip: Grip, refusal: Refusal) -> None:
        """Say why the cards cannot be picked up, and offer to move them in steps if that works."""
        ways = step_destinations(self._play.table, grip.column, grip.count)
        best = next(iter(ways.values()), ())
        offer = Offer(
            # Translators: a button: move cards of mixed suits by several legal moves.
            ngettext("Do it in {n} step", "Do it in {n} steps", len(best)),
            lambda: self._play.move(best),
        )
        self._play.refuse(refusal, *([offer] if ways else []))

    def _best_first(self, grip: Grip) -> Ways:
        targets = destinations(self._play.table, grip.column, grip.count)
        return {target: (Shift(grip.column, target, grip.count),) for target in targets}

    def _send_on(self, cycle: _Cycle) -> Event | None:
        if len(cycle.ways) == 1:
            self._status.say(_("No other column takes it."))
            return None
        ways = (*cycle.ways[1:], cycle.ways[0])
        counted = max(cycle.counted, len(cycle.ways[0][1]))
        event = self._play.move_instead(ways[0][1], cycle.before, counted)
        self._begin_cycle(event, cycle.cards, ways, counted)
        return event

    def _begin_cycle(
        self, event: Event, count: int, ways: tuple[tuple[int, Line], ...], counted: int
    ) -> None:
        """Once a move has finished a run, there is no card left to tap."""
        if isinstance(event, Moved) and not any(step.finished for step in event.steps):
            self._cycle = _Cycle(event.before, count, ways, self._now() + CYCLE_SECONDS, counted)
