"""The coach during a game: a strip by the controls, which answers only when it is asked."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from spider.deal_ids import DealId
from spider.position import Position
from spider.solver.answer import Verdict
from spider.solver.findings import Findings
from spider.solver.knowledge import Route
from ui.art.icons import icon
from ui.board.speech import describe_tops
from ui.coach.consultation import Consultation, Inquiry, last_is_unsettled
from ui.coach.review import Review
from ui.coach.solution import Solution
from ui.coach.wording import describe_move
from ui.markup import Child, Node, el
from ui.sounds import Sound
from ui.widgets import button, icon_button
from ui.words import coach as words

if TYPE_CHECKING:
    from ui.app import App

ANSWER_SECONDS = 6
LOOKING_BACK_SECONDS = 8
_ICONS = {"winnable": "check", "unwinnable": "cross", "unknown": "question"}


class Coaching:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._consultation: Consultation | None = None
        self._open_for: int | None = None  # the tag of the game in which it was called
        self._inquiry: Inquiry | None = None  # about the present position
        self._looking_back = False
        app.notice_sources.append(lambda: filter(None, [self.view()]))

    def ask(self, then: Callable[[], object] | None = None) -> None:
        """Can I still win? `then` is called if the answer is yes."""
        self._inquire("can_win", ANSWER_SECONDS, last_is_unsettled, partial(self._answered, then))

    def open(self) -> None:
        """Show the strip and its terms. That costs nothing until it is asked."""
        self._open_for = self._app.game.tag

    def call(self) -> None:
        """What its key does: the first press only opens the strip, so a slip costs no hint."""
        app, inquiry = self._app, self._inquiry
        if app.game.outcome:
            self.review()
        elif self.view() is None:
            self.open()
            app.say(words.PRESS_AGAIN)
        elif inquiry and inquiry.found.lost is not None:
            self.back_to_winnable()
        elif inquiry:
            self.show_next_move()
        else:
            self.ask()

    def show_next_move(self) -> None:
        self.ask(self._point_at_next_move)

    def back_to_winnable(self) -> None:
        self._inquire(
            "last_winnable", LOOKING_BACK_SECONDS, lambda found: found.unsettled, self._go_back
        )
        self._looking_back = True

    def watch_solution(self) -> None:
        """From the present position, or once the game is over from its opening."""
        self._stop()
        route = self._route()
        Solution(self._consult(), route.up_to(0) if self._app.game.outcome else route).open()

    def review(self) -> None:
        Review(self._consult(), self._route()).open()

    def solve(self, deal: DealId | Position) -> None:
        consultation = Consultation(self._app, deal)
        Solution(consultation, Route(consultation.opening, ())).open()

    def dismiss(self) -> bool:
        """Close the strip, unless the live coach keeps it there. Whether it was closed."""
        closes = self.view() is not None and not self._live
        if closes:
            self._close()
        return closes

    def follow(self) -> None:
        """Drop an answer about a position that is gone, and with the live coach get a new one."""
        app, inquiry = self._app, self._inquiry
        if inquiry and (app.game.outcome or inquiry.route.positions[-1] is not app.game.position):
            self._stop()
            self._inquiry = None
        if self._inquiry is None and self._live and not app.panel:
            self.ask()

    def view(self) -> Node | None:
        app, inquiry = self._app, self._inquiry
        if app.panel or app.game.outcome or not (self._live or self._open_for == app.game.tag):
            return None
        next_move = button(words.NEXT_MOVE, self.show_next_move)
        back = button(words.BACK_TO_WINNABLE, self.back_to_winnable)
        if inquiry is None:
            first = back if app.endgame.stuck else next_move
            return self._strip("idle", words.COACH, first, button(words.ASK, self.ask))
        if inquiry.running:
            headline = words.LOOKING_BACK if self._looking_back else words.LOOKING
            stop = button(words.STOP, inquiry.stop)
            return self._strip("busy", headline, inquiry.progress_bar(), stop)
        verdict = inquiry.found.verdict(len(inquiry.route))
        if verdict is Verdict.WINNABLE:
            choices = [next_move, button(words.WATCH, self.watch_solution)]
        else:
            choices = [back] if len(inquiry.route) else []
        if verdict is Verdict.UNKNOWN:
            longer = self.ask if self._looking_back else inquiry.search_longer
            choices.append(button(words.SEARCH_LONGER, longer))
        return self._strip(verdict, words.ANSWERS[verdict], choices)

    @property
    def _live(self) -> bool:
        # Not before the first move, so that merely opening a deal costs no hint.
        return self._app.settings.live_coach and self._app.game.under_way

    def _strip(self, look: str, headline: str, *choices: Child) -> Node:
        return el(
            "section",
            el("span", icon(_ICONS.get(look, "coach")), class_="sign"),
            el("p", el("strong", headline), el("small", f" {words.SEES_ALL}")),
            el("div", choices, class_="choices"),
            icon_button("close", words.STOP_LIVE if self._live else words.CLOSE, self._close),
            id="coach",
            class_=f"sheet {look}",
            aria_label=words.COACH,
        )

    def _route(self) -> Route:
        history = self._app.game.history
        return Route(history.opening, history.steps)

    def _consult(self) -> Consultation:
        game = self._app.game
        if self._consultation is None or self._consultation.opening != game.history.opening:
            self._consultation = Consultation(self._app, game.deal)
        return self._consultation

    def _inquire(
        self,
        job: str,
        seconds: float,
        needed: Callable[[Findings], object],
        done: Callable[[Inquiry], object],
    ) -> None:
        self._stop()
        if self._app.message.text == words.PRESS_AGAIN:
            self._app.say("")
        self._consult().charge()  # first, since saving may bring in another tab's game
        inquiry: Inquiry = Inquiry(
            self._consult(), job, self._route(), seconds, needed, lambda: done(inquiry)
        )
        self._inquiry, self._looking_back, self._open_for = inquiry, False, self._app.game.tag
        inquiry.start()

    def _stop(self) -> None:
        if self._inquiry:
            self._inquiry.stop()

    def _close(self) -> None:
        self._stop()
        self._inquiry = self._open_for = None
        if self._live:
            self._app.session.change_settings(live_coach=False)
            self._app.say(words.LIVE_IS_OFF)

    def _answered(self, then: Callable[[], object] | None, inquiry: Inquiry) -> None:
        verdict = inquiry.found.verdict(len(inquiry.route))
        if then and verdict is Verdict.WINNABLE:
            then()
        else:
            self._app.announce(f"{self._app.message.spoken} {words.ANSWERS[verdict]}")

    def _point_at_next_move(self) -> None:
        app = self._app
        line = self._consult().knowledge.answer(app.game.position).line
        app.hand.let_go()
        move = describe_move(app.table, line[0])
        app.hints.show(line[:1], words.NEXT_MOVE_IS.format(len(line), move=move))

    def _go_back(self, inquiry: Inquiry) -> None:
        app, found = self._app, inquiry.found
        if found.winnable is None:
            app.say(words.NEVER_WINNABLE if found.lost == 0 else words.NOWHERE_TO_GO)
        elif found.winnable == found.moves:
            self._answered(None, inquiry)
        elif app.session.undo_to(found.winnable):
            went = words.WENT_BACK_TO_KNOWN if found.unsettled else words.WENT_BACK
            app.say(went.format(found.moves - len(app.game.line)), spoken=describe_tops(app.table))
            app.signal(Sound.UNDO)
            self.ask()
