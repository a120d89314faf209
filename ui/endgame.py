"""How a game ends: No way forward, Finish, the celebration and the result."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from spider.formats import to_deal_file
from spider.moves import Line, parse_line
from spider.play.game import Outcome
from spider.position import Step
from spider.table import Table
from ui.board import celebration
from ui.host import Cancel
from ui.menus import ask_to_end_game
from ui.playing import sound_of
from ui.screen import Choice, Notice
from ui.searches.fair_jobs import encode_table
from ui.sounds import Sound
from ui.words import board as words
from ui.words.coach import COACH

if TYPE_CHECKING:
    from ui.app import App

DEAD_END_PAUSE_SECONDS = 0.2  # lets the move be drawn before a search competes for the processor
_DEAD_ENDS_REMEMBERED = 200
FINISH_STEP_SECONDS = 0.06
# After a move the button stays Finish this long, so that it does not flicker during the search.
FINISH_GRACE_SECONDS = 0.5


class Endgame:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.stuck = False
        # After a move from a dead end the notice keeps its place until the search has answered,
        # so that the board does not jump and its Undo stays under the finger.
        self._looking_again = False
        self.celebrating = False
        self.finish_on_offer = False
        self._finish_line: Line = ()
        self._seeking_finish = self._finish_wanted = False
        self._to_show: list[Step] = []  # what Finish has still to play out, the present step first
        self._pending: list[Cancel] = []
        self._dead_ends: dict[Table, bool] = {}  # so that Undo and Redo need no new search
        self._in_play: int | None = None  # the tag of the game last seen unfinished

    @property
    def table_on_show(self) -> Table | None:
        return self._to_show[0].position.table if self._to_show else None

    def follow(self) -> None:
        app, game, table = self._app, self._app.game, self._app.table
        was_on_offer, finishing = self.finish_on_offer, self._finish_wanted
        had_notice = (self.stuck or self._looking_again) and game.tag == self._in_play
        just_won = game.outcome is Outcome.WON and game.tag == self._in_play
        self._reset()
        self._in_play = None if game.outcome else game.tag
        if just_won and finishing:
            self._to_show = list(game.history.entries[-1])
            self._later_step()
        elif just_won:
            self._celebrate()
        elif game.outcome:
            self.show_result()
        elif not table.deals_left:
            if table in self._dead_ends:
                self._set_stuck(self._dead_ends[table], still_to_speak=app.message.spoken)
            else:
                self._looking_again = had_notice
                self._pending.append(app.host.later(DEAD_END_PAUSE_SECONDS, self._ask_if_stuck))
            if not table.face_down:
                self._look_for_finish(was_on_offer)
        elif table.deals_left == 1 or app.settings.hint_style == "plan":
            app.searches.warm_up()

    def notices(self) -> Iterable[Notice]:
        app = self._app
        due = self.stuck or self._looking_again
        if due and not app.panel and not (app.coach_called and app.coach.view()):
            end = app.session.end_game if self.stuck else partial(ask_to_end_game, app)
            choices = (
                Choice(words.UNDO, app.playing.undo),
                Choice(words.RESTART_DEAL, app.playing.restart),
                Choice(words.END_GAME, end),
                Choice(COACH, lambda: app.coach.open()),
            )
            yield Notice(words.NO_WAY_FORWARD if self.stuck else words.LOOKING_AGAIN, choices)

    def finish(self) -> bool:
        """Play out the win, if that is on offer."""
        self._finish_wanted = self.finish_on_offer
        if self._finish_line:
            self._finish_wanted = self._app.session.finish(self._finish_line)
        return self.finish_on_offer

    def finish_when_found(self) -> None:
        """For a press of Finish while the page loaded, before the search could answer."""
        self._finish_wanted = self.finish_on_offer = self._seeking_finish

    def skip_ahead(self) -> bool:
        """Cut short the play-out or the celebration. Whether one was going on."""
        going_on = self.celebrating or bool(self._to_show)
        if going_on:
            self.show_result()
        return going_on

    def stop_show(self) -> None:
        """End the play-out or the celebration, to make way for something else."""
        if self.celebrating or self._to_show:
            self._reset()

    def show_result(self) -> None:
        from ui.records.result import ResultScreen

        app = self._app
        self._reset()
        if not app.panel:
            app.say(words.WON if app.game.outcome is Outcome.WON else words.LOST)
            if not app.screen:
                app.open(ResultScreen(app))

    def _reset(self) -> None:
        while self._pending:
            self._pending.pop()()
        self.stuck = self._looking_again = False
        self.celebrating = self.finish_on_offer = self._finish_wanted = False
        self._seeking_finish, self._finish_line, self._to_show = False, (), []

    def _ask_if_stuck(self) -> None:
        table = self._app.table

        def answered(stuck: bool | None = None) -> None:
            if stuck is not None:
                self._dead_ends[table] = stuck
            if len(self._dead_ends) > _DEAD_ENDS_REMEMBERED:
                del self._dead_ends[next(iter(self._dead_ends))]
            self._set_stuck(bool(stuck))

        ask = self._app.searches.ask
        self._pending.append(ask("dead_end", encode_table(table), answered, failed=answered))

    def _set_stuck(self, stuck: bool, still_to_speak: str = "") -> None:
        self.stuck, self._looking_again = stuck, False
        if stuck:
            spoken = f"{still_to_speak} {words.NO_WAY_FORWARD}".lstrip()
            self._app.say(words.NO_WAY_FORWARD_WHY, spoken=spoken)

    def _look_for_finish(self, was_on_offer: bool) -> None:
        app = self._app

        def withdraw() -> None:
            self.finish_on_offer = bool(self._finish_line) or self._finish_wanted

        def answered(line: str = "") -> None:
            self._seeking_finish, self._finish_line = False, parse_line(line)
            self._finish_wanted &= bool(line)
            if line and not self.finish_on_offer and not app.panel:
                app.say(words.CAN_FINISH)
            withdraw()
            if self._finish_wanted:
                self.finish()

        self.finish_on_offer, self._seeking_finish = was_on_offer, True
        self._pending += (
            app.searches.ask("finish", to_deal_file(app.game.position), answered, failed=answered),
            app.host.later(FINISH_GRACE_SECONDS, withdraw),
        )

    def _later_step(self) -> None:
        self._app.say("")
        self._pending = [self._app.host.later(FINISH_STEP_SECONDS, self._next_step)]

    def _next_step(self) -> None:
        shown = self._to_show.pop(0)
        if not self._to_show:
            self._celebrate()
            return
        self._app.signal(sound_of(shown))
        self._later_step()

    def _celebrate(self) -> None:
        app = self._app
        app.signal(Sound.WIN)
        if app.host.reduced_motion:
            self.show_result()
            return
        self.celebrating = True
        app.say(words.WON)
        self._pending = [app.host.later(celebration.SECONDS, self.show_result)]
