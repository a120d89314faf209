"""Picking cards up and putting them down, by tap, drag or key."""

from collections.abc import Collection

from spider.fair.steps import in_steps
from spider.moves import COLUMNS, Line, Shift
from spider.play.settings import TapMode
from spider.rules import check, check_pick_up
from spider.table import Table
from spider.text import _
from ui.board.aiming import Grip, column_under, grip_at, is_folded
from ui.board.folding import fan
from ui.board.layout import Point
from ui.board.scene import Lift
from ui.board.speech import describe_column, describe_run
from ui.board.stage import Mark
from ui.features.input.sending import Sender, Ways
from ui.state.cover import Cover
from ui.state.display import Display
from ui.state.events import Event
from ui.state.play import Play
from ui.state.raw_input import BareClick
from ui.state.status import Status


class Hand:
    def __init__(
        self, play: Play, status: Status, cover: Cover, display: Display, sender: Sender
    ) -> None:
        self._play, self._status, self._cover, self._display = play, status, cover, display
        self._sender = sender
        self.held: Grip | None = None
        self.lift: Lift | None = None
        self._ways: Ways = {}  # of the held cards
        self._before_drag: tuple[Grip | None, Ways] = None, {}
        self._spread_on: Table | None = None
        play.listen_to_board(lambda _event: self.let_go())
        cover.panel_changes.listen(lambda _panel: self.let_go())
        display.lift.add(lambda: self.lift)
        display.marks.add(self._marks)
        display.before_drawing.listen(self._follow_playback)

    @property
    def dragging(self) -> bool:
        return self.lift is not None and not self.lift.spread

    @property
    def table_on_show(self) -> Table:
        if panel := self._cover.panel:
            return panel.stage().table
        return self._display.played_out.first() or self._play.table

    def let_go(self) -> None:
        self.held, self.lift, self._ways = None, None, {}

    # Pointers

    def tap(self, point: Point, again: bool) -> None:
        if self.dragging:
            self.lift, (self.held, self._ways) = None, self._before_drag
        grip, held = grip_at(self.table_on_show, self._display.layout, point), self.held
        if not again:
            self._tap_on(grip)
        elif held and grip and grip.column == held.column and not self.lift:
            # The first tap picked them up.
            self.let_go()
            self._sender.send(held)

    def click(self, click: BareClick) -> None:
        column = self.table_on_show.columns[click.column]
        count = self.whole_run(click.column) if click.row is None else column.height - click.row
        self._tap_on(Grip(click.column, max(count, 0)))

    def long_press(self, point: Point) -> bool:
        table, layout = self.table_on_show, self._display.layout
        grip = grip_at(table, layout, point)
        if self.lift or not grip or not grip.count:
            return False
        return fan(table.columns[grip.column], layout).cramped and self.spread(grip.column)

    def start_drag(self, point: Point, held_long: bool, may_be_a_tap: bool) -> bool:
        grip = grip_at(self._play.table, self._display.layout, point)
        play = self._play
        in_play = play.drill or not (self._cover.panel or play.game.outcome or play.paused)
        movable = in_play and grip is not None and self._ways_of(grip) is not None
        if may_be_a_tap and (not movable or (self.lift and not held_long)):
            return False
        # After a long press on cards that cannot move, it is the wobble of a reading finger.
        if not movable if held_long else self.close_spread():
            return True
        if self._play.accepts_input():
            self._before_drag = self.held, self._ways
            self.let_go()
            if grip and grip.count and self.pick_up(grip):
                self.lift = Lift(grip)
                self._status.say("")
        return True

    def drag(self, offset: Point) -> None:
        if self.lift and self.dragging:
            self.lift = self.lift._replace(offset=offset)

    def drop(self) -> None:
        self._sender.end_cycle()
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

    def whole_run(self, column: int) -> int:
        """How many cards are meant where only a column is named."""
        arrow = self._sender.arrow_from(column)
        return arrow.count if arrow else self.table_on_show.columns[column].movable

    def choose(self, grip: Grip) -> Event | None:
        """What a tap on these cards does."""
        self._sender.end_cycle(unless_on=grip)
        selecting = self._play.settings.tap_mode is TapMode.SELECT
        if (held := self.held) and grip.column != held.column:
            changed_mind = selecting and not self._way_to(grip.column)
            if not changed_mind or self._ways_of(grip) is None:
                return self.put_down(grip.column)
        elif held and grip.count <= held.count:
            return self.put_down(grip.column)
        if not grip.count:
            empty = not self._play.table.columns[grip.column].up
            self._status.say(_("This column is empty. Any run can go here.") if empty else "")
        elif selecting:
            self.pick_up(grip)
        else:
            self.let_go()
            return self._sender.send(grip)
        return None

    def pick_up(self, grip: Grip) -> bool:
        table = self._play.table
        self.let_go()
        self._sender.end_cycle(unless_on=grip)
        if (ways := self._ways_of(grip)) is None:
            if refusal := check_pick_up(table, grip.column, grip.count):
                self._sender.refuse(grip, refusal)
            return False
        self.held, self._ways = grip, ways
        cards = describe_run(table.columns[grip.column].up[-grip.count :])
        self._status.say("", spoken=_("Holding {cards}. Choose a column.", cards=cards))
        return True

    def put_down(self, target: int) -> Event | None:
        held = self.held
        if held is None or target == held.column:
            self.put_back()
            return None
        line = self._way_to(target)
        self.let_go()
        self._sender.end_cycle()
        if line:
            return self._play.move(line)
        if refusal := check(self._play.table, Shift(held.column, target, held.count)):
            self._play.refuse(refusal)
        return None

    def put_back(self) -> bool:
        """Whether there was anything to put back."""
        held = self.held is not None
        self._sender.end_cycle()
        if held:
            self.let_go()
            # Translators: the cards that were held have been put back.
            self._status.say("", spoken=_("Put back."))
        return held

    def spread(self, index: int) -> bool:
        self._sender.end_cycle()
        self._spread_on = self.table_on_show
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

    def _tap_on(self, grip: Grip | None) -> None:
        if self.close_spread():
            return
        on_a_fold = grip and is_folded(self.table_on_show, self._display.layout, grip)
        if grip and on_a_fold and not self._way_to(grip.column):
            self.spread(grip.column)
        elif self._play.accepts_input():
            self.choose(grip) if grip else self.put_back()

    def _ways_of(self, grip: Grip) -> Ways | None:
        """None if the cards cannot be picked up."""
        table = self._play.table
        if not grip.count:
            return None
        if check_pick_up(table, grip.column, grip.count):
            return self._sender.ways_in_steps(grip) or None
        shifts = (Shift(grip.column, target, grip.count) for target in range(COLUMNS))
        return {shift.target: (shift,) for shift in shifts if not check(table, shift)}

    def _way_to(self, target: int) -> Line | None:
        if (held := self.held) is None or target == held.column:
            return None
        # A tap never takes a whole stack to a second empty column, but the player may.
        return self._ways.get(target) or in_steps(self._play.table, held.column, held.count, target)

    def _marks(self) -> list[Mark]:
        if self.held is None:
            return []
        aimed = self._column_under(self._ways)
        marks = [Mark(to, 1, "aimed" if to == aimed else "target") for to in self._ways]
        return marks if self.lift else [*marks, Mark(self.held.column, self.held.count, "held")]

    def _follow_playback(self) -> None:
        """A playback moves cards without changing the game, and a spread cannot outlive that."""
        if self.lift and self.lift.spread and self.table_on_show != self._spread_on:
            self.close_spread()

    def _column_under(self, among: Collection[int]) -> int | None:
        if self.lift is None or self.lift.spread:
            return None
        return column_under(
            self._play.table, self._display.layout, self.lift.grip, self.lift.offset, among
        )
