"""Fetches the late features, and says so if the player is waiting for them or they do not come."""

from collections.abc import Callable

from spider.text import _
from ui.kit.host import Host
from ui.kit.widgets import Offer
from ui.state.display import Display, Notice
from ui.state.intents import Do, Intents
from ui.state.status import Status


class Arrival:
    def __init__(
        self,
        status: Status,
        display: Display,
        intents: Intents,
        host: Host,
        complete: Callable[[], object],
    ) -> None:
        self._status, self._host, self._complete = status, host, complete
        self._fetching = self._failed = False
        self._plea: int | None = None  # the message that asks for patience
        intents.handle(Do.FETCH_FEATURES, self._fetch)
        intents.holds.listen(self._wait)
        display.notices.add(self._notice)

    def _wait(self) -> None:
        self._plea = self._status.say(_("One moment…"))
        self._fetch()

    def _fetch(self) -> None:
        if not self._fetching:
            self._fetching, self._failed = True, False
            self._host.fetch_features(self._fetched)

    def _fetched(self, arrived: bool) -> None:
        self._status.withdraw(self._plea)
        if arrived:
            self._complete()
        else:
            self._fetching, self._failed = False, True

    def _notice(self) -> Notice | None:
        if not self._failed:
            return None
        return Notice(
            _("Hints, the coach and the menu could not be loaded. Check your connection."),
            (Offer(_("Try again"), self._wait),),
        )
