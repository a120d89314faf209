"""The keyboard: a cursor on the board, and a letter for each button."""

from collections.abc import Callable
from functools import partial
from math import inf

from spider.moves import COLUMNS
from spider.rules import Reason, check_pick_up
from spider.text import _
from ui.board.aiming import Grip
from ui.board.speech import describe_choice, describe_tops
from ui.board.stage import Mark
from ui.features.input.hand import Hand
from ui.state.cover import Cover
from ui.state.display import Display
from ui.state.events import (
    Event,
    brings_another_game,
)
from ui.state.intents import (
    Do,
    Intent,
    Intents,
    NewGame,
)
from ui.state.play import Play
from ui.state.raw_input import (
    Key,
    KeyPressed,
)
from ui.state.status import Status

ESCAPE_SECONDS = 1  # an Esc that follows another within this was meant for a dialog
_COLUMN_KEYS = "1234567890"
_REPEATABLE = ("arrowleft", "arrowright", "arrowup", "arrowdown", "u", "z", "y")
_WHILE_PAUSED = ("n", "f2", "?")  # any other key of ours only resumes
_INTENTS: dict[str, Intent] = {
    "d": Do.DEAL,
    "u": Do.UNDO,
    "z": Do.UNDO,
    "b": Do.SHOW_LONGER_UNDO,
    "y": Do.REDO,
    "p": Do.PAUSE,
    "h": Do.HINT,
    "c": Do.CALL_COACH,
    "n": NewGame(),
    "f2": NewGame(),
    "?": Do.SHOW_KEYS,
}
_IN_A_DRILL = (Do.DEAL, Do.UNDO, Do.REDO, Do.HINT, Do.SHOW_KEYS)


class Keyboard:
    def __init__(
        self,
        hand: Hand,
        play: Play,
        status: Status,
        cover: Cover,
        display: Display,
        intents: Intents,
        now: Callable[[], float],
    ) -> None:
        self._hand, self._play, self._status = hand, play, status
        self._cover, self._display, self._intents = cover, display, intents
        self._now, self._last_escape = now, -inf
        self._column = 0
        self._count: int | None = None  # None is the whole movable run
        self.pointing = False  # from a move of the cursor until the table changes
        play.listen_to_board(self._follow)
        cover.panel_changes.listen(lambda _panel: self._stop_pointing())
        display.marks.add(self._marks)

    @property
    def cursor(self) -> Grip:
        count = self._count or self._hand.whole_run(self._column)
        return Grip(self._column, min(count, self._most()))

    def press(self, pressed: KeyPressed) -> None:
        key = pressed.key._replace(name=pressed.key.meaning)
        self._display.keys_in_use = True
        if self._use_key(key, pressed.on_board):
            pressed.claim()
        if key.name == "Escape":
            self._last_escape = self._now()

    def _marks(self) -> list[Mark]:
        game = self._play.on_board
        if not self._display.keys_in_use or game.outcome or game.pending:
            return []
        return [Mark(self._column, self.cursor.count, "cursor")]

    def _stop_pointing(self) -> None:
        self.pointing = False

    def _follow(self, event: Event) -> None:
        self._stop_pointing()
        if brings_another_game(event, self._play.game):
            self._column, self._count = 0, None

    def _use_key(self, key: Key, on_board: bool) -> bool:
        """Whether the key was ours."""
        if self._cover.screen or (self._cover.panel and not self._play.drill):
            return self._press_in_front(key)
        typing = self._display.typing.first()
        if typing and not (key.command or key.alt) and typing(key.name):
            return True
        action = self._action(key, on_board)
        if action is None:
            return False
        if key.repeat and key.name.lower() not in _REPEATABLE:
            return True
        if self._play.paused and key.name.lower() not in _WHILE_PAUSED:
            action = self._as_a_button(Do.PAUSE)
        closed = self._hand.close_spread()
        if not (closed and key.name.lower() in ("escape", "s")):
            action()
        return True

    def _press_in_front(self, key: Key) -> bool:
        if key.name == "Escape":
            if not key.repeat:
                self._cover.close() if self._cover.screen else self._cover.clear()
            return True
        in_front = self._cover.screen or self._cover.panel
        return bool(in_front and not (key.command or key.alt) and in_front.press(key.name))

    def _action(self, key: Key, on_board: bool) -> Callable[[], object] | None:
        name, send = key.name.lower(), self._as_a_button
        if key.alt:
            return None
        if key.command:
            redo = (name, key.shift) in (("y", False), ("z", True))
            return send(Do.REDO) if redo else send(Do.UNDO) if name == "z" else None
        if (intent := _INTENTS.get(name)) is not None:
            return send(intent) if intent in _IN_A_DRILL or not self._play.drill else None
        actions: dict[str, Callable[[], object]] = {
            "escape": self._escape,
            "arrowleft": partial(self._go_to, self._column - 1),
            "arrowright": partial(self._go_to, self._column + 1),
            "arrowup": partial(self._take, +1),
            "arrowdown": partial(self._take, -1),
            **{digit: partial(self._go_to, index) for index, digit in enumerate(_COLUMN_KEYS)},
        }
        if on_board:
            actions |= {
                "enter": partial(self._use, self._hand.choose),
                " ": partial(self._use, self._pick_up_or_put_down),
                "s": partial(self._hand.spread, self._column),
                "t": lambda: self._status.say("", spoken=describe_tops(self._play.table)),
            }
        return actions.get(name)

    def _as_a_button(self, intent: Intent) -> Callable[[], None]:
        def press() -> None:
            self._intents.send(Do.CANCEL_POINTER)
            self._intents.send(intent)

        return press

    def _most(self) -> int:
        """The movable run, or with moving in steps the whole falling stack."""
        table = self._play.table
        count = table.columns[self._column].movable
        while self._play.settings.move_in_steps and (
            (refusal := check_pick_up(table, self._column, count + 1))
            and refusal.reason is Reason.MIXED_SUITS
        ):
            count += 1
        return count

    def _go_to(self, column: int) -> None:
        self._column, self._count = column % COLUMNS, None
        self._read_out()

    def _take(self, more: int) -> None:
        hand = self._hand
        self._count = max(1, min(self.cursor.count + more, self._most()))
        if hand.held and hand.held.column == self._column:
            hand.pick_up(self.cursor)
        self._read_out()

    def _read_out(self) -> None:
        self.pointing = True
        choice = describe_choice(
            self._column, self._play.table.columns[self._column], self.cursor.count
        )
        self._status.announce(choice)

    def _use(self, action: Callable[[Grip], Event | None]) -> None:
        if self._play.accepts_input() and action(self.cursor):
            self._count = None

    def _pick_up_or_put_down(self, grip: Grip) -> Event | None:
        if self._hand.held:
            return self._hand.put_down(grip.column)
        if grip.count:
            self._hand.pick_up(grip)
        else:
            self._status.say(_("This column is empty. Any run can go here."))
        return None

    def _escape(self) -> None:
        if self._hand.put_back():
            return
        if self._play.drill:
            self._cover.clear()
        elif close := self._display.closed_by_escape.first():
            close()
        elif self._now() - self._last_escape >= ESCAPE_SECONDS:
            self._intents.send(Do.RESTART)
