"""Questions to the worker's coach about one deal, and the page's own copy of the answers."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from spider.deal_ids import DealId
from spider.formats import to_deal_file
from spider.moves import Line, format_line, parse_line
from spider.position import Position
from spider.solver.findings import Chance, Findings
from spider.solver.knowledge import Knowledge, Route
from ui.host import Cancel
from ui.markup import Node, el
from ui.words import coach as words

if TYPE_CHECKING:
    from ui.app import App

LONGER_BY = 4
_LONGEST_SECONDS = 300


class Consultation:
    def __init__(self, app: "App", deal: DealId | Position) -> None:
        self.app, self.deal = app, deal
        self.opening = deal.opening() if isinstance(deal, DealId) else deal
        self.knowledge = Knowledge()
        self._has_stored_line = not isinstance(deal, DealId)

    def charge(self) -> None:
        """Looking into a deal that is in play is a use of the coach, whatever the way in."""
        self.app.session.charge_coach_on(self.opening)

    def with_stored_line(self, then: Callable[[], object]) -> None:
        def arrived(line: Line | None) -> None:
            self._has_stored_line = line is not None
            self.knowledge.learn_win(self.opening, line or ())
            then()

        if isinstance(self.deal, DealId) and not self._has_stored_line:
            self.app.proving.stored_line(self.deal, arrived)
        else:
            then()


class Inquiry:
    """One question about a route. `found` fills in, and `done` is called unless it is stopped.

    `job` is one of `ui.jobs`, and `needed` says whether the findings leave it anything to do.
    """

    def __init__(
        self,
        consultation: Consultation,
        job: str,
        route: Route,
        seconds: float,
        needed: Callable[[Findings], object],
        done: Callable[[], object],
    ) -> None:
        self._consultation, self._job, self._needed, self._done = consultation, job, needed, done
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
            aria_label=words.SEARCH_PROGRESS,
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
        request = {
            "start": to_deal_file(consultation.opening),
            "line": format_line(played),
            "win": format_line(played[: found.winnable or 0] + found.line),
            "seconds": self._seconds,
        }
        self._cancel()
        self._cancel = consultation.app.searches.ask(
            self._job, request, self._answered, progress=self._hear, failed=self._failed
        )

    def _hear(self, report: dict[str, Any]) -> None:
        self._spent = report.pop("spent")
        report.update(line=parse_line(report["line"]), chance=Chance(report["chance"]))
        found, knowledge = Findings(**report), self._consultation.knowledge
        if found.winnable is not None and found.line != self.found.line:
            knowledge.learn_win(self.route.positions[found.winnable], found.line)
        if found.lost is not None:
            knowledge.learn_loss(self.route.positions[found.lost])
        self.found = found

    def _answered(self, report: dict[str, Any]) -> None:
        self._hear(report)
        self._finish()

    def _finish(self) -> None:
        self.running = False
        self._done()

    def _failed(self) -> None:
        self.running = False
        self._consultation.app.say(words.FAILED)


def last_is_unsettled(found: Findings) -> bool:
    return found.moves in found.unsettled
