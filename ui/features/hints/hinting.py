"""Hint and Plan: fair ideas, one at each press, drawn on the board."""

from typing import NamedTuple

from spider.fair.hints import ideas
from spider.fair.ideas import Idea
from spider.moves import Line
from spider.partial import CardNeeded, as_seen, walk_any
from spider.play.settings import HintStyle
from spider.table import Table
from spider.text import _, ngettext
from ui.features.hints.planning import Planning
from ui.features.hints.wording import describe_chance, describe_idea, list_steps
from ui.kit.widgets import Offer
from ui.state.cover import Cover
from ui.state.events import Awaiting, Event, Moved
from ui.state.intents import Do, Intents
from ui.state.play import Play, Prospect
from ui.state.status import Status
from ui.state.suggestion import Suggestion
from ui.worker.client import Searches


class _OnShow(NamedTuple):
    line: Line  # what is left of it
    style: HintStyle
    ends_at: Table | None  # if the player can see that already
    begun: bool = False


class Hinting:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        suggestion: Suggestion,
        intents: Intents,
        searches: Searches,
    ) -> None:
        self._play, self._status, self._cover = play, status, cover
        self._suggestion, self._intents, self._searches = suggestion, intents, searches
        self._planning = Planning(searches, self._planned)
        self._planned_in: int | None = None  # the tag of the game in which Plan has been used
        self._style: HintStyle | None = None  # of the ideas that presses are stepping through
        self._presses = 0
        self._warmed_up = False
        self._awaiting_plan = False
        self._shown: _OnShow | None = None
        play.listen(self._follow)
        cover.panel_changes.listen(lambda panel: self._forget() if panel else None)

    @property
    def _plan_on_show(self) -> _OnShow | None:
        return self._shown if self._shown and self._shown.style is HintStyle.PLAN else None

    def press(self) -> None:
        play = self._play
        if play.drill:
            play.drill.hint()
        if play.drill or not play.accepts_input():
            return
        if play.prospect is Prospect.CAN_FINISH:
            self._intents.send(Do.FINISH)
        elif play.prospect is Prospect.STUCK:
            self._status.say(_("No deals left, and no moves that help."))
        elif self._plan_on_show or play.settings.hint_style is HintStyle.PLAN:
            self._plan()
        else:
            self._hint()

    def _hint(self) -> None:
        self._intents.send(Do.LET_GO)
        self._show_next(HintStyle.HINT, ideas(self._play.table))
        self._searches.warm_up()  # Plan is now one tap away

    def _plan(self) -> None:
        table, self._planned_in = self._play.table, self._play.game.tag
        self._intents.send(Do.LET_GO)
        if (plan := self._plan_on_show) and plan.begun:
            self._show_rest(plan.line)
        elif advice := self._planning.found(table):
            self._show_next(HintStyle.PLAN, advice.ideas, advice.chance)
        else:
            self._awaiting_plan, self._style = True, None
            self._show_next(HintStyle.HINT, ideas(table))

    def _planned(self, table: Table) -> None:
        if not self._awaiting_plan or table != self._play.table:
            return
        self._awaiting_plan, self._style = False, None
        if (advice := self._planning.found(table)) and advice.ideas:
            self._show_next(HintStyle.PLAN, advice.ideas, advice.chance)
        else:
            self._show_next(HintStyle.HINT, ideas(table))

    def think_ahead(self) -> None:
        play = self._play
        if play.settings.hint_style is HintStyle.PLAN and not play.game.outcome:
            if play.game.hints:  # before a reload, perhaps
                self._planned_in = play.game.tag
            if not self._warmed_up:
                self._warmed_up = True
                self._searches.warm_up()
        wanted = self._planned_in == play.game.tag and not play.game.outcome
        in_view = play.page_visible and not self._cover.panel
        table = plan.ends_at if (plan := self._plan_on_show) else play.table
        self._planning.think_about(table if wanted and in_view else None, self._awaiting_plan)

    def _follow(self, event: Event) -> None:
        """While the player follows a line, its next move is drawn."""
        shown = self._shown
        if isinstance(event, Awaiting):
            self._awaiting_plan = False
            return
        self._forget()
        if shown and isinstance(event, Moved) and shown.line[1:] and event.line == shown.line[:1]:
            self._shown = shown._replace(line=shown.line[1:], begun=True)
            told = self._status.message.spoken
            self._show_rest(self._shown.line)
            self._status.announce(told, self._status.message.spoken)

    def _forget(self) -> None:
        self._style, self._shown, self._awaiting_plan = None, None, False

    def _show_next(
        self, style: HintStyle, found: tuple[Idea, ...], chance: float | None = None
    ) -> None:
        position = self._play.game.position
        if style is not self._style:
            self._style, self._presses = style, 0
        if not found:
            self._say_there_is_none()
            return
        self._play.session.catch_up()
        if self._play.game.position != position:  # another tab had moved on
            return
        self._play.session.charge_hint()
        number = self._presses % len(found)
        self._presses += 1
        idea = found[number]
        self._shown = _OnShow(idea.line, style, self._table_after(idea.line))
        # Chances is of the table, with Plan's first idea played.
        notes = [] if chance is None or number else [describe_chance(chance)]
        if self._awaiting_plan:
            notes.append(_("Looking ahead…"))
        elif len(found) > 1:
            # Translators: which of several hints is on show.
            notes.append(_("hint {number}/{count}", number=number + 1, count=len(found)))
        text = describe_idea(position.table, idea)
        self._suggestion.show(idea.line[0], text, *self._offers(), notes=notes)

    def _show_rest(self, line: Line) -> None:
        # Translators: the next moves of a plan: "7♥ on 8♥, 5♠ on 6♠".
        text = _("Next: {steps}", steps=list_steps(self._play.table, line))
        to_go = ngettext("{n} move to go", "{n} moves to go", len(line))
        self._suggestion.show(line[0], text, *self._offers(), notes=[to_go])

    def _say_there_is_none(self) -> None:
        if self._awaiting_plan:
            self._status.say(_("Looking ahead…"))
        else:
            self._status.say(
                _("No move here makes progress. Try Undo or Restart."), *self._offers()
            )

    def _offers(self) -> tuple[Offer, ...]:
        advice = self._planning.found(self._play.table)
        planned = self._plan_on_show or self._awaiting_plan or (advice and not advice.ideas)
        # Translators: a noun, the name of the hint that looks several moves ahead.
        return () if planned else (Offer(_("Plan"), self._plan),)

    def _table_after(self, line: Line) -> Table | None:
        try:
            return list(walk_any(as_seen(self._play.table), line))[-1].position.table
        except CardNeeded:
            return None
