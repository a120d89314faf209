"""Picking cards up and putting them down, by tap, drag or key."""

from collections.abc import Callable
from dataclasses import dataclass

from spider.fair.steps import in_steps, step_destinations
from spider.fair.taps import destinations
from spider.moves import COLUMNS, Line, Shift
from spider.play.settings import TapMode
from spider.rules import Reason, Refusal, check, check_pick_up
from spider.table import Table
from spider.text import _, ngettext
from ui.board.aiming import Grip, column_under, grip_at
from ui.board.folding import fan
from ui.board.layout import Point
from ui.board.scene import Lift
from ui.board.speech import describe_column, describe_run
from ui.board.stage import Mark
from ui.kit.widgets import Offer
from ui.state.cover import Cover
from ui.state.display import Display
from ui.state.events import (
    Event,
    Moved,
)
from ui.state.play import Play
from ui.state.raw_input import (
    Tap,
)
from ui.state.status import Status

CYCLE_SECONDS = 2.5


@dataclass(frozen=True, slots=True)
class _Cycle:
    """A tap's move, which tapping the card again replaces with the next best."""

    before: Table
    count: int
    ways: tuple[tuple[int, Line], ...]  # each column with the way there; the present one first
    until: float
    counted: int  # the steps of its longest earlier way, which Moves has been charged


