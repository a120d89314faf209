"""The way to History, and back to it from a replay or a review."""

from spider.text import _
from ui.kit.host import Host
from ui.kit.widgets import menu_item
from ui.state.cover import Cover, Screen
from ui.state.display import Display, MenuGroup
from ui.state.intents import Do, Intent, Intents
from ui.state.play import Play


class HistoryFeature:
    def __init__(
        self, play: Play, cover: Cover, display: Display, intents: Intents, host: Host
    ) -> None:
        self._play, self._cover, self._intents, self._host = play, cover, intents, host
        self._left: Screen | None = None  # for a panel, which leads back to it
        intents.handle(Do.SHOW_HISTORY, self._show)
        # Translators: the list of finished games.
        display.menu[MenuGroup.GENERAL].add(lambda: menu_item("clock", _("History"), self._show))
        display.before_drawing.listen(self._come_back)
        play.listen(lambda _event: self._stay_away())

    def _show(self) -> None:
        from ui.features.history.listing import HistoryScreen

        self._cover.go_on_to(HistoryScreen(self._play.session, self._choose))

    def _choose(self, identity: str) -> None:
        from ui.features.history.past_game import PastGameScreen

        if past := self._play.session.archive.find(identity):
            today = self._play.session.clock.now()
            screen = PastGameScreen(past, today, self._intents, self._host, self._look_into)
            self._cover.go_on_to(screen)

    def _look_into(self, intent: Intent) -> None:
        screen = self._cover.screen
        self._intents.send(intent)
        self._left = screen if self._cover.panel else None

    def _come_back(self) -> None:
        if self._left and not self._cover.panel:
            if not self._cover.screen:
                self._cover.open(self._left)
            self._left = None

    def _stay_away(self) -> None:
        self._left = None
