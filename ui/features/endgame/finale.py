"""What follows the end of a game: Finish's play-out, the celebration, and then the result."""

from spider.partial import AnyStep
from spider.play.game import Outcome
from spider.table import Table
from spider.text import _
from ui.board import celebration
from ui.features.endgame.next_game import next_game
from ui.kit.host import Cancel, Host
from ui.kit.sounds import Sound, sound_of
from ui.kit.widgets import Offer
from ui.state.cover import Cover, Screen
from ui.state.display import Display, Prompt
from ui.state.events import (
    ChangedElsewhere,
    Ended,
    Event,
    GameOpened,
    Moved,
    Moving,
    brings_another_game,
)
from ui.state.intents import (
    Do,
    Intents,
    PlaySound,
)
from ui.state.play import Play
from ui.state.status import Status
from ui.worker.client import Searches

STEP_SECONDS = 0.06


class Finale:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        display: Display,
        intents: Intents,
        searches: Searches,
        host: Host,
    ) -> None:
        self._play, self._status, self._cover = play, status, cover
        self._display, self._intents, self._host = display, intents, host
        self._searches = searches
        self._to_show: list[AnyStep] = []  # left for Finish to play out, the present step first
        self._stop_timer: Cancel = lambda: None
        self._stop_grading: Cancel = lambda: None
        self._result: Screen | None = None
        play.listen(self._follow)
        cover.panel_changes.listen(lambda panel: self._stop() if panel else None)
        intents.handle(Do.SHOW_RESULT, self.show_result)
        intents.handle(Do.SKIP_TO_RESULT, self._skip)
        display.played_out.add(self._table_on_show)
        display.prompt.add(self._prompt)

    def show_result(self) -> None:
        from ui.features.endgame.result import ResultScreen

        self._stop()
        if self._cover.panel:
            return
        self._status.say(
            _("You won!") if self._play.game.outcome is Outcome.WON else _("Game ended.")
        )
        if not self._cover.screen:
            self._stop_grading()
            self._result = ResultScreen(
                self._play.session, self._display, self._intents, self._searches, self._host
            )
            self._stop_grading = self._result.stop_grading
            self._cover.open(self._result)

    def _follow(self, event: Event) -> None:
        game = self._play.game
        self._stop()
        if self._result and brings_another_game(event, game):
            self._cover.forget(self._result)
            self._stop_grading()
        match event:
            case Ended(last_move=Moved(steps=steps, how=Moving.FINISHED)):
                self._to_show = list(steps)
                self._stop_timer = self._host.later(STEP_SECONDS, self._next_step)
            case Ended(Outcome.WON):
                self._celebrate()
            case Ended() | GameOpened() | ChangedElsewhere() if game.outcome:
                self.show_result()

    def _table_on_show(self) -> Table | None:
        return self._to_show[0].position.table if self._to_show else None

    def _prompt(self) -> Prompt | None:
        if not self._play.game.outcome or self._cover.panel or self._to_show:
            return None
        offers = Offer(_("Result"), self.show_result), next_game(self._play.session, self._intents)
        return Prompt(offers, _("This game is over."))

    def _skip(self) -> None:
        if self._display.celebrating or self._to_show:
            self.show_result()

    def _stop(self) -> None:
        self._stop_timer()
        self._display.celebrating, self._to_show = False, []

    def _next_step(self) -> None:
        shown = self._to_show.pop(0)
        if self._to_show:
            self._intents.send(PlaySound(sound_of(shown)))
            self._stop_timer = self._host.later(STEP_SECONDS, self._next_step)
        else:
            self._celebrate()

    def _celebrate(self) -> None:
        self._intents.send(PlaySound(Sound.WIN))
        if self._host.reduced_motion:
            self.show_result()
            return
        self._display.celebrating = True
        self._status.say(_("You won!"))
        self._stop_timer = self._host.later(celebration.SECONDS, self.show_result)
