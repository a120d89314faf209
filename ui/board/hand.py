"""Picking cards up and putting them down, by tap, drag or key."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from spider.fair.steps import in_steps, step_destinations
from spider.fair.taps import destinations
from spider.moves import COLUMNS, Line, Shift
from spider.play.history import History
from spider.play.settings import TapMode
from spider.rules import Reason, Refusal, check, check_pick_up
from spider.table import Table
from ui.board.aiming import Grip, column_under, grip_at
from ui.board.folding import stack
from ui.board.gestures import Tap
from ui.board.layout import Point
from ui.board.scene import Lift
from ui.board.speech import describe_column, describe_run
from ui.board.stage import Mark
from ui.screen import Choice
from ui.words import board as words

if TYPE_CHECKING:
    from ui.app import App

CYCLE_SECONDS = 2.5


@dataclass(frozen=True, slots=True)
class _Cycle:
    """A tap's move, which tapping the card again replaces with the next best."""

    before: Table
    count: int
    ways: tuple[tuple[int, Line], ...]  # each column with the way there; the present one first
    history: History
    until: float
    counted: int  # the steps of its longest earlier way, which Moves has been charged


class Hand:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.held: Grip | None = None
        self.lift: Lift | None = None
        self._ways: dict[int, Line] = {}  # where the held cards can go
        self._last_tap: Tap | None = None
        self._cycle: _Cycle | None = None
        self._spread_on: Table | None = None

    @property
    def dragging(self) -> bool:
        return self.lift is not None and not self.lift.spread

    def marks(self) -> list[Mark]:
        if self.held is None:
            return []
        aimed = self._column_under(self._ways)
        marks = [Mark(to, 1, "aimed" if to == aimed else "target") for to in self._ways]
        return marks if self.lift else [*marks, Mark(self.held.column, self.held.count, "held")]

    def let_go(self) -> None:
        self.held, self.lift, self._ways = None, None, {}

    # Pointers

    def tap(self, point: Point, time: float) -> None:
        app, tap = self._app, Tap(point, time)
        again = tap.doubles(self._last_tap)
        if again and not self.held:
            return
        if self.close_spread() or not app.playing.accepts_input():
            return
        history, held = app.game.history, self.held
        if again and held:
            self.let_go()
            self._send(held)
        elif grip := grip_at(app.table, app.layout, point):
            self.choose(grip)
        else:
            self.put_back()
        picked_up = self.held is not None and self.held != held
        moved_by_itself = app.game.history is not history and (again or not held)
        self._last_tap = tap if picked_up or moved_by_itself else None

    def long_press(self, point: Point) -> bool:
        table, layout = self._app.stage().table, self._app.layout
        grip = grip_at(table, layout, point)
        if self.lift or not grip or not grip.count:
            return False
        return stack(table.columns[grip.column], layout).cramped and self.spread(grip.column)

    def start_drag(self, point: Point, held_long: bool) -> None:
        app = self._app
        grip = grip_at(app.table, app.layout, point)
        if held_long:
            # On movable cards it was a pause before a drag; elsewhere, a reading finger's wobble.
            if app.panel or not grip or check_pick_up(app.table, grip.column, grip.count):
                return
        elif self.close_spread():
            return
        if not app.playing.accepts_input():
            return
        self.let_go()
        if grip and grip.count and self.pick_up(grip):
            self.lift = Lift(grip)
            app.say("")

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

    def choose(self, grip: Grip) -> None:
        """What a tap on these cards does."""
        held = self.held
        if held and (grip.column != held.column or grip.count <= held.count):
            self.put_down(grip.column)
        elif not grip.count:
            self._app.say(
                "" if self._app.table.columns[grip.column].up else words.NOTHING_TO_PICK_UP
            )
        elif self._app.settings.tap_mode is TapMode.SELECT:
            self.pick_up(grip)
        else:
            self.let_go()
            self._send(grip)

    def pick_up(self, grip: Grip) -> bool:
        app, table = self._app, self._app.table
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
        app.say("", spoken=words.HELD.format(cards=cards))
        return True

    def put_down(self, target: int) -> None:
        held, line, table = self.held, self._ways.get(target), self._app.table
        if held is None or target == held.column:
            self.put_back()
            return
        self.let_go()
        # A tap never takes a whole stack to a second empty column, but the player may.
        if line := line or in_steps(table, held.column, held.count, target):
            self._app.playing.move(line)
        elif refusal := check(table, Shift(held.column, target, held.count)):
            self._app.playing.refuse(refusal)

    def put_back(self) -> bool:
        """Whether there was anything to put back."""
        held = self.held is not None
        if held:
            self.let_go()
            self._app.say("", spoken=words.PUT_BACK)
        return held

    def spread(self, index: int) -> bool:
        self._spread_on = self._app.stage().table
        column = self._spread_on.columns[index]
        text = words.SPREAD.format(column=index + 1) if column.up else ""
        self._app.say(text, spoken=describe_column(index, column))
        if column.up:
            self.lift = Lift(Grip(index, column.height), spread=True)
        return bool(column.up)

    def follow_stage(self) -> None:
        """A playback moves cards without changing the game, and a spread cannot outlive that."""
        if self.lift and self.lift.spread and self._app.stage().table != self._spread_on:
            self.close_spread()

    def close_spread(self) -> bool:
        spread = self.lift is not None and self.lift.spread
        if spread:
            self.lift = None
            self._app.say("")
        return spread

    def _send(self, grip: Grip) -> None:
        """One tap: to the best column, or on to the next best."""
        app, table = self._app, self._app.table
        if self._cycled(grip):
            return
        if refusal := check_pick_up(table, grip.column, grip.count):
            ways = self._ways_in_steps(grip, refusal)
        else:
            targets = destinations(table, grip.column, grip.count)
            ways = {target: (Shift(grip.column, target, grip.count),) for target in targets}
            if not ways:
                app.playing.refuse(Refusal(Reason.NO_DESTINATION, ((grip.column, grip.count),)))
        if ways and app.playing.move(next(iter(ways.values()))):
            until = app.host.now() + CYCLE_SECONDS
            self._cycle = _Cycle(table, grip.count, tuple(ways.items()), app.game.history, until, 0)

    def _cycled(self, grip: Grip) -> bool:
        app, cycle = self._app, self._cycle
        if (
            cycle is None
            or cycle.history is not app.game.history
            or cycle.before.finished != app.table.finished
            or grip != Grip(cycle.ways[0][0], cycle.count)
            or app.host.now() > cycle.until
        ):
            return False
        ways = (*cycle.ways[1:], cycle.ways[0])
        counted = max(cycle.counted, len(cycle.ways[0][1]))
        if len(ways) == 1:
            app.say(words.ONLY_DESTINATION)
        elif app.playing.move_instead(ways[0][1], cycle.before, counted):
            until = app.host.now() + CYCLE_SECONDS
            self._cycle = _Cycle(cycle.before, cycle.count, ways, app.game.history, until, counted)
        return True

    def _ways_in_steps(self, grip: Grip, refusal: Refusal) -> dict[int, Line]:
        """How cards that cannot move as one can still move. If they may not, says why."""
        app = self._app
        ways = step_destinations(app.table, grip.column, grip.count)
        if ways and app.settings.move_in_steps:
            return ways
        best = next(iter(ways.values()), ())
        offer = Choice(words.IN_STEPS.format(len(best)), lambda: app.playing.move(best))
        app.playing.refuse(refusal, *([offer] if ways else []))
        return {}

    def _column_under(self, among: range | dict[int, Line]) -> int | None:
        if self.lift is None or self.lift.spread:
            return None
        app = self._app
        return column_under(app.table, app.layout, self.lift.grip, self.lift.offset, among)
