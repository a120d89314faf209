"""Questions to the worker's coach about one deal, and the page's own copy of the answers."""

from collections.abc import Callable

from spider.deal_ids import DealId
from spider.moves import Line
from spider.position import Position
from spider.solver.coach_requests import AskCoach, CoachReply, Topic
from spider.solver.findings import Findings
from spider.solver.knowledge import Knowledge, Route
from spider.text import _
from ui.features.coach.needs import Needs
from ui.kit.host import Cancel
from ui.kit.markup import Node, el
from ui.state.stored_lines import fetch_stored_line

LONGER_BY = 4
_LONGEST_SECONDS = 300


class Consultation:
    def __init__(self, needs: Needs, deal: DealId | Position, deal_on_empty: bool = False) -> None:
        self.needs, self.deal = needs, deal
        opening = deal.opening() if isinstance(deal, DealId) else deal
        self.deal_on_empty = deal_on_empty or opening.table.deal_on_empty
        self.opening = opening.with_deal_on_empty(self.deal_on_empty)
        self.knowledge = Knowledge()
        self._has_stored_line = not isinstance(deal, DealId)

    def charge(self) -> None:
        """Looking into a deal that is in play is a use of the coach, whatever the way in."""
        self.needs.play.session.charge_coach_on(self.opening)

    def with_stored_line(self, then: Callable[[], object]) -> None:
        def arrived(line: Line | None) -> None:
            self._has_stored_line = line is not None
            self.knowledge.learn_win(self.opening, line or ())
            then()

        if isinstance(self.deal, DealId) and not self._has_stored_line:
            fetch_stored_line(self.needs.play.session, self.needs.host, self.deal, arrived)
        else:
            then()


class Inquiry:
    """One question about a route. `found` fills in, and `done` is called unless it is stopped.

    `needed` says whether the findings leave it anything to do.
    """

    def __init__(
        self,
        consultation: Consultation,
        topic: Topic,
        route: Route,
        seconds: float,
        needed: Callable[[Findings], object],
        done: Callable[[], object],
    ) -> None:
        self._consultation, self._topic = consultation, topic
        self._needed, self._done = needed, done
        self.route, self._seconds = route, seconds
        self.found = Findings(len(route))
        self.running = False
        self._spent = 0.0
        self._cancel: Cancel = lambda: None

    def start(self) -> None:
        self.running, self._spent = True, 0
        self._consultation.with_stored_line(self._ask)

    def search_longer(self) -> None:
        self._seconds = min(self._seconds * LONGER_BY, _LONGEST_SECONDS)
        self.start()

    def stop(self) -> None:
        self.running = False
        self._cancel()

    def progress_bar(self) -> Node:
        return el(
            "progress",
            value=round(self._spent, 1),
            max=self._seconds,
            # Translators: a noun, the name of a progress bar.
            aria_label=_("Search"),
        )

    def _ask(self) -> None:
        if not self.running:
            return
        consultation = self._consultation
        self.found = found = consultation.knowledge.findings(self.route)
        if not self._needed(found):
            self._finish()
            return
        played = self.route.line
        win = played[: found.winnable or 0] + found.line
        request = AskCoach(self._topic, consultation.opening, played, win, self._seconds)
        self._cancel()
        self._cancel = consultation.needs.searches.ask(
            request, self._answered, progress=self._hear, failed=self._failed
        ).cancel

    def _hear(self, reply: CoachReply) -> None:
        found, self._spent = reply
        knowledge = self._consultation.knowledge
        if found.winnable is not None and found.line != self.found.line:
            knowledge.learn_win(self.route.positions[found.winnable], found.line)
        if found.lost is not None:
            knowledge.learn_loss(self.route.positions[found.lost])
        self.found = found

    def _answered(self, reply: CoachReply) -> None:
        self._hear(reply)
        self._finish()

    def _finish(self) -> None:
        self.running = False
        self._done()

    def _failed(self) -> None:
        self.running = False
        self._consultation.needs.status.say(_("The coach could not start. Try again."))


def last_is_unsettled(found: Findings) -> bool:
    return found.moves in found.unsettled
