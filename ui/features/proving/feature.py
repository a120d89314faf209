"""Works in the background: proves the deal on the table, and keeps fresh ones ready."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spider.deal_ids import DealId
from spider.difficulty import GRADES, Difficulty
from spider.moves import Line
from spider.play.bank import grades_file, grades_in
from spider.text import _
from ui.kit.host import Cancel, Host
from ui.state.events import Event
from ui.state.intents import FindFreshDeal, Intents
from ui.state.play import Play
from ui.state.status import Status
from ui.worker.client import Searches

FRESH_DEAL_POSITIONS = 400_000  # then another deal is tried
OPENED_DEAL_POSITIONS = 4_000_000


class Supply(NamedTuple):
    """The deals that one choice on the New game sheet draws from."""

    suits: int
    difficulty: Difficulty


class Proving:
    def __init__(
        self, play: Play, status: Status, intents: Intents, searches: Searches, host: Host
    ) -> None:
        self._play, self._status, self._searches, self._host = play, status, searches, host
        self._dealer = play.session.dealer
        self._opened: DealId | None = None
        self._stop_proving_opened: Cancel = lambda: None
        self._stocking: set[Supply] = set()  # those that something is being fetched or sought for
        self._awaited: tuple[Supply, Callable[[], object]] | None = None
        play.listen(self._follow)
        intents.handle(FindFreshDeal, self._wait_for_deal)

    def _wait_for_deal(self, intent: FindFreshDeal) -> None:
        supply = Supply(intent.suits, intent.difficulty)
        graded_here = supply.difficulty in GRADES and not self._dealer.lacks_grades(*supply)
        self._status.say(
            _("Finding a game of that difficulty. This can take a minute or two…")
            if graded_here
            else _("Finding a game that can be won…")
        )
        self._awaited = supply, intent.then
        self._stock_up(supply)

    @property
    def _chosen(self) -> Supply:
        return Supply(self._play.settings.suits, self._play.settings.difficulty)

    def _follow(self, _event: Event) -> None:
        deal_id = self._play.game.deal_id
        self._awaited = None  # the player has gone on with something else
        if deal_id == self._opened:
            return
        self._opened = deal_id
        self._stop_proving_opened()
        if deal_id and not (self._play.session.proved or self._dealer.is_random(deal_id)):
            self._stop_proving_opened = self._prove(
                deal_id,
                OPENED_DEAL_POSITIONS,
                lambda line: self._dealer.add_proof(deal_id, line) if line else None,
            )
        self._stock_up(self._chosen)

    def _stock_up(self, supply: Supply) -> None:
        if supply in self._stocking:
            return
        if self._dealer.lacks_grades(*supply):
            self._stocking.add(supply)
            self._host.fetch(grades_file(f"{supply.suits}s"), partial(self._fetched, supply))
        elif deal := self._dealer.wanted_fresh_deal(*supply):
            self._stocking.add(supply)
            proved = partial(self._proved, supply, deal)
            self._prove(deal, FRESH_DEAL_POSITIONS, proved, partial(self._search_failed, supply))

    def _fetched(self, supply: Supply, grades: str | None) -> None:
        if not (grades and grades_in(grades)):  # no file came, or a network's own page in its place
            self._fail(supply, _("The games of that difficulty could not be loaded. Try again."))
        else:
            self._dealer.learn_grades(supply.suits, grades)
            self._go_on(supply, found=True)

    def _proved(self, supply: Supply, deal: DealId, line: Line) -> None:
        from spider.solver.requests import Graded, GradeDeal

        def graded(found: Graded) -> None:
            if fits := found.grade is supply.difficulty:
                self._dealer.add_grade(deal, *found)
                self._dealer.add_proof(deal, line, fresh=True)
            self._go_on(supply, fits)

        if line and supply.difficulty in GRADES:
            request = GradeDeal(deal, supply.difficulty)
            failed = partial(self._search_failed, supply)
            self._searches.ask(request, graded, failed=failed, background=True)
            return
        if line:
            self._dealer.add_proof(deal, line, fresh=True)
        self._go_on(supply, bool(line))

    def _go_on(self, supply: Supply, found: bool) -> None:
        self._stocking.discard(supply)
        if found and self._is_awaited(supply) and self._awaited:
            (_supply, then), self._awaited = self._awaited, None
            then()
        if supply == self._chosen or self._is_awaited(supply):
            self._stock_up(supply)

    def _is_awaited(self, supply: Supply) -> bool:
        return self._awaited is not None and self._awaited[0] == supply

    def _search_failed(self, supply: Supply) -> None:
        self._fail(supply, _("The solver could not start, so there is no new game yet. Try again."))

    def _fail(self, supply: Supply, why: str) -> None:
        self._stocking.discard(supply)
        if self._is_awaited(supply):
            self._awaited = None
            self._status.say(why)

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
