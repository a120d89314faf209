"""Watch the solution: finds a win if none is known, then plays it."""

from collections.abc import Callable

from spider.moves import Line
from spider.solver.answer import Verdict
from spider.solver.knowledge import Route, route_of
from ui.coach.consultation import Consultation, Inquiry, last_is_unsettled
from ui.coach.player import InquiringPlayer
from ui.markup import Child, el
from ui.widgets import button, icon_button
from ui.words import coach as words

SOLVING_SECONDS = 15


class Solution(InquiringPlayer):
    """The win from the end of `played`. `back` returns to the review that it came from."""

    title = words.SOLUTION_TITLE

    def __init__(
        self, consultation: Consultation, played: Route, back: Callable[[], object] | None = None
    ) -> None:
        super().__init__(consultation, Route(played.positions[-1], ()), played.line)
        self._back = back
        self._preferred: Line = ()
        self._inquiry = Inquiry(
            consultation, "can_win", played, SOLVING_SECONDS, last_is_unsettled, self._answered
        )

    def open(self, preferred: Line = ()) -> None:
        """Play the `preferred` win, or else the shortest known."""
        self._preferred = preferred
        super().open()

    def view(self) -> Child:
        inquiry = self._inquiry
        back = icon_button("back", words.BACK_TO_REVIEW, self._back) if self._back else None
        if inquiry.running:
            heading = self._heading(words.LOOKING, inquiry.progress_bar(), back)
            return heading, el("div", button(words.STOP, inquiry.stop), class_="choices")
        if self._verdict is Verdict.UNWINNABLE:
            return self._heading(words.NO_SOLUTION[self._verdict], words.PROVED, back)
        if self._verdict is Verdict.UNKNOWN:
            heading = self._heading(words.NO_SOLUTION[self._verdict], words.NOT_SETTLED, back)
            longer = button(words.SEARCH_LONGER, inquiry.search_longer)
            return heading, el("div", longer, class_="choices")
        game = self.app.game
        in_play = not game.outcome and game.history.opening == self.consultation.opening
        return (
            self._heading(words.SOLUTION_FOUND.format(len(self.route)), words.GAME_WAITS, back),
            self._timeline(),
            el("p", self._caption(), class_="caption"),
            self._transport(),
            None if in_play else el("div", self._try_button(), class_="choices"),
        )

    @property
    def _verdict(self) -> Verdict:
        return self._inquiry.found.verdict(len(self.lead_in))

    def _answered(self) -> None:
        if self._verdict is Verdict.WINNABLE:
            line = self._preferred or self._inquiry.found.line
            self.route = route_of(self.route.positions[0], line)
            self.app.announce(words.SOLUTION_FOUND.format(len(self.route)))
            self.play_or_pause()
        else:
            self.app.announce(words.NO_SOLUTION[self._verdict])