class Hand:
    def __init__(
        self, play: Play, status: Status, cover: Cover, display: Display, now: Callable[[], float]
    ) -> None:
        self._play, self._status, self._cover, self._display = play, status, cover, display
        self._now = now
        self.held: Grip | None = None
        self.lift: Lift | None = None
        self._ways: dict[int, Line] = {}  # where the held cards can go
        self._last_tap: Tap | None = None
        self._cycle: _Cycle | None = None
        self._spread_on: Table | None = None
        play.listen(self._follow)
        cover.panel_changes.listen(lambda _panel: self.let_go())
        display.lift.add(lambda: self.lift)
        display.marks.add(self._marks)
        display.before_drawing.listen(self._follow_playback)

    @property
    def dragging(self) -> bool:
        return self.lift is not None and not self.lift.spread

    def _marks(self) -> list[Mark]:
        if self.held is None:
            return []
        aimed = self._column_under(self._ways)
        marks = [Mark(to, 1, "aimed" if to == aimed else "target") for to in self._ways]
        return marks if self.lift else [*marks, Mark(self.held.column, self.held.count, "held")]

    def let_go(self) -> None:
        self.held, self.lift, self._ways = None, None, {}

    # Pointers

    def tap(self, point: Point, time: float) -> None:
        tap = Tap(point, time)
        again = tap.doubles(self._last_tap)
        if again and not self.held:
            return
        if self.close_spread() or not self._play.accepts_input():
            return
        held, event = self.held, None
        if again and held:
            self.let_go()
            event = self._send(held)
        elif grip := grip_at(self._play.table, self._display.layout, point):
            event = self.choose(grip)
        else:
            self.put_back()
        picked_up = self.held is not None and self.held != held
        moved_by_itself = event is not None and (again or not held)
        self._last_tap = tap if picked_up or moved_by_itself else None

    def long_press(self, point: Point) -> bool:
        table, layout = self._table_on_show(), self._display.layout
        grip = grip_at(table, layout, point)
        if self.lift or not grip or not grip.count:
            return False
        return fan(table.columns[grip.column], layout).cramped and self.spread(grip.column)

    def start_drag(self, point: Point, held_long: bool) -> None:
        grip = grip_at(self._play.table, self._display.layout, point)
        if held_long:
            # On movable cards it was a pause before a drag; elsewhere, a reading finger's wobble.
            if (
                self._cover.panel
                or not grip
                or check_pick_up(self._play.table, grip.column, grip.count)
            ):
                return
        elif self.close_spread():
            return
        if not self._play.accepts_input():
            return
        self.let_go()
        if grip and grip.count and self.pick_up(grip):
            self.lift = Lift(grip)
            self._status.say("")

    def drag(self, offset: Point) -> None:
        if self.lift and self.dragging:
            self.lift = self.lift._replace(offset=offset)

    def drop(self) -> None:
        if not self.dragging:
            return
        target = self._column_under(self._ways)
        if target is None:
            target = self._column_under(range(COLUMNS))
        if target is None:
            self.let_go()
        else:
            self.put_down(target)

    def cancel_drag(self) -> None:
        if self.dragging:
            self.let_go()

    # What a pointer or a key can ask for

    def choose(self, grip: Grip) -> Event | None:
        """What a tap on these cards does."""
        held = self.held
        if held and (grip.column != held.column or grip.count <= held.count):
            return self.put_down(grip.column)
        if not grip.count:
            self._status.say(
                ""
                if self._play.table.columns[grip.column].up
                else _("This column is empty. Any run can go here.")
            )
        elif self._play.settings.tap_mode is TapMode.SELECT:
            self.pick_up(grip)
        else:
            self.let_go()
            return self._send(grip)
        return None

    def pick_up(self, grip: Grip) -> bool:
        table = self._play.table
        self.let_go()
        if refusal := check_pick_up(table, grip.column, grip.count):
            ways = self._ways_in_steps(grip, refusal)
            if not ways:
                return False
        else:
            shifts = (Shift(grip.column, target, grip.count) for target in range(COLUMNS))
            ways = {shift.target: (shift,) for shift in shifts if not check(table, shift)}
        self.held, self._ways = grip, ways
        cards = describe_run(table.columns[grip.column].up[-grip.count :])
        self._status.say("", spoken=_("Holding {cards}. Choose a column.", cards=cards))
        return True

    def put_down(self, target: int) -> Event | None:
        held, line, table = self.held, self._ways.get(target), self._play.table
        if held is None or target == held.column:
            self.put_back()
            return None
        self.let_go()
        # A tap never takes a whole stack to a second empty column, but the player may.
        if line := line or in_steps(table, held.column, held.count, target):
            return self._play.move(line)
        if refusal := check(table, Shift(held.column, target, held.count)):
            self._play.refuse(refusal)
        return None

    def put_back(self) -> bool:
        """Whether there was anything to put back."""
        held = self.held is not None
        if held:
            self.let_go()
            self._status.say("", spoken=_("Put back."))
        return held

    def spread(self, index: int) -> bool:
        self._spread_on = self._table_on_show()
        column = self._spread_on.columns[index]
        text = (
            _("Column {column}, spread out. Tap or press a key to close it.", column=index + 1)
            if column.up
            else ""
        )
        self._status.say(text, spoken=describe_column(index, column))
        if column.up:
            self.lift = Lift(Grip(index, column.height), spread=True)
        return bool(column.up)

    def close_spread(self) -> bool:
        spread = self.lift is not None and self.lift.spread
        if spread:
            self.lift = None
            self._status.say("")
        return spread

    def _follow(self, _event: Event) -> None:
        self.let_go()
        self._cycle = None

    def _follow_playback(self) -> None:
        """A playback moves cards without changing the game, and a spread cannot outlive that."""
        if self.lift and self.lift.spread and self._table_on_show() != self._spread_on:
            self.close_spread()

    def _table_on_show(self) -> Table:
        if panel := self._cover.panel:
            return panel.stage().table
        return self._display.played_out.first() or self._play.table

    def _send(self, grip: Grip) -> Event | None:
        """One tap: to the best column, or on to the next best."""
        table, cycle = self._play.table, self._cycle
        if cycle and grip == Grip(cycle.ways[0][0], cycle.count) and self._now() <= cycle.until:
            return self._send_on(cycle)
        if refusal := check_pick_up(table, grip.column, grip.count):
            ways = self._ways_in_steps(grip, refusal)
        else:
            targets = destinations(table, grip.column, grip.count)
            ways = {target: (Shift(grip.column, target, grip.count),) for target in targets}
            if not ways:
                self._play.refuse(Refusal(Reason.NO_DESTINATION, ((grip.column, grip.count),)))
        if not ways:
            return None
        event = self._play.move(next(iter(ways.values())))
        self._begin_cycle(event, grip.count, tuple(ways.items()), 0)
        return event

    def _send_on(self, cycle: _Cycle) -> Event | None:
        if len(cycle.ways) == 1:
            self._status.say(_("No other column takes it."))
            return None
        ways = (*cycle.ways[1:], cycle.ways[0])
        counted = max(cycle.counted, len(cycle.ways[0][1]))
        event = self._play.move_instead(ways[0][1], cycle.before, counted)
        self._begin_cycle(event, cycle.count, ways, counted)
        return event

    def _begin_cycle(
        self, event: Event, count: int, ways: tuple[tuple[int, Line], ...], counted: int
    ) -> None:
        """Once a move has finished a run, there is no card left to tap."""
        if isinstance(event, Moved) and not any(step.finished for step in event.steps):
            self._cycle = _Cycle(event.before, count, ways, self._now() + CYCLE_SECONDS, counted)

    def _ways_in_steps(self, grip: Grip, refusal: Refusal) -> dict[int, Line]:
        """How cards that cannot move as one can still move. If they may not, says why."""
        ways = step_destinations(self._play.table, grip.column, grip.count)
        if ways and self._play.settings.move_in_steps:
            return ways
        best = next(iter(ways.values()), ())
        offer = Offer(
            ngettext("Do it in {n} step", "Do it in {n} steps", len(best)),
            lambda: self._play.move(best),
        )
        self._play.refuse(refusal, *([offer] if ways else []))
        return {}

    def _column_under(self, among: range | dict[int, Line]) -> int | None:
        if self.lift is None or self.lift.spread:
            return None
        return column_under(
            self._play.table, self._display.layout, self.lift.grip, self.lift.offset, among
        )
