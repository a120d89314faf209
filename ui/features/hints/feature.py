"""Fair ideas, one at each press, drawn on the board."""

from spider.fair.hints import ideas
from spider.fair.ideas import Idea
from spider.fair.requests import PlanAhead
from spider.moves import Deal, Line
from spider.play.settings import HintStyle
from spider.position import Position, walk
from spider.text import _, conventions, pgettext
from ui.kit.host import Cancel
from ui.state.cover import Cover
from ui.state.events import (
    Event,
    Moved,
)
from ui.state.intents import (
    Do,
    Intents,
)
from ui.state.play import Play, Prospect
from ui.state.status import Status
from ui.state.suggestion import Suggestion
from ui.worker.client import Searches

_STEPS_LISTED = 4


class Hints:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        suggestion: Suggestion,
        intents: Intents,
        searches: Searches,
    ) -> None:
        self._play, self._status, self._suggestion = play, status, suggestion
        self._intents, self._searches = intents, searches
        self._ideas: tuple[Idea, ...] = ()
        self._style = play.settings.hint_style
        self._presses = 0
        self._cancel: Cancel | None = None
        self._line: Line = ()  # the idea on show
        play.listen(self._follow)
        cover.panel_changes.listen(lambda panel: self._forget() if panel else None)
        intents.handle(Do.HINT, self._press)

    def _press(self) -> None:
        play = self._play
        if not play.accepts_input():
            return
        if play.prospect is Prospect.CAN_FINISH:
            self._intents.send(Do.FINISH)
            return
        if play.prospect is Prospect.STUCK:
            self._status.say(_("No deals left, and no moves that help."))
            return
        self._intents.send(Do.LET_GO)
        if self._style is not play.settings.hint_style:
            self._forget()
        if self._ideas:
            self._show_next()
        elif self._style is HintStyle.HINT:
            self._offer(())
        elif self._cancel is None:
            self._status.say(_("Looking ahead…"))
            self._cancel = self._searches.ask(
                PlanAhead(play.table), self._offer, failed=lambda: self._offer(())
            )

    def _follow(self, event: Event) -> None:
        """While the player follows a line, its next move is drawn."""
        line = self._line
        self._forget()
        if isinstance(event, Moved) and len(line) > 1 and event.line == line[:1]:
            told, steps = (
                self._status.message.spoken,
                _list_steps(self._play.game.position, line[1:]),
            )
            self._show(line[1:], _("Next: {steps}", steps=steps))
            self._status.announce(told, self._status.message.spoken)
        if self._style is HintStyle.PLAN and not self._play.game.outcome:
            self._searches.warm_up()

    def _forget(self) -> None:
        if self._cancel:
            self._cancel()
        self._ideas, self._presses, self._cancel, self._line = (), 0, None, ()
        self._style = self._play.settings.hint_style
        self._suggestion.hide()

    def _offer(self, planned: tuple[Idea, ...]) -> None:
        self._cancel = None
        self._ideas = planned or ideas(self._play.table)
        if self._ideas:
            self._show_next()
        else:
            self._status.say(_("No move here makes progress. Try Undo or Restart."))

    def _show_next(self) -> None:
        position = self._play.game.position
        self._play.session.charge_hint()
        if self._play.game.position != position:  # another tab had moved on
            return
        number = self._presses % len(self._ideas)
        self._presses += 1
        line, text = self._ideas[number].line, self._ideas[number].reason
        if len(line) > 1:
            text = _("{reason}. {steps}", reason=text, steps=_list_steps(position, line))
        if len(self._ideas) > 1:
            text = _(
                "{reason} · hint\N{NO-BREAK SPACE}{number}/{count}",
                reason=text,
                number=number + 1,
                count=len(self._ideas),
            )
        self._show(line, text)

    def _show(self, line: Line, text: str) -> None:
        self._line = line
        self._suggestion.show(line[0], text)


def _list_steps(position: Position, line: Line) -> str:
    """The first steps, by their cards: "7♠ on 8♥"."""
    steps: list[str] = []
    for step in walk(position, line[:_STEPS_LISTED]):
        move, columns = step.move, position.table.columns
        if isinstance(move, Deal):
            steps.append(pgettext("step of a plan", "deal"))
            break
        card, parents = columns[move.source].up[-move.count].label, columns[move.target].up
        if parents:
            steps.append(_("{card} on {parent}", card=card, parent=parents[-1].label))
        else:
            steps.append(_("{card} to the gap", card=card))
        position = step.position
    if len(steps) < len(line):
        steps.append("…")
    return conventions().series(steps)
