"""Winning lines for deals: read from the bank, or found in the background."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from spider.deal_ids import DealId
from spider.moves import Line, parse_line
from spider.play.bank import find_line
from ui.host import Cancel
from ui.words import menus as words

if TYPE_CHECKING:
    from ui.app import App

FRESH_DEAL_POSITIONS = 400_000  # then another deal is tried
OPENED_DEAL_POSITIONS = 4_000_000


class Proving:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._opened: DealId | None = None
        self._stop_proving_opened: Cancel = lambda: None
        self._stocking: set[int] = set()  # the suit counts that a fresh deal is being proved for
        self._awaited: tuple[int, Callable[[], object]] | None = None

    def stored_line(self, deal_id: DealId | None, done: Callable[[Line | None], object]) -> None:
        """Our solver's line from a deal's opening, if we have one."""
        session = self._app.session
        if deal_id and (bank := session.bank.name_of(deal_id)):
            self._app.host.fetch(
                f"deals/{bank}.txt", lambda text: done(find_line(text, deal_id) if text else None)
            )
        else:
            done(session.proof(deal_id) if deal_id else None)

    def follow(self) -> None:
        app, deal_id = self._app, self._app.game.deal_id
        self._awaited = None  # the player has gone on with something else
        if deal_id == self._opened:
            return
        self._opened = deal_id
        self._stop_proving_opened()
        if deal_id and not app.session.proved:
            self._stop_proving_opened = self._prove(
                deal_id,
                OPENED_DEAL_POSITIONS,
                lambda line: app.session.mark_proved(deal_id, line) if line else None,
            )
        self._stock_up(app.settings.suits)

    def wait_for_fresh_deal(self, suits: int, then: Callable[[], object]) -> None:
        self._app.say(words.PROVING)
        self._awaited = suits, then
        self._stock_up(suits)

    def _stock_up(self, suits: int) -> None:
        session = self._app.session
        candidate = None if suits in self._stocking else session.wanted_fresh_deal(suits)
        if candidate is None:
            return

        def answered(line: Line) -> None:
            self._stocking.discard(suits)
            if line:
                session.add_fresh_deal(candidate, line)
                if self._awaited and self._awaited[0] == suits:
                    (_, then), self._awaited = self._awaited, None
                    then()
            self._stock_up(suits)

        def failed() -> None:
            self._stocking.discard(suits)
            if self._awaited:
                self._awaited = None
                self._app.say(words.CANNOT_PROVE)

        self._stocking.add(suits)
        self._prove(candidate, FRESH_DEAL_POSITIONS, answered, failed)

    def _prove(
        self,
        deal_id: DealId,
        positions: int,
        done: Callable[[Line], object],
        failed: Callable[[], object] | None = None,
    ) -> Cancel:
        request = {"deal": str(deal_id), "positions": positions}
        return self._app.searches.ask(
            "prove_deal",
            request,
            lambda line: done(parse_line(line)),
            failed=failed,
            background=True,
        )
