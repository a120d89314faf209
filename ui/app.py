"""Wiring: makes the shared state, and hands each feature the parts of it that it needs.

Whatever is imported here is downloaded before play. Every other feature belongs in ui/late.py.
"""

from spider.play.session import Session
from ui.board.layout import fit
from ui.features.arrival.feature import Arrival
from ui.features.back.feature import Back
from ui.features.clock.feature import Ticker
from ui.features.daily.feature import Daily
from ui.features.games.feature import Games
from ui.features.input.feature import Input
from ui.features.narration.feature import Narration
from ui.features.pause.feature import Pause
from ui.features.welcome.feature import Welcome
from ui.kit.host import Host
from ui.state.cover import Cover, Screen
from ui.state.display import Display
from ui.state.intents import Do, Intents, OpenLink
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion


class App:
    def __init__(self, host: Host, session: Session) -> None:
        self.host = host
        self.intents = intents = Intents()
        self.status = status = Status()
        self.cover = cover = Cover()
        self.display = display = Display()
        self.play = play = Play(session, status, cover, intents)
        self.suggestion = suggestion = Suggestion(play, status, cover)
        self._board_size = (0.0, 0.0, 0.0)

        # Features hear of an event, and fill the display, in this order.
        Narration(play, status)
        Input(play, status, cover, suggestion, display, intents, host)
        Pause(play, status, cover, display, intents)
        Games(play, status, cover, display, intents, host)
        Daily(play, cover, display, intents)
        Welcome(play, status, cover, intents)
        Ticker(play, host)
        Back(cover, display, intents, host)
        Arrival(status, display, intents, host, self.complete)

    def start(self, fragment: str, visible: bool = True) -> None:
        if not visible:
            self.play.set_visible(False)
        self.intents.send(OpenLink(fragment))
        self.intents.after_those_held(self._begin)

    def _begin(self) -> None:
        self.play.settle()
        self.intents.send(Do.WELCOME)

    def complete(self) -> None:
        """Add the late features, and act on whatever has been waiting for them."""
        if not self.intents.expecting:
            return
        from ui.late import wire

        play, intents = self.play, self.intents
        with play.introducing():
            wire(play, self.status, self.cover, self.suggestion, self.display, intents, self.host)
        intents.release()

    def settle(self) -> None:
        """Called after each of the browser's events, before drawing."""
        self.play.settle()
        self._lay_out()
        self.display.before_drawing.tell()
        self.display.settled.tell()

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
