"""Finds winning lines in the background: for the deal on the table, and for fresh ones."""

from collections.abc import Callable

from spider.deal_ids import DealId
from spider.moves import Line
from spider.text import _
from ui.kit.host import Cancel
from ui.state.events import (
    Event,
)
from ui.state.intents import FindFreshDeal, Intents
from ui.state.play import Play
from ui.state.status import Status
from ui.worker.client import Searches

FRESH_DEAL_POSITIONS = 400_000  # then another deal is tried
OPENED_DEAL_POSITIONS = 4_000_000


class Proving:
    def __init__(self, play: Play, status: Status, intents: Intents, searches: Searches) -> None:
        self._play, self._status, self._searches = play, status, searches
        self._opened: DealId | None = None
        self._stop_proving_opened: Cancel = lambda: None
        self._stocking: set[int] = set()  # the suit counts that a fresh deal is being proved for
        self._awaited: tuple[int, Callable[[], object]] | None = None
        play.listen(self._follow)
        intents.handle(FindFreshDeal, lambda intent: self._wait_for_fresh_deal(*intent))

    def _follow(self, _event: Event) -> None:
        deal_id = self._play.game.deal_id
        self._awaited = None  # the player has gone on with something else
        if deal_id == self._opened:
            return
        self._opened = deal_id
        self._stop_proving_opened()
        if deal_id and not self._play.session.proved:
            self._stop_proving_opened = self._prove(
                deal_id,
                OPENED_DEAL_POSITIONS,
                lambda line: self._play.session.dealer.add_proof(deal_id, line) if line else None,
            )
        self._stock_up(self._play.settings.suits)

    def _wait_for_fresh_deal(self, suits: int, then: Callable[[], object]) -> None:
        self._status.say(_("Finding a game that can be won…"))
        self._awaited = suits, then
        self._stock_up(suits)

    def _stock_up(self, suits: int) -> None:
        dealer = self._play.session.dealer
        candidate = None if suits in self._stocking else dealer.wanted_fresh_deal(suits)
        if candidate is None:
            return

        def answered(line: Line) -> None:
            self._stocking.discard(suits)
            if line:
                dealer.add_proof(candidate, line, fresh=True)
                if self._awaited and self._awaited[0] == suits:
                    (_suits, then), self._awaited = self._awaited, None
                    then()
            self._stock_up(suits)

        def failed() -> None:
            self._stocking.discard(suits)
            if self._awaited:
                self._awaited = None
                self._status.say(
                    _("The solver could not start, so there is no new game yet. Try again.")
                )

        self._stocking.add(suits)
        self._prove(candidate, FRESH_DEAL_POSITIONS, answered, failed)

    def _prove(
        self,
        deal_id: DealId,
        positions: int,
        done: Callable[[Line], object],
        failed: Callable[[], object] | None = None,
    ) -> Cancel:
        from spider.solver.requests import ProveDeal

        return self._searches.ask(
            ProveDeal(deal_id, positions), done, failed=failed, background=True
        ).cancel
