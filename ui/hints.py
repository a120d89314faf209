"""The Hint button: fair ideas, one at each press, drawn on the board."""

from typing import TYPE_CHECKING

from spider.fair.hints import ideas
from spider.fair.ideas import Gain, Goal, Idea, Purpose
from spider.moves import Deal, Line, Shift, parse_line
from spider.play.settings import HintStyle
from spider.position import Position, play, walk
from ui.board.speech import describe_shift
from ui.board.stage import Stage
from ui.host import Cancel
from ui.searches.fair_jobs import encode_table
from ui.words import board as words

if TYPE_CHECKING:
    from ui.app import App

_STEPS_LISTED = 4


class Hints:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._ideas: tuple[Idea, ...] = ()
        self._style = app.settings.hint_style
        self._presses = 0
        self._cancel: Cancel | None = None
        self._line: Line = ()  # on show, from `_start`
        self._start = app.game.position

    def press(self) -> None:
        app = self._app
        if not app.playing.accepts_input() or app.endgame.finish():
            return
        if app.endgame.stuck:
            app.say(words.NO_WAY_FORWARD_WHY)
            return
        app.hand.let_go()
        if self._style is not app.settings.hint_style:
            self.forget()
        if self._ideas:
            self._show_next()
        elif self._style is HintStyle.HINT:
            self._offer(())
        elif self._cancel is None:
            app.say(words.THINKING)
            self._cancel = app.searches.ask(
                "plan",
                encode_table(app.table),
                lambda found: self._offer(tuple(_idea(*each) for each in found)),
                failed=lambda: self._offer(()),
            )

    def show(self, line: Line, text: str) -> None:
        """Draw a line's first move. While the player follows the line, the next one is drawn."""
        self._line, self._start = line, self._app.game.position
        move = line[0]
        spoken = describe_shift(self._app.table, move) if isinstance(move, Shift) else ""
        self._app.say(text, spoken=spoken)

    def hide(self) -> None:
        self._line = ()

    def draw_on(self, stage: Stage) -> Stage:
        if not self._line or self._app.hand.dragging:
            return stage
        return stage.pointing_at(self._line[0])

    def follow(self) -> None:
        line, position = self._line, self._app.game.position
        self.forget()
        if len(line) > 1 and play(self._start, line[0]).position == position:
            told = self._app.message.spoken
            self.show(line[1:], words.PLAN_GOES_ON.format(steps=_list_steps(position, line[1:])))
            self._app.announce(f"{told} {self._app.message.spoken}")

    def forget(self) -> None:
        if self._cancel:
            self._cancel()
        self._ideas, self._presses, self._cancel, self._line = (), 0, None, ()
        self._style = self._app.settings.hint_style

    def _offer(self, planned: tuple[Idea, ...]) -> None:
        self._cancel = None
        self._ideas = planned or ideas(self._app.table)
        if self._ideas:
            self._show_next()
        else:
            self._app.say(words.NO_HINT)

    def _show_next(self) -> None:
        app, position = self._app, self._app.game.position
        app.session.charge_hint()
        if app.game.position != position:  # another tab had moved on
            return
        number = self._presses % len(self._ideas)
        self._presses += 1
        line, text = self._ideas[number].line, self._ideas[number].reason
        if len(line) > 1:
            text = words.PLAN_STEPS.format(reason=text, steps=_list_steps(position, line))
        if len(self._ideas) > 1:
            text = words.HINT_OF.format(reason=text, number=number + 1, count=len(self._ideas))
        self.show(line, text)


def _list_steps(position: Position, line: Line) -> str:
    """The first steps, by their cards: "7♠ on 8♥"."""
    steps: list[str] = []
    for step in walk(position, line[:_STEPS_LISTED]):
        move, columns = step.move, position.table.columns
        if isinstance(move, Deal):
            steps.append(words.PLAN_DEAL)
            break
        card, parents = columns[move.source].up[-move.count].label, columns[move.target].up
        if parents:
            steps.append(words.PLAN_STEP.format(card=card, parent=parents[-1].label))
        else:
            steps.append(words.PLAN_STEP_TO_GAP.format(card=card))
        position = step.position
    if len(steps) < len(line):
        steps.append(words.MORE_STEPS)
    return words.LIST_SEPARATOR.join(steps)


def _idea(line: str, kind: str, column: int) -> Idea:
    return Idea(
        parse_line(line), Purpose(Gain[kind] if kind in ("DEAL_NOW",) else Goal[kind], column)
    )
