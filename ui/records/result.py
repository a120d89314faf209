"""The screen that ends a game."""

from functools import partial
from typing import TYPE_CHECKING

from spider.moves import Line
from spider.play.game import Game, Mode, Outcome
from spider.play.links import make_fragment
from spider.play.records import feats_of
from spider.play.score import Score
from spider.play.share import share_text, strip
from ui.art.cards import suit_mark
from ui.art.icons import icon
from ui.bars import game_title
from ui.host import Shared
from ui.markup import Child, Node, el
from ui.records.figures import number_text, tiles
from ui.screen import Screen
from ui.widgets import actions, button, clock_text
from ui.words import board, coach
from ui.words import records as words
from ui.words.rules import SUIT_SIGNS

if TYPE_CHECKING:
    from ui.app import App

_ASIDES = {Mode.PRACTICE: words.NOT_RECORDED, Mode.DAILY: words.NEXT_DAILY}
_SUIT_OF_SIGN = {sign: suit for suit, sign in SUIT_SIGNS.items()}


class ResultScreen(Screen):
    name = "result"

    def __init__(self, app: "App") -> None:
        self._app, self._game = app, app.game
        self.title = words.WON if self._game.outcome is Outcome.WON else words.LOST
        self._badges = self._earned_badges()
        self._solver_line: Line | None = None
        self._shared: Shared | None = None
        app.proving.stored_line(self._game.deal_id, self._got_solver_line)

    def view(self) -> Child:
        app, game = self._app, self._game
        figures = {
            board.TIME: clock_text(game.seconds),
            board.MOVES: number_text(game.moves),
            board.UNDOS: number_text(game.undos),
            words.HINTS: number_text(game.hints),
            words.RESTARTS: number_text(game.restarts),
        }
        return [
            el("p", game_title(game), class_="subtitle"),
            el(
                "div",
                el("p", el("strong", number_text(game.score.total)), " ", words.POINTS),
                _strip(game),
                el("ul", self._badges, class_="badges") if self._badges else None,
                class_="hero",
            ),
            tiles(figures),
            _score_parts(game.score, game.outcome is Outcome.WON),
            self._comparison(),
            el("p", _ASIDES[game.mode], class_="aside") if game.mode in _ASIDES else None,
            el(
                "div",
                button(coach.REVIEW, self._review, icon_name="review"),
                button(words.RECORDS, self._records, icon_name="records"),
                button(words.REPLAY, self._replay, icon_name="restart"),
                class_="actions further",
            ),
            el(
                "div",
                self._sharing(),
                actions(
                    button(words.SHARE, self._share, icon_name="share") if game.deal_id else None,
                    button(*app.dealing.next_game(), look="primary", icon_name="new"),
                ),
                class_="footer",
            ),
        ]

    def _earned_badges(self) -> list[Node]:
        session, game = self._app.session, self._game
        badges = [("check", words.CLEAN_WIN)] if game.clean else []
        if result := session.ledger.find(game):
            results = session.ledger.results(result.level)
            badges += [("trophy", words.FEATS[feat.name]) for feat in feats_of(result, results)]
            streak = session.records(result.level).streak
            if result.won and streak > 1:
                entry = words.DAYS_IN_A_ROW if game.mode is Mode.DAILY else words.WINS_IN_A_ROW
                badges.append(("flame", entry.format(streak)))
        return [el("li", icon(name), text) for name, text in badges]

    def _comparison(self) -> Child:
        if self._solver_line is None:
            return None
        ours, theirs = len(self._solver_line), len(self._game.line)
        won = self._game.outcome is Outcome.WON
        lengths = {words.YOUR_LINE: theirs} if won else {}
        rows = [
            el("tr", el("th", name, scope="row"), el("td", words.MOVE_COUNT.format(length)))
            for name, length in (lengths | {words.OUR_SOLVER: ours}).items()
        ]
        fewer = el("p", icon("trophy"), words.FEWER_MOVES, class_="praise")
        return [
            el("table", el("tbody", rows), class_="sums"),
            fewer if won and theirs < ours else None,
        ]

    def _sharing(self) -> Child:
        said = words.SHARED.get(self._shared or "", "")
        box = None
        if self._shared == "failed":
            text = self._share_text()
            box = el("textarea", text, readonly=True, rows=5, aria_label=words.TEXT_TO_SHARE)
        return [el("p", said, class_="aside", aria_live="polite"), box]

    def _share_text(self) -> str:
        assert self._game.deal_id is not None  # a pasted table's link would show its cards
        return share_text(self._game, self._app.host.address + make_fragment(self._game.deal_id))

    def _share(self) -> None:
        self._app.host.share(self._share_text(), self._got_shared)

    def _got_shared(self, shared: Shared) -> None:
        self._shared = shared

    def _got_solver_line(self, line: Line | None) -> None:
        self._solver_line = line

    def _review(self) -> None:
        self._app.coach.review()

    def _records(self) -> None:
        from ui.records.statistics import RecordsScreen

        self._app.go_on_to(RecordsScreen(self._app))

    def _replay(self) -> None:
        self._app.dealing.open(partial(self._app.session.open_practice, self._game.deal))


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
    drawing = el("svg", shapes, class_="strip", width=width, viewBox=box, aria_hidden="true")
    return drawing if marks else None


def _score_parts(score: Score, won: bool) -> Node:
    """In whole points that add up to the total."""
    parts = {
        words.RUNS_FINISHED.format(score.runs): int(score.for_runs),
        words.CARDS_TURNED.format(score.turned): int(score.for_turned),
    }
    if won:
        parts[words.BONUS] = score.total - sum(parts.values())
    rows = [
        el("tr", el("th", name, scope="row"), el("td", number_text(points)))
        for name, points in parts.items()
    ]
    caption = el("caption", words.SCORE_PARTS, class_="spoken")
    return el("table", caption, el("tbody", rows), class_="sums")
