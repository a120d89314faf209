"""The screen that ends a game."""

from spider.cards import SUIT_SIGNS
from spider.difficulty import Difficulty
from spider.moves import Line
from spider.play.game import Game, Mode, Outcome
from spider.play.score import CLASSIC_START
from spider.play.session import Session
from spider.play.share import share_text, strip
from spider.text import _, clock_text, ngettext
from ui.art.cards import suit_mark
from ui.features.endgame.next_game import next_game
from ui.features.endgame.remarks import Remark, Remarks
from ui.kit.host import Cancel, Host
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import actions, button, medal, number_text, tiles
from ui.state.cover import Screen
from ui.state.display import Display
from ui.state.grades import difficulty_name, find_grade
from ui.state.intents import Do, Intents, OpenDaily, OpenPractice
from ui.state.sharing import Sharing
from ui.state.stored_lines import fetch_stored_line
from ui.state.wording import game_title
from ui.worker.client import Searches

_SUIT_OF_SIGN = {sign: suit for suit, sign in SUIT_SIGNS.items()}


class ResultScreen(Screen):
    name = "result"

    def __init__(
        self, session: Session, display: Display, intents: Intents, searches: Searches, host: Host
    ) -> None:
        self._session, self._intents, self._host = session, intents, host
        self._game, self._costliest_decision = session.game, display.costliest_decision
        self._remarks = Remarks(session, self._game)
        self._solver_line: Line | None = None
        self._sharing = Sharing(host)
        fetch_stored_line(session, host, self._game.deal_id, self._got_solver_line)
        self._difficulty = ""
        self.stop_grading: Cancel = lambda: None
        if deal := self._game.deal_id:
            # Translators: in place of Easy, Medium or Hard, while that is being worked out.
            self._difficulty = _("Measuring…")
            self.stop_grading = find_grade(session, host, searches, deal, self._got_grade)

    def title(self) -> str:
        return _("You won") if self._game.outcome is Outcome.WON else _("Game over")

    def view(self) -> Child:
        return el("div", self._hero(), self._details(), class_="story"), self._footer()

    def _hero(self) -> Node:
        costly = [Remark("review", text) for text in self._costliest_decision.all()]
        lead, *others = costly + self._remarks.all(self._solver_line)
        emblem = medal() if lead.gold else icon(lead.icon)
        badges = [el("li", icon(remark.icon), remark.text) for remark in others]
        return el(
            "div",
            el("p", emblem, el("strong", lead.text), class_="lead earned" if lead.gold else "lead"),
            el("ul", badges, class_="badges") if badges else None,
            _strip(self._game),
            el("p", game_title(self._game), class_="subtitle"),
            class_="hero",
        )

    def _details(self) -> Node:
        game, classic = self._game, self._session.settings.classic_score
        figures = {
            _("Time"): clock_text(game.seconds),
            _("Moves"): number_text(game.moves),
            _("Undos"): number_text(game.undos),
            _("Hints"): number_text(game.hints),
            # Translators: how many times Restart was used.
            _("Restarts"): number_text(game.restarts),
        }
        parts = _classic_score_parts(game) if classic else _score_parts(game)
        rows = [_row(name, number_text(points)) for name, points in parts.items()]
        total = _row(
            _("Classic score") if classic else _("Score"), number_text(game.points(classic))
        )
        return el(
            "div",
            tiles(figures),
            el("table", el("tbody", rows), el("tfoot", total), class_="sums"),
            self._comparison(),
            el("p", _aside(game), class_="aside"),
        )

    def _footer(self) -> Node:
        game, action = self._game, self._intents.action
        onward = "daily" if game.catching_up else "new"
        replay = (
            _("Replay as practice"),
            action(OpenPractice(game.deal, deal_on_empty=game.deal_on_empty)),
        )
        if game.date and self._session.can_catch_up(game.date):
            replay = _("Try this day again"), action(OpenDaily(game.date))
        review = None if game.unknown else action(Do.SHOW_REVIEW)
        return el(
            "div",
            self._sharing.view(),
            el(
                "div",
                button(_("Review"), review, icon_name="review"),
                # Translators: the player's statistics and bests.
                button(_("Records"), action(Do.SHOW_RECORDS), icon_name="records"),
                button(*replay, icon_name="restart"),
                class_="actions further to-review"
                if self._costliest_decision.first()
                else "actions further",
            ),
            actions(
                button(_("Share"), self._share, icon_name="share"),
                button(*next_game(self._session, self._intents), look="primary", icon_name=onward),
            ),
            class_="footer",
        )

    def _comparison(self) -> Child:
        rows = [_row(_("Difficulty"), self._difficulty)] if self._difficulty else []
        if self._solver_line is not None:
            won = self._game.outcome is Outcome.WON
            lines = {_("Your solution"): self._game.line} if won else {}
            rows += [
                _row(name, ngettext("{n} move", "{n} moves", len(line)))
                for name, line in (lines | {_("Our solver"): self._solver_line}).items()
            ]
        return el("table", el("tbody", rows), class_="sums") if rows else None

    def _share(self) -> None:
        self._sharing.share(share_text(self._game, self._host.address))

    def _got_solver_line(self, line: Line | None) -> None:
        self._solver_line = line

    def _got_grade(self, grade: Difficulty | None) -> None:
        self._difficulty = difficulty_name(grade) if grade else ""


def _aside(game: Game) -> str:
    if game.catching_up:
        # Translators: catching up is winning the daily of a past day.
        return _("Catching up changes no streak or other record.")
    if game.mode is Mode.PRACTICE:
        return _("Practice is not recorded.")
    if game.mode is Mode.DAILY:
        return _("There is a new daily every midnight.")
    if game.deal_on_empty and game.outcome is Outcome.WON:
        return _("A game under the house rule sets no best time or score.")
    return ""


def _row(name: str, value: str) -> Node:
    return el("tr", el("th", name, scope="row"), el("td", value))


def _strip(game: Game) -> Node | None:
    marks = strip(game)
    shapes = [
        suit_mark(_SUIT_OF_SIGN[mark], 20 * place + 2, 0, 16)
        if mark in _SUIT_OF_SIGN
        else el("circle", cx=20 * place + 10, cy=8, r=2.5)
        for place, mark in enumerate(marks)
    ]
    width = 20 * len(marks)
    box = f"0 0 {width} 16"
    drawing = el(
        "svg", shapes, class_="strip suit-signs", width=width, viewBox=box, aria_hidden="true"
    )
    return drawing if marks else None


def _score_parts(game: Game) -> dict[str, int]:
    """In whole points that add up to the total."""
    score = game.score
    turned = ngettext("{n} card turned over", "{n} cards turned over", score.turned)
    parts = {_runs_finished(score.runs): int(score.for_runs), turned: int(score.for_turned)}
    if game.outcome is Outcome.WON:
        parts[_("Bonus for moves and time")] = score.total - sum(parts.values())
    return parts


def _classic_score_parts(game: Game) -> dict[str, int]:
    score = game.classic_score
    return {
        # Translators: the points that the classic score begins with.
        _("At the start"): CLASSIC_START,
        _runs_finished(score.runs): score.for_runs,
        _("Card moves and undos"): -score.shifts - score.undos,
    }


def _runs_finished(runs: int) -> str:
    return ngettext("{n} run finished", "{n} runs finished", runs)
