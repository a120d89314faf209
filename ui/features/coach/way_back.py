"""The way back from "Try from here" to the review or replay that it was tried from."""

from spider.play.game import Mode
from spider.position import Position
from ui.kit.widgets import Offer
from ui.state.cover import Cover, Panel
from ui.state.play import Play


class WayBack:
    def __init__(self, play: Play, cover: Cover) -> None:
        self._play, self._cover = play, cover
        self._opening: Position | None = None
        self._offer: Offer | None = None

    def remember(self, panel: Panel, label: str, opening: Position) -> None:
        self._opening, self._offer = opening, Offer(label, lambda: self._cover.open_panel(panel))

    def offer(self) -> Offer | None:
        """For as long as that deal is being practised."""
        game = self._play.game
        practising = game.mode is Mode.PRACTICE and game.history.opening == self._opening
        return self._offer if practising and not self._cover.panel else None
