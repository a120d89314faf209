"""The way to Hint and Plan, which are loaded when they are first wanted."""

from typing import TYPE_CHECKING

from spider.play.settings import HintStyle
from ui.state.cover import Cover
from ui.state.display import Display
from ui.state.intents import Do, Intents
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion
from ui.worker.client import Searches

if TYPE_CHECKING:
    from ui.features.hints.hinting import Hinting


class Hints:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        suggestion: Suggestion,
        display: Display,
        intents: Intents,
        searches: Searches,
    ) -> None:
        self._play, self._needs = play, (play, status, cover, suggestion, intents, searches)
        self._loaded: Hinting | None = None
        intents.handle(Do.HINT, lambda: self._hinting().press())
        display.before_drawing.listen(self._think_ahead)

    def _hinting(self) -> "Hinting":
        if self._loaded is None:
            from ui.features.hints.hinting import Hinting

            self._loaded = Hinting(*self._needs)
        return self._loaded

    def _think_ahead(self) -> None:
        if self._loaded or self._play.settings.hint_style is HintStyle.PLAN:
            self._hinting().think_ahead()
