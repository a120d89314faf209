"""Offers a new version, when taking it can cost the player nothing."""

from functools import partial

from spider.play.storage import Trouble
from spider.text import _
from ui.kit.host import Host
from ui.kit.widgets import Offer
from ui.state.display import Display, Notice
from ui.state.intents import (
    Do,
    Intents,
)
from ui.state.play import Play


class Updates:
    def __init__(self, play: Play, display: Display, intents: Intents, host: Host) -> None:
        self._session, self._host = play.session, host
        self._on_offer = False
        intents.handle(Do.OFFER_UPDATE, partial(self._set_on_offer, True))
        display.notices.add(self._notice)

    def _notice(self) -> Notice | None:
        session = self._session
        if not self._on_offer or session.game.under_way or session.can_take_back:
            return None
        # Updating reloads the page, which would lose whatever could not be saved.
        if any(notice.trouble in (Trouble.FULL, Trouble.BLOCKED) for notice in session.notices):
            return None
        # Translators: a verb, on a button.
        update = Offer(_("Update"), self._host.apply_update)
        return Notice(_("A new version is ready."), (update,), partial(self._set_on_offer, False))

    def _set_on_offer(self, on_offer: bool) -> None:
        self._on_offer = on_offer
