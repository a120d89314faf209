"""Moves, deals, undo, redo and restart, each with its words and its sound."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from spider.moves import DEAL, Deal, Line
from spider.position import Step
from spider.rules import Reason, Refusal, check
from spider.table import Table
from ui.board.speech import describe_steps, describe_tops
from ui.board.stage import Mark
from ui.screen import Choice
from ui.sounds import Sound
from ui.words import board as words

if TYPE_CHECKING:
    from ui.app import App


class Playing:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._last_steps: tuple[Step, ...] = ()

    @property
    def route(self) -> tuple[Step, ...]:
        """The steps of the action just taken, while the game is still where they left it."""
        steps = self._last_steps
        return steps if steps and steps[-1].position is self._app.game.position else ()

    def accepts_input(self) -> bool:
        """Whether there is a game to act on. If there is not, the input has been answered."""
        app = self._app
        if app.panel or app.endgame.skip_ahead():
            return False
        if app.game.outcome:
            app.say(words.GAME_OVER)
        return not app.game.outcome

    def move(self, line: Line) -> bool:
        app = self._app
        return self._advance(lambda: app.session.play(line), app.table)

    def move_instead(self, line: Line, before: Table, counted: int) -> bool:
        """Play the line in place of the last action, which began at `before`."""
        moved = self._advance(lambda: self._app.session.replace_last(line, counted), before)
        self._last_steps = ()  # the cards go straight from the old place to the new
        return moved

    def deal(self) -> None:
        if not self.accepts_input():
            return
        if refusal := check(self._app.table, DEAL):
            self.refuse(refusal)
        else:
            self.move((DEAL,))

    def undo(self) -> None:
        app = self._app
        if self._possible(app.game.history.can_undo, words.NOTHING_TO_UNDO):
            self._go_back(app.session.undo, "", words.UNDONE)

    def redo(self) -> None:
        app = self._app
        if self._possible(app.game.history.can_redo, words.NOTHING_TO_REDO):
            self._advance(app.session.redo, app.table)

    def restart(self) -> None:
        app = self._app
        if self._possible(app.game.history.can_undo, words.AT_THE_START):
            self._go_back(app.session.restart, words.RESTARTED, "")

    def refuse(self, refusal: Refusal, *offers: Choice) -> None:
        faults = (Mark(column, count, "fault") for column, count in refusal.at_fault)
        stock = refusal.reason in (Reason.EMPTY_COLUMN, Reason.NO_DEALS_LEFT)
        self._app.refuse(str(refusal), *offers, faults=faults, stock=stock)

    def _possible(self, possible: bool, otherwise: str) -> bool:
        if not self.accepts_input():
            return False
        if not possible:
            self._app.say(otherwise)
        return possible

    def _taken(self, action: Callable[[], bool]) -> bool:
        taken = action()
        if not taken:
            self._app.say_caught_up()
        return taken

    def _go_back(self, action: Callable[[], bool], text: str, spoken: str) -> None:
        self._last_steps = ()
        if self._taken(action):
            self._app.say(text, spoken=f"{spoken} {describe_tops(self._app.table)}")
            self._app.signal(Sound.UNDO)

    def _advance(self, action: Callable[[], bool], before: Table) -> bool:
        if not self._taken(action):
            return False
        history = self._app.game.history
        self._last_steps = steps = history.entries[history.cursor - 1]
        text = words.MOVED_IN_STEPS.format(len(steps)) if len(steps) > 1 else ""
        self._app.say(text, spoken=describe_steps(before, steps))
        if not history.position.won:
            self._app.signal(sound_of(steps[-1]))
        return True


def sound_of(step: Step) -> Sound:
    if step.finished:
        return Sound.RUN
    if isinstance(step.move, Deal):
        return Sound.DEAL
    return Sound.FLIP if step.turned else Sound.MOVE
