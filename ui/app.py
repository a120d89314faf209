"""Wiring: makes the shared state, and hands each feature the parts of it that it needs."""

from spider.play.session import Session
from ui.board.layout import fit
from ui.features.back.feature import Back
from ui.features.clock.feature import Ticker
from ui.features.coach.feature import CoachFeature
from ui.features.daily.feature import Daily
from ui.features.endgame.feature import Endgame
from ui.features.games.feature import Games
from ui.features.hints.feature import Hints
from ui.features.history.feature import HistoryFeature
from ui.features.input.feature import Input
from ui.features.learn.feature import Learn
from ui.features.lessons.feature import Lessons
from ui.features.longer_undo.feature import LongerUndo
from ui.features.menu.feature import Menu
from ui.features.narration.feature import Narration
from ui.features.own_deal.feature import OwnDeal
from ui.features.pause.feature import Pause
from ui.features.records.feature import RecordsFeature
from ui.features.review.feature import ReviewFeature
from ui.features.settings.feature import SettingsFeature
from ui.features.sound.feature import SoundEffects
from ui.features.updates.feature import Updates
from ui.kit.host import Host
from ui.state.cover import Cover, Screen
from ui.state.display import Display
from ui.state.intents import Do, Intents, OpenLink
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion
from ui.worker.client import Searches


class App:
    def __init__(self, host: Host, session: Session) -> None:
        self.host = host
        self.intents = intents = Intents()
        self.status = status = Status()
        self.cover = cover = Cover()
        self.display = display = Display()
        self.play = play = Play(session, status, cover, intents)
        self.suggestion = suggestion = Suggestion(play, status, cover)
        searches = Searches(host)
        self._board_size = (0.0, 0.0, 0.0)

        # Features hear of an event, and fill the display, in this order.
        Narration(play, status)
        SoundEffects(play, status, intents, host)
        Input(play, status, cover, suggestion, display, intents, host)
        Hints(play, status, cover, suggestion, display, intents, searches)
        Menu(cover, display, intents)
        Pause(play, status, cover, display, intents)
        LongerUndo(play, cover, display, intents, host)
        Games(play, status, cover, display, intents, searches, host)
        Daily(play, cover, display, intents)
        OwnDeal(play, cover, display, intents, host)
        ReviewFeature(play, status, cover, display, intents, searches, host)
        CoachFeature(play, status, cover, suggestion, display, intents, searches, host)
        Endgame(play, status, cover, display, intents, searches, host)
        RecordsFeature(play, cover, display, intents, host)
        HistoryFeature(play, cover, display, intents, host)
        SettingsFeature(play, cover, display, intents)
        Lessons(play, status, cover, suggestion, display, intents)
        Learn(play, status, cover, display, intents)
        Ticker(play, host)
        Updates(play, display, intents, host)
        Back(cover, display, intents, host)

    def start(self, fragment: str, visible: bool = True) -> None:
        if not visible:
            self.play.set_visible(False)
        self.intents.send(OpenLink(fragment))
        self.play.settle()
        self.intents.send(Do.WELCOME)

    def settle(self) -> None:
        """Called after each of the browser's events, before drawing."""
        self.play.settle()
        self._lay_out()
        self.display.before_drawing.tell()

    def resize(self, width: float, height: float, taken: float = 0) -> None:
        self._board_size = (width, height, taken)
        self._lay_out()

    def _lay_out(self) -> None:
        settings = self.play.settings
        layout = fit(*self._board_size, settings.large_print, settings.card_back)
        if layout.across != self.display.layout.across:
            self.intents.send(Do.CANCEL_POINTER)
        self.display.layout = layout

    def set_visible(self, visible: bool) -> None:
        self.intents.send(Do.CANCEL_POINTER)
        self.play.set_visible(visible)

    def screen_for_files(self) -> Screen | None:
        """Where a file that is dropped on the page goes."""
        if not (self.cover.screen and self.cover.screen.drop_limit):
            self.cover.close()
            self.intents.send(Do.SHOW_OWN_DEAL)
        return self.cover.screen
