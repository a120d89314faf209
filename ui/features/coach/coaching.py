"""The coach during a game: a strip by the controls, which answers only when it is asked."""

from collections.abc import Callable
from functools import partial
from typing import cast

from spider.deal_ids import DealId
from spider.position import Position, Step
from spider.solver.answer import Verdict
from spider.solver.coach_requests import Topic
from spider.solver.findings import Findings
from spider.solver.knowledge import Route, route_of
from spider.text import _, ngettext
from ui.board.speech import describe_tops
from ui.features.coach.consultation import Consultation, Inquiry, last_is_unsettled
from ui.features.coach.needs import Needs
from ui.features.coach.solution import SolutionPlayer
from ui.features.coach.turning_point import TurningPoint
from ui.features.coach.wording import describe_answer
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import (
    Offer,
    button,
    icon_button,
)
from ui.state.events import (
    Event,
    Undone,
)
from ui.state.intents import (
    Do,
    ShowTurningPoint,
)
from ui.state.play import Prospect
from ui.state.wording import cards_lacking, describe_move

ANSWER_SECONDS = 6
LOOKING_BACK_SECONDS = 8
_ICONS = {"winnable": "check", "unwinnable": "cross", "unknown": "question"}


class Coaching:
    def __init__(self, needs: Needs) -> None:
        self._needs = needs
        self._consultation: Consultation | None = None
        self._open_for: int | None = None  # the tag of the game in which it was called
        self._inquiry: Inquiry | None = None  # about the present position
        self._looking_back = False
        self._terms: int | None = None  # the message that states them
        needs.play.listen(self._follow)
        needs.cover.panel_changes.listen(lambda _panel: self._drop_open_question())

    def ask(self, then: Callable[[], object] | None = None) -> None:
        """Can I still win? `then` is called if the answer is yes."""
        self._inquire(
            Topic.CAN_WIN, ANSWER_SECONDS, last_is_unsettled, partial(self._answered, then)
        )

    def open(self) -> None:
        """Show the strip and its terms. That costs nothing until it is asked."""
        if self._needs.play.game.outcome:
            self._needs.intents.send(Do.SHOW_REVIEW)
        elif self._needs.play.game.unknown:
            self._say_what_is_lacking()
        else:
            self._open_for = self._needs.play.game.tag

    def call(self) -> None:
        """What its key does: the first press only opens the strip, so a slip costs no hint."""
        needs, inquiry = self._needs, self._inquiry
        if needs.play.game.outcome:
            needs.intents.send(Do.SHOW_REVIEW)
        elif needs.play.game.unknown:
            self._say_what_is_lacking()
        elif self.view() is None:
            self.open()
            self._terms = needs.status.say(
                _("The coach sees hidden cards and counts as a hint. Press C again to ask it.")
            )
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
            Topic.LAST_WINNABLE, LOOKING_BACK_SECONDS, lambda found: found.unsettled, self._go_back
        )
        self._looking_back = True

    def watch_solution(self) -> None:
        """From the present position, or once the game is over from its opening."""
        self._stop()
        route = self._route()
        SolutionPlayer(
            self._consult(), route.up_to(0) if self._needs.play.game.outcome else route
        ).open()

    def show_turning_point(self, intent: ShowTurningPoint) -> None:
        consultation = Consultation(self._needs, intent.deal, intent.deal_on_empty)
        if self._consultation and self._consultation.opening == consultation.opening:
            consultation = self._consultation
        self._consultation = consultation
        TurningPoint(consultation, route_of(consultation.opening, intent.line), intent.back).open()

    def solve(self, deal: DealId | Position, deal_on_empty: bool) -> None:
        consultation = Consultation(self._needs, deal, deal_on_empty)
        SolutionPlayer(consultation, Route(consultation.opening, ())).open()

    def closer(self) -> Callable[[], object] | None:
        """What closes the strip, unless the live coach keeps it there."""
        return self._close if self.view() is not None and not self._live else None

    def keep_up(self) -> None:
        """The live coach answers for every position."""
        if self._inquiry is None and self._live and self._needs.play.game_on_show:
            self.ask()

    def view(self) -> Node | None:
        needs, inquiry = self._needs, self._inquiry
        if (
            needs.cover.panel
            or needs.play.game.outcome
            or needs.play.game.unknown
            or not (self._live or self._open_for == needs.play.game.tag)
        ):
            return None
        next_move = button(_("Show the next move"), self.show_next_move)
        # Translators: a button that undoes moves until the game can be won again.
        back = button(_("Back to winnable"), self.back_to_winnable)
        if inquiry is None:
            first = back if needs.play.prospect is Prospect.STUCK else next_move
            return self._strip("idle", _("Coach"), first, button(_("Can I still win?"), self.ask))
        if inquiry.running:
            # Translators: searching the earlier positions for one that can be won.
            headline = _("Looking back…") if self._looking_back else _("Looking for a win…")
            stop = button(_("Stop"), inquiry.stop)
            return self._strip("busy", headline, inquiry.progress_bar(), stop)
        verdict = inquiry.found.verdict(len(inquiry.route))
        if verdict is Verdict.WINNABLE:
            choices = [next_move, button(_("Watch the solution"), self.watch_solution)]
        else:
            choices = [back] if len(inquiry.route) else []
        if verdict is Verdict.UNKNOWN:
            longer = self.ask if self._looking_back else inquiry.search_longer
            choices.append(button(_("Search longer"), longer))
        return self._strip(verdict, describe_answer(verdict), choices)

    @property
    def _live(self) -> bool:
        # Not before the first move, so that merely opening a deal costs no hint.
        game = self._needs.play.game
        return self._needs.play.settings.live_coach and game.under_way and not game.unknown

    def _say_what_is_lacking(self) -> None:
        play, hint = self._needs.play, self._needs.intents.action(Do.HINT)
        if play.paused:
            self._needs.intents.send(Do.PAUSE)
        self._needs.status.say(cards_lacking(play.game), Offer(_("Hint"), hint))

    def _follow(self, _event: Event) -> None:
        """An answer is about a position that is gone."""
        self._stop()
        self._inquiry = None

    def _drop_open_question(self) -> None:
        """Its answer would land on whatever has taken the board."""
        if self._inquiry and self._inquiry.running:
            self._stop()
            self._inquiry = None

    def _strip(self, look: str, headline: str, *choices: Child) -> Node:
        return el(
            "section",
            el("span", icon(_ICONS.get(look, "coach")), class_="sign"),
            el(
                "p",
                el("strong", headline),
                el("small", " ", _("Sees hidden cards; counts as a hint")),
            ),
            el("div", choices, class_="choices"),
            icon_button(
                "close",
                _("Turn the live coach off") if self._live else _("Close the coach"),
                self._close,
            ),
            id="coach",
            class_=f"sheet {look}",
            aria_label=_("Coach"),
        )

    def _route(self) -> Route:
        history = self._needs.play.game.history
        assert isinstance(history.opening, Position)
        return Route(history.opening, cast("tuple[Step, ...]", history.steps))

    def _consult(self) -> Consultation:
        game = self._needs.play.game
        assert isinstance(game.opening, Position)
        if self._consultation is None or self._consultation.opening != game.opening:
            deal = game.deal_id or game.opening
            self._consultation = Consultation(self._needs, deal, game.deal_on_empty)
        return self._consultation

    def _inquire(
        self,
        topic: Topic,
        seconds: float,
        needed: Callable[[Findings], object],
        done: Callable[[Inquiry], object],
    ) -> None:
        self._stop()
        play, asked_about = self._needs.play, self._needs.play.game.tag
        play.catch_up()
        if play.game.tag != asked_about or play.game.outcome:  # by another tab, or at midnight
            return
        if play.game.unknown:
            self._say_what_is_lacking()
            return
        if play.paused:
            self._needs.intents.send(Do.PAUSE)
        self._needs.status.withdraw(self._terms)
        self._consult().charge()
        play.settle()
        inquiry: Inquiry = Inquiry(
            self._consult(), topic, self._route(), seconds, needed, lambda: done(inquiry)
        )
        self._inquiry, self._looking_back, self._open_for = inquiry, False, asked_about
        inquiry.start()

    def _stop(self) -> None:
        if self._inquiry:
            self._inquiry.stop()

    def _close(self) -> None:
        self._stop()
        self._inquiry = self._open_for = None
        if self._live:
            self._needs.play.change_settings(live_coach=False)
            self._needs.status.say(_("The live coach is off. Settings turns it on again."))

    def _answered(self, then: Callable[[], object] | None, inquiry: Inquiry) -> None:
        verdict = inquiry.found.verdict(len(inquiry.route))
        if then and verdict is Verdict.WINNABLE:
            then()
        else:
            self._needs.status.announce(self._needs.status.message.spoken, describe_answer(verdict))

    def _point_at_next_move(self) -> None:
        needs, position = self._needs, self._needs.play.game.position
        assert isinstance(position, Position)
        line = self._consult().knowledge.answer(position).line
        needs.intents.send(Do.LET_GO)
        move = describe_move(needs.play.table, line[0])
        needs.suggestion.show(
            line[0],
            # Translators: {move} is like "7♥ on 8♥, column 3 to 5". The first form is for a win in
            # one move.
            ngettext(
                "{move}. That wins.", "{move}. The win takes {n} moves.", len(line), move=move
            ),
        )

    def _go_back(self, inquiry: Inquiry) -> None:
        needs, found = self._needs, inquiry.found
        if found.winnable is None:
            needs.status.say(
                _("This deal cannot be won, even from the start.")
                if found.lost == 0
                else _("No earlier position with a win was found.")
            )
        elif found.winnable == found.moves or needs.play.paused:
            self._answered(None, inquiry)
        elif isinstance(event := needs.play.undo_to(found.winnable), Undone):
            if found.unsettled:
                text = ngettext(
                    "Back {n} move, to the last position with a known win. Redo brings it back.",
                    "Back {n} moves, to the last position with a known win. Redo brings them back.",
                    event.moves,
                )
            else:
                text = ngettext(
                    "Back {n} move, to the last winnable position. Redo brings it back.",
                    "Back {n} moves, to the last winnable position. Redo brings them back.",
                    event.moves,
                )
            needs.status.say(text, spoken=describe_tops(needs.play.table))
            self.ask()
