"""The review: a page for each costly decision, one for the whole game, and the way to the rest."""

from collections.abc import Callable
from functools import partial

from spider.play.links import make_fragment
from spider.text import _, pgettext, sentences
from ui.board.stage import Stage
from ui.features.review.attempt import Attempt
from ui.features.review.chart import chart, describe_point, totals
from ui.features.review.comparison import ForkPage, seen_through
from ui.features.review.fork import Fork, percent
from ui.features.review.needs import ReviewNeeds
from ui.features.review.study import Study
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import Action, Offer, button, icon_button, number_text
from ui.state.cover import Panel
from ui.state.intents import ShowTurningPoint
from ui.state.wording import read_aloud


class ReviewPanel(Panel):
    name = "teacher"

    def __init__(self, needs: ReviewNeeds, study: Study) -> None:
        self._needs, self._study = needs, study
        self._comparison: ForkPage | None = None  # None is the page of the whole game
        self._decision = 0  # the one that the chart points at
        self._browsed = self._hidden_cards = self._in_play = self._scrubbed = False
        self._seen: set[int | None] = set()
        deal, line, house_rule, identity = study.subject
        self.fragment = "" if identity else make_fragment(deal, line, house_rule)

    def open(self) -> None:
        needs, study = self._needs, self._study
        self._in_play = needs.play.session.is_in_play(study.opening)
        if self._in_play or not study.subject.identity:
            needs.play.session.charge_coach_on(study.opening)
        self._hidden_cards &= not self._in_play
        needs.play.settle()
        needs.cover.open_panel(self)
        study.watch(self._follow)
        self._follow()
        self._say()

    def closed(self) -> None:
        self._study.leave()

    def title(self) -> str:
        return _("Review")

    def stage(self) -> Stage:
        if self._comparison:
            return self._comparison.stage(self._hidden_cards)
        after, table, played = self._study.decisions[self._decision]
        stage = seen_through(self._study.positions[after]) if self._hidden_cards else Stage(table)
        return stage.pointing_at(played[0], "played") if played else stage

    def press(self, key: str) -> bool:
        if self._comparison:
            return self._comparison.press(key)
        last, here = len(self._study.decisions) - 1, self._decision
        places = {"ArrowLeft": here - 1, "ArrowRight": here + 1, "Home": 0, "End": last}
        if key in places:
            self._point_at(min(max(places[key], 0), last))
            self._needs.status.announce(*describe_point(self._study.found, self._decision))
        return key in places

    def view(self) -> Child:
        choices: Child
        if comparison := self._comparison:
            again = partial(self._try_again, comparison.fork)
            page = comparison.view()
            choices = button(_("Try it again"), again, look="primary"), button(*self._onward())
        else:
            page, choices = self._whole_game(), self._last_choices()
        return self._tabs(), self._progress(), page, el("div", choices, class_="choices")

    def _follow(self) -> None:
        """A page that is being read stays, whatever else is found."""
        if (forks := self._study.forks) and not self._browsed:
            self._show(forks[0])
        elif self._study.found.done and not self._comparison:
            self._say()

    def _show(self, fork: Fork | None) -> None:
        self._browsed, self._scrubbed, self._comparison = True, False, None
        if fork:
            name = (
                _("You played")
                if self._study.subject.identity
                else pgettext("heads the moves that somebody made", "Played")
            )
            self._comparison = ForkPage(fork, self._needs.status, name)
            self._decision = [each.after for each in self._study.decisions].index(fork.after or 0)
            self._seen.add(fork.after)
        self._say()

    def _say(self) -> None:
        if self._comparison:
            self._needs.status.announce(self._comparison.spoken)
        else:
            headline, note = self._summary()
            self._needs.status.announce(read_aloud(headline), note)

    def _point_at(self, decision: int) -> None:
        self._browsed, self._scrubbed, self._decision = True, True, decision

    def _try_again(self, fork: Fork) -> None:
        onward = self._onward()

        def go_on() -> None:
            if onward.act:
                onward.act()
            self.open()

        Attempt(self._needs, fork, _("Try it again"), Offer(onward.label, go_on), self.open).begin()

    def _onward(self) -> Offer:
        """To the costliest decision that has not been seen, and at last to the whole game."""
        unseen = (fork for fork in self._study.forks if fork.after not in self._seen)
        return Offer(_("Next"), partial(self._show, next(unseen, None)))

    def _turn_to(self, rank: int) -> None:
        forks = self._study.forks[:rank]
        self._seen = {fork.after for fork in forks}
        self._show(forks[-1])

    def _tabs(self) -> Node:
        shown = self._comparison.fork.after if self._comparison else None
        tabs = [
            _tab(
                number_text(rank),
                # Translators: {rank} is 1, 2 or 3.
                _("Costly decision {rank}", rank=rank),
                fork.after == shown,
                partial(self._turn_to, rank),
            )
            for rank, fork in enumerate(self._study.forks, 1)
        ]
        whole = _tab(icon("chart"), _("The whole game"), shown is None, partial(self._show, None))
        eye = _tab(icon("eye"), _("Show the hidden cards"), self._hidden_cards, self._flip)
        return el(
            "div",
            el("div", tabs, whole, class_="pages"),
            None if self._in_play else eye,
            icon_button("close", _("Close"), self._needs.cover.clear),
            class_="tabs",
        )

    def _flip(self) -> None:
        self._hidden_cards = not self._hidden_cards

    def _progress(self) -> Node:
        """Nobody knows how many decisions will need a closer look, so the bar has no value."""
        working = not (self._study.found.done or self._study.failed)
        bar = el("div", role="progressbar", aria_label=_("Reviewing the game…"))
        return el("div", bar if working else None, class_="progress")

    def _whole_game(self) -> Child:
        study, (headline, note) = self._study, self._summary()
        if self._scrubbed:
            note = sentences(*describe_point(study.found, self._decision))
        words = el("div", el("h2", headline), el("p", note), class_="summary")
        if not study.subject.line:
            return words
        drawing = chart(study.found, len(study.decisions), self._decision, self._point_at)
        return words, el("div", drawing, totals(study.found), class_="whole-game")

    def _summary(self) -> tuple[str, str]:
        study, found = self._study, self._study.found
        if not study.subject.line:
            return _("No moves to review"), _("This game ended before its first move.")
        if study.failed:
            return _("The review stopped"), _("What it has found so far is kept.")
        if not found.done:
            return _("Reviewing the game…"), _("Each decision is judged on what could be seen.")
        accuracy = percent(found.accuracy)
        if not found.mistakes:
            headline = _("Well played: {percent}% accuracy", percent=accuracy)
            return headline, _("No decision was clearly a mistake.")
        note = _("The chart shows your chances. Slide along it to go through the game.")
        return _("{percent}% accuracy", percent=accuracy), note

    def _last_choices(self) -> Child:
        # Translators: a button: go on with a review that stopped.
        resume = button(_("Carry on"), self._study.start) if self._study.failed else None
        # Translators: the move after which the game could no longer be won.
        return resume, button(_("Point of no return"), self._turning_point(), icon_name="coach")

    def _turning_point(self) -> Action:
        deal, line, house_rule, _identity = self._study.subject
        if self._study.positions[-1].won:
            return None
        return self._needs.intents.action(ShowTurningPoint(deal, line, house_rule, self.open))


def _tab(sign: Child, label: str, pressed: bool, act: Callable[[], object]) -> Node:
    return el(
        "button",
        sign,
        type="button",
        class_="tab",
        aria_label=label,
        title=label,
        aria_pressed=str(pressed).lower(),
        on_click=act,
    )
