"""The point of no return: a line's timeline, and its turning point drawn on the board."""

from collections.abc import Callable
from functools import partial

from spider.solver.coach_requests import Topic
from spider.solver.findings import REVIEW_SECONDS, Chance, Findings
from spider.solver.knowledge import Route
from spider.text import _
from ui.board.stage import Stage
from ui.features.coach.consultation import Consultation, Inquiry
from ui.features.coach.player import InquiringPlayer
from ui.features.coach.solution import SolutionPlayer
from ui.features.coach.timeline import legend
from ui.features.coach.wording import summarise
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import button, icon_button
from ui.state.wording import describe_move, read_aloud


class TurningPoint(InquiringPlayer):
    name = "player review"

    def __init__(
        self, consultation: Consultation, route: Route, back: Callable[[], object]
    ) -> None:
        super().__init__(consultation, route)
        self._back = back
        self.index = len(route)
        self._browsed = False
        self._inquiry = Inquiry(
            consultation, Topic.REVIEW, route, REVIEW_SECONDS, _leaves_work, self._answered
        )

    def go_to(self, index: int) -> None:
        self._browsed = True
        super().go_to(index)

    def title(self) -> str:
        return _("Review · the coach sees every card")

    def way_back_label(self) -> str:
        return _("Back to the review")

    def view(self) -> Child:
        inquiry = self._inquiry
        back = icon_button("back", _("Back to the decisions"), self._back)
        if inquiry.running and not inquiry.found.losing_move:
            heading = self._heading(
                _("Where was it lost?"), _("The timeline fills in as positions are settled."), back
            )
        else:
            heading = self._heading(*self._summary(), back)
        return (
            heading,
            self._timeline(inquiry.found),
            el("div", self._captions(), class_="captions"),
            self._transport(),
            el("div", self._choices(), class_="choices"),
        )

    def stage(self) -> Stage:
        stage, line = super().stage(), self._inquiry.found.line
        return stage.pointing_at(line[0]) if self._at_turning_point else stage

    def _pointing(self, stage: Stage) -> Stage:
        return stage.pointing_at(self.route.steps[self.index].move, "played")

    @property
    def _at_turning_point(self) -> bool:
        found = self._inquiry.found
        return self.index == found.winnable and bool(found.line) and not self.playing

    def _summary(self) -> tuple[str, str]:
        return summarise(self._inquiry.found, self.route.positions[-1].won)

    def _captions(self) -> list[Node]:
        if not self._at_turning_point:
            return [el("p", self._caption(), class_="caption"), el("p", legend(), class_="caption")]
        return [el("p", text, class_=f"caption {look}") for look, text in self._fork().items()]

    def _fork(self) -> dict[str, str]:
        """The move played beside one that wins."""
        table, moves = self.route.positions[self.index].table, {}
        for step in self.route.steps[self.index : self.index + 1]:
            # Translators: the move that was made, such as "7♥ on 8♥, column 3 to 5".
            moves["played"] = _("Played: {move}", move=describe_move(table, step.move))
        # Translators: a verb: the move that would have won.
        moves["wins"] = _("Wins: {move}", move=describe_move(table, self._inquiry.found.line[0]))
        return moves

    def _choices(self) -> Child:
        inquiry, found = self._inquiry, self._inquiry.found
        if inquiry.running:
            return button(_("Stop"), self._stop), inquiry.progress_bar()
        longer = button(_("Search longer"), inquiry.search_longer) if _leaves_work(found) else None
        if found.winnable is None or self.route.positions[-1].won:
            second = None
        elif self._at_turning_point:
            second = button(_("Watch the win"), self._watch)
        else:
            # Translators: a button that goes to the last position that could be won.
            second = button(_("Turning point"), partial(self.go_to, found.winnable))
        return self._try_button(), second, longer

    def _stop(self) -> None:
        self._inquiry.stop()
        self._answered()

    def _answered(self) -> None:
        winnable = self._inquiry.found.winnable
        if winnable is not None and not self._browsed and not self.playing:
            self._show(winnable)
        fork = self._fork().values() if self._at_turning_point else ()
        headline, note = self._summary()
        self.needs.status.announce(read_aloud(headline), note, *map(read_aloud, fork))

    def _watch(self) -> None:
        back = partial(self.needs.cover.open_panel, self)
        SolutionPlayer(self.consultation, self.route.up_to(self.index), back).open(
            self._inquiry.found.line
        )


def _leaves_work(found: Findings) -> bool:
    return bool(found.unsettled or (found.losing_move and found.chance is Chance.UNJUDGED))
