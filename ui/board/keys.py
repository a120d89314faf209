"""The keyboard: a cursor on the board, and a letter for each button."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from spider.moves import COLUMNS
from spider.rules import Reason, check_pick_up
from ui.board.aiming import Grip
from ui.board.speech import describe_choice, describe_tops
from ui.board.stage import Mark
from ui.menus import KeyList
from ui.words import board as words

if TYPE_CHECKING:
    from ui.app import App

_COLUMN_KEYS = "1234567890"
_REPEATABLE = ("arrowleft", "arrowright", "arrowup", "arrowdown", "u", "z", "y")


class Key(NamedTuple):
    name: str  # as in `KeyboardEvent.key`
    command: bool = False  # Ctrl or ⌘
    shift: bool = False
    alt: bool = False
    repeat: bool = False


class Keyboard:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.in_use = True  # the cursor shows from a key press until a pointer is used
        self._column = 0
        self._count: int | None = None  # None is the whole movable run

    @property
    def cursor(self) -> Grip:
        movable = self._app.table.columns[self._column].movable
        return Grip(self._column, min(self._count or movable, self._most()))

    def marks(self) -> list[Mark]:
        if not self.in_use or self._app.game.outcome:
            return []
        return [Mark(self._column, self.cursor.count, "cursor")]

    def reset(self) -> None:
        self._column, self._count = 0, None

    def press(self, key: Key, on_board: bool) -> bool:
        """Whether the key was ours. Off the board, Enter and Space belong to buttons."""
        app = self._app
        self.in_use = True
        if app.screen or app.panel:
            return self._press_in_front(key)
        action = self._action(key, on_board)
        if action is None:
            return False
        if key.repeat and key.name.lower() not in _REPEATABLE:
            return True
        closed = app.hand.close_spread()
        if not (closed and key.name.lower() in ("escape", "s")):
            action()
        return True

    def _press_in_front(self, key: Key) -> bool:
        app = self._app
        if key.name == "Escape":
            if not key.repeat:
                app.close() if app.screen else app.close_panel()
            return True
        if app.screen or key.command or key.alt:
            return False
        return bool(app.panel and app.panel.press(key.name))

    def _action(self, key: Key, on_board: bool) -> Callable[[], object] | None:
        app, name = self._app, key.name.lower()
        if key.alt:
            return None
        if key.command:
            redo = (name, key.shift) in (("y", False), ("z", True))
            return app.playing.redo if redo else app.playing.undo if name == "z" else None
        actions: dict[str, Callable[[], object]] = {
            "d": app.playing.deal,
            "u": app.playing.undo,
            "z": app.playing.undo,
            "y": app.playing.redo,
            "h": app.hints.press,
            "c": lambda: app.coach.call(),
            "n": app.dealing.new_deal,
            "escape": self._escape,
            "?": lambda: app.open(KeyList()),
            "arrowleft": partial(self._go_to, self._column - 1),
            "arrowright": partial(self._go_to, self._column + 1),
            "arrowup": partial(self._take, +1),
            "arrowdown": partial(self._take, -1),
            **{digit: partial(self._go_to, index) for index, digit in enumerate(_COLUMN_KEYS)},
        }
        if on_board:
            actions |= {
                "enter": partial(self._use, app.hand.choose),
                " ": partial(self._use, self._pick_up_or_put_down),
                "s": partial(app.hand.spread, self._column),
                "t": lambda: app.say("", spoken=describe_tops(app.table)),
            }
        return actions.get(name)

    def _most(self) -> int:
        """The movable run, or with moving in steps the whole falling stack."""
        table = self._app.table
        count = table.columns[self._column].movable
        while self._app.settings.move_in_steps and (
            (refusal := check_pick_up(table, self._column, count + 1))
            and refusal.reason is Reason.MIXED_SUITS
        ):
            count += 1
        return count

    def _go_to(self, column: int) -> None:
        self._column, self._count = column % COLUMNS, None
        self._read_out()

    def _take(self, more: int) -> None:
        hand = self._app.hand
        self._count = max(1, min(self.cursor.count + more, self._most()))
        if hand.held and hand.held.column == self._column:
            hand.pick_up(self.cursor)
        self._read_out()

    def _read_out(self) -> None:
        app = self._app
        choice = describe_choice(self._column, app.table.columns[self._column], self.cursor.count)
        app.announce(choice)

    def _use(self, action: Callable[[Grip], object]) -> None:
        app = self._app
        if app.playing.accepts_input():
            history = app.game.history
            action(self.cursor)
            if app.game.history is not history:
                self._count = None

    def _pick_up_or_put_down(self, grip: Grip) -> None:
        hand = self._app.hand
        if hand.held:
            hand.put_down(grip.column)
        elif grip.count:
            hand.pick_up(grip)
        else:
            self._app.say(words.NOTHING_TO_PICK_UP)

    def _escape(self) -> None:
        app = self._app
        if not (app.hand.put_back() or (app.coach_called and app.coach.dismiss())):
            app.playing.restart()
