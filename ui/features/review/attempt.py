"""Try it again: the decision is made anew on the board, and judged before the new card shows."""

from collections.abc import Callable
from dataclasses import replace

from spider.fair.brink import brink_of
from spider.fair.requests import CheckDeadEnd
from spider.moves import DEAL
from spider.play.game import Game
from spider.position import Step
from spider.review.decisions import ends_decision
from spider.review.requests import JudgeAttempt
from spider.review.results import Judgement
from spider.table import Table
from spider.text import _
from ui.board.speech import describe_tops
from ui.board.stage import Stage
from ui.features.review.comparison import ForkPage
from ui.features.review.fork import Fork, percent
from ui.features.review.needs import ReviewNeeds
from ui.kit.host import Cancel
from ui.kit.icons import icon
from ui.kit.markup import Child, el
from ui.kit.sounds import Sound
from ui.kit.widgets import Offer, button, icon_button
from ui.state.cover import Panel
from ui.state.drill import Drill
from ui.state.events import Event
from ui.state.intents import Do, PlaySound


class Attempt(Drill):
    """`settled` is told once whether it was got right: by the first try, and unaided."""

    name = "attempt"

    def __init__(
        self,
        needs: ReviewNeeds,
        fork: Fork,
        title: str,
        onward: Offer,
        leave: Callable[[], object],
        settled: Callable[[bool], object] | None = None,
    ) -> None:
        super().__init__(fork.position)
        self._needs, self._fork, self._title = needs, fork, title
        self._onward, self._leave, self._settled = onward, leave, settled
        self._judgement: Judgement | None = None
        self._cancel: Cancel = lambda: None

    def begin(self) -> None:
        self.game, self.over, self._judgement = Game(self.game.history.at(0)), False, None
        self._needs.cover.open_panel(self)
        self._needs.searches.warm_up()
        self._needs.status.announce(*self._words(), describe_tops(self._fork.position.table))

    def title(self) -> str:
        return self._title

    def closed(self) -> None:
        self._cancel()

    def view(self) -> Child:
        headline, note = self._words()
        answer = button(_("Show the answer"), self._show_answer)
        if self._judgement is None:
            sign, choices = "clock" if self.over else "target", [answer]
        elif self._judgement.right:
            sign, choices = "check", [button(*self._onward, look="primary")]
        else:
            sign, choices = "cross", [button(_("Try again"), self.begin, look="primary"), answer]
        return (
            el("p", icon(sign), el("span", el("strong", headline), " ", note), class_=sign),
            el("div", choices, class_="choices"),
            icon_button("close", _("Close"), self._leave),
        )

    def follow(self, event: Event) -> None:
        self._cancel()
        self.over, self._judgement = False, None
        brink = brink_of(self._fork.position.table, self.game.line)
        if not brink.is_open or brink.table.won:
            self._hand_in()
        elif self.game.line and not brink.table.deals_left:  # then no new card may ever come
            self._cancel = self._needs.searches.ask(
                CheckDeadEnd(brink.table), lambda stuck: self._hand_in() if stuck else None
            ).cancel

    def _hand_in(self) -> None:
        self.over = True
        self._needs.intents.send(Do.LET_GO)
        self._needs.status.say("", spoken=self._words()[0])
        request = JudgeAttempt(self._fork.position.table, self.game.line, self._fork.better)
        self._cancel = self._needs.searches.ask(request, self._judged, failed=self._fail).cancel

    def _become(self, game: Game) -> bool:
        """The moves stop at the first new card, which stays face down."""
        history, start = game.history, self._fork.position.table
        if ends_decision(start, history.position.table):
            *before, entry = history.entries[: history.cursor]
            ending = (ends_decision(start, step.position.table) for step in entry)
            *steps, last = entry[: [*ending].index(True) + 1]
            line = (*history.at(len(before)).line, *(step.move for step in (*steps, last)))
            assert isinstance(last, Step)
            unseen = replace(last.position, table=brink_of(start, line).table)
            finished = () if last.move == DEAL else last.finished
            entry = (*steps, Step(last.move, unseen, (), finished))
            game = replace(game, history=replace(history, entries=(*before, entry)))
        return super()._become(game)

    def _words(self) -> tuple[str, str]:
        judgement = self._judgement
        if judgement is None:
            if self.over:
                return _("Judging your moves…"), ""
            return _("Find the best way."), _task(self._fork.position.table)
        if judgement.right:
            return _("That’s right!"), _("Nothing is clearly better.")
        yours, best = percent(judgement.chance), percent(judgement.best_chance)
        # Translators: both are chances of winning.
        note = _("That leaves {yours}%, and {best}% is possible.", yours=yours, best=best)
        return _("There is a better way."), note

    def _judged(self, judgement: Judgement) -> None:
        self._judgement = judgement
        self._settle(judgement.right)
        self._needs.status.announce(*self._words())
        if judgement.right:
            self._needs.intents.send(PlaySound(Sound.RUN))

    def _fail(self) -> None:
        self.begin()
        self._needs.status.say(_("The coach could not start. Try again."))

    def _settle(self, right: bool) -> None:
        if self._settled:
            self._settled(right)
        self._settled = None

    def _show_answer(self) -> None:
        self._settle(right=False)
        fork, name, judgement = self._fork._replace(after=None), _("You played"), self._judgement
        if judgement and judgement.reason:
            percents = percent(judgement.chance), percent(judgement.best_chance)
            lines = self.game.line, judgement.better
            fork, name = Fork(fork.position, *lines, *percents, judgement.reason), _("Your try")
        comparison = ForkPage(fork, self._needs.status, name)
        offers = Offer(_("Try it again"), self.begin), self._onward
        self._needs.cover.open_panel(_Answer(self._title, comparison, offers, self._leave))
        self._needs.status.announce(comparison.spoken)


def _task(table: Table) -> str:
    if table.deals_left and table.face_down:
        return _("Play until a card would turn over, or deal.")
    if table.deals_left:
        return _("Get the table ready, and then deal.")
    return _("Play until a card would turn over.") if table.face_down else _("Play on, and win.")


class _Answer(Panel):
    name = "teacher"

    def __init__(
        self,
        title: str,
        comparison: ForkPage,
        offers: tuple[Offer, Offer],
        leave: Callable[[], object],
    ) -> None:
        self._title, self._comparison, self._offers, self._leave = title, comparison, offers, leave

    def title(self) -> str:
        return self._title

    def stage(self) -> Stage:
        return self._comparison.stage()

    def press(self, key: str) -> bool:
        return self._comparison.press(key)

    def view(self) -> Child:
        again, onward = self._offers
        close = icon_button("close", _("Close"), self._leave)
        return (
            el("div", el("strong", _("The answer"), class_="pages"), close, class_="tabs"),
            self._comparison.view(),
            el("div", button(*again), button(*onward, look="primary"), class_="choices"),
        )
