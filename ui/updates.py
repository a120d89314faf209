"""Offers a new version, when taking it can cost the player nothing."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from spider.play.storage import Trouble
from ui.screen import Choice, Notice
from ui.words import board as words

if TYPE_CHECKING:
    from ui.app import App


class Updates:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._on_offer = False

    def offer(self) -> None:
        self._on_offer = True

    def notices(self) -> Iterable[Notice]:
        session = self._app.session
        if not self._on_offer or session.game.under_way or session.can_take_back:
            return
        # Updating reloads the page, which would lose whatever could not be saved.
        if not any(notice.trouble in (Trouble.FULL, Trouble.BLOCKED) for notice in session.notices):
            update = Choice(words.UPDATE, self._app.host.apply_update)
            yield Notice(words.UPDATE_READY, (update,), self._decline)

    def _decline(self) -> None:
        self._on_offer = False
