"""Watch the solution: finds a win if none is known, then plays it."""

from collections.abc import Callable

from spider.moves import Line
from spider.solver.answer import Verdict
from spider.solver.coach_requests import Topic
from spider.solver.knowledge import Route, route_of
from spider.text import _, ngettext
from ui.features.coach.consultation import Consultation, Inquiry, last_is_unsettled
from ui.features.coach.player import InquiringPlayer
from ui.kit.markup import Child, el
from ui.kit.widgets import (
    button,
    icon_button,
)

SOLVING_SECONDS = 15


class SolutionPlayer(InquiringPlayer):
    """The win from the end of `played`. `back` returns to the review that it came from."""

    def __init__(
        self, consultation: Consultation, played: Route, back: Callable[[], object] | None = None
    ) -> None:
        super().__init__(consultation, Route(played.positions[-1], ()), played.line)
        self._back = back
        self._preferred: Line = ()
        self._inquiry = Inquiry(
            consultation, Topic.CAN_WIN, played, SOLVING_SECONDS, last_is_unsettled, self._answered
        )

    def open(self, preferred: Line = ()) -> None:
        """Play the `preferred` win, or else the shortest known."""
        self._preferred = preferred
        super().open()

    def title(self) -> str:
        return _("Watching the solution")

    def way_back_label(self) -> str:
        return _("Back to the solution")

    def view(self) -> Child:
        inquiry = self._inquiry
        back = icon_button("back", _("Back to the review"), self._back) if self._back else None
        if inquiry.running:
            heading = self._heading(_("Looking for a win…"), inquiry.progress_bar(), back)
            return heading, el("div", button(_("Stop"), inquiry.stop), class_="choices")
        if self._verdict is Verdict.UNWINNABLE:
            return self._heading(
                self._no_solution(), _("A complete search found no way to win."), back
            )
        if self._verdict is Verdict.UNKNOWN:
            heading = self._heading(
                self._no_solution(), _("It has not been proved lost either."), back
            )
            longer = button(_("Search longer"), inquiry.search_longer)
            return heading, el("div", longer, class_="choices")
        game = self.needs.play.game
        in_play = not game.outcome and game.history.opening == self.consultation.opening
        return (
            self._heading(
                ngettext("A win in {n} move", "A win in {n} moves", len(self.route)),
                _("A playback: your game stays as it is."),
                back,
            ),
            self._timeline(),
            el("p", self._caption(), class_="caption"),
            self._transport(),
            None if in_play else el("div", self._try_button(), class_="choices"),
        )

    @property
    def _verdict(self) -> Verdict:
        return self._inquiry.found.verdict(len(self.lead_in))

    def _no_solution(self) -> str:
        lost = self._verdict is Verdict.UNWINNABLE
        return _("This cannot be won") if lost else _("No win found yet")

    def _answered(self) -> None:
        if self._verdict is Verdict.WINNABLE:
            line = self._preferred or self._inquiry.found.line
            self.route = route_of(self.route.positions[0], line)
            self.needs.status.announce(
                ngettext("A win in {n} move", "A win in {n} moves", len(self.route))
            )
            self.play_or_pause()
        else:
            self.needs.status.announce(self._no_solution())
