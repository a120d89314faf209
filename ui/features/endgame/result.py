"""The screen that ends a game."""

from spider.cards import SUIT_SIGNS
from spider.moves import Line
from spider.play.game import Game, Mode, Outcome
from spider.play.links import make_fragment
from spider.play.records import Feat, feats_of
from spider.play.score import Score
from spider.play.session import Session
from spider.play.share import share_text, strip
from spider.text import _, ngettext
from ui.art.cards import suit_mark
from ui.features.endgame.next_game import next_game
from ui.kit.host import Host, Shared
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import actions, button, clock_text, number_text, tiles
from ui.state.cover import Screen
from ui.state.intents import Do, Intents, OpenPractice
from ui.state.stored_lines import fetch_stored_line
from ui.state.wording import game_title

_SUIT_OF_SIGN = {sign: suit for suit, sign in SUIT_SIGNS.items()}


class ResultScreen(Screen):
    name = "result"

    def __init__(self, session: Session, intents: Intents, host: Host) -> None:
        self._session, self._intents, self._host = session, intents, host
        self._game = session.game
        self._badges = self._earned_badges()
        self._solver_line: Line | None = None
        self._shared: Shared | None = None
        fetch_stored_line(session, host, self._game.deal_id, self._got_solver_line)

    def title(self) -> str:
        return _("You won") if self._game.outcome is Outcome.WON else _("Game over")

    def view(self) -> Child:
        game, action = self._game, self._intents.action
        asides = {
            Mode.PRACTICE: _("Practice is not recorded."),
            Mode.DAILY: _("There is a new daily deal every midnight."),
        }
        figures = {
            _("Time"): clock_text(game.seconds),
            _("Moves"): number_text(game.moves),
            _("Undos"): number_text(game.undos),
            _("Hints"): number_text(game.hints),
            _("Restarts"): number_text(game.restarts),
        }
        return [
            el("p", game_title(game), class_="subtitle"),
            el(
                "div",
                _points(game.score.total),
                _strip(game),
                el("ul", self._badges, class_="badges") if self._badges else None,
                class_="hero",
            ),
            tiles(figures),
            _score_parts(game.score, game.outcome is Outcome.WON),
            self._comparison(),
            el("p", asides[game.mode], class_="aside") if game.mode in asides else None,
            el(
                "div",
                button(_("Review"), action(Do.SHOW_REVIEW), icon_name="review"),
                button(_("Records"), action(Do.SHOW_RECORDS), icon_name="records"),
                button(
                    _("Replay as practice"), action(OpenPractice(game.deal)), icon_name="restart"
                ),
                class_="actions further",
            ),
            el(
                "div",
                self._sharing(),
                actions(
                    button(_("Share"), self._share, icon_name="share") if game.deal_id else None,
                    button(
                        *next_game(self._session, self._intents), look="primary", icon_name="new"
                    ),
                ),
                class_="footer",
            ),
        ]

    def _earned_badges(self) -> list[Node]:
        session, game = self._session, self._game
        badges = [("check", _("Clean win"))] if game.clean else []
        if result := session.ledger.find(game):
            results = session.ledger.results(result.level)
            badges += [("trophy", _describe(feat)) for feat in feats_of(result, results)]
            streak = session.records(result.level).streak
            if result.won and streak > 1:
                days, wins = (
                    ngettext("{n}-day streak", "{n}-day streak", streak),
                    ngettext("{n} win in a row", "{n} wins in a row", streak),
                )
                badges.append(("flame", days if game.mode is Mode.DAILY else wins))
        return [el("li", icon(name), text) for name, text in badges]

    def _comparison(self) -> Child:
        if self._solver_line is None:
            return None
        ours, theirs = len(self._solver_line), len(self._game.line)
        won = self._game.outcome is Outcome.WON
        lengths = {_("Your solution"): theirs} if won else {}
        rows = [
            el(
                "tr",
                el("th", name, scope="row"),
                el("td", ngettext("{n} move", "{n} moves", length)),
            )
            for name, length in (lengths | {_("Our solver"): ours}).items()
        ]
        fewer = el("p", icon("trophy"), _("Fewer moves than our solver"), class_="praise")
        return [
            el("table", el("tbody", rows), class_="sums"),
            fewer if won and theirs < ours else None,
        ]

    def _sharing(self) -> Child:
        sayings = {
            "copied": _("Copied, ready to paste."),
            "failed": _("Select this text and copy it."),
        }
        said = sayings.get(self._shared or "", "")
        box = None
        if self._shared == "failed":
            text = self._share_text()
            box = el("textarea", text, readonly=True, rows=5, aria_label=_("Text to share"))
        return [el("p", said, class_="aside", aria_live="polite"), box]

    def _share_text(self) -> str:
        assert self._game.deal_id is not None  # a pasted table's link would show its cards
        return share_text(self._game, self._host.address + make_fragment(self._game.deal_id))

    def _share(self) -> None:
        self._host.share(self._share_text(), self._got_shared)

    def _got_shared(self, shared: Shared) -> None:
        self._shared = shared

    def _got_solver_line(self, line: Line | None) -> None:
        self._solver_line = line


def _describe(feat: Feat) -> str:
    return {
        Feat.BEST_TIME: _("New best time"),
        Feat.BEST_SCORE: _("New best score"),
        Feat.LONGEST_STREAK: _("New longest streak"),
    }[feat]


def _points(total: int) -> Node:
    """The sentence, with its number large wherever the language puts it."""
    before, number, after = ngettext("{n} point", "{n} points", total).partition(number_text(total))
    return el("p", before, el("strong", number), after)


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
        ngettext("{n} run finished", "{n} runs finished", score.runs): int(score.for_runs),
        ngettext("{n} card turned over", "{n} cards turned over", score.turned): int(
            score.for_turned
        ),
    }
    if won:
        parts[_("Bonus for moves and time")] = score.total - sum(parts.values())
    rows = [
        el("tr", el("th", name, scope="row"), el("td", number_text(points)))
        for name, points in parts.items()
    ]
    caption = el("caption", _("The parts of the score"), class_="spoken")
    return el("table", caption, el("tbody", rows), class_="sums")
