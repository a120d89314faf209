"""The New game sheet."""

from collections.abc import Callable

from spider.cards import PACKS, SUITS, suit_count_name
from spider.difficulty import Difficulty
from spider.play.settings import Settings
from spider.text import _
from ui.art.cards import suit_mark
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import actions, button, segments, switch
from ui.state.cover import Screen
from ui.state.grades import difficulty_name

_SIGN, _PITCH = 20, 22


class NewGameSheet(Screen):
    """It opens on the last choice, and nothing is chosen for good until the game starts."""

    name = "new-game"

    def __init__(
        self,
        settings: Settings,
        start: Callable[[int, bool, Difficulty], object],
        waiting_games: Callable[[], Child],
    ) -> None:
        self._suits, self._deal_on_empty = settings.suits, settings.deal_on_empty
        self._difficulty = settings.difficulty
        self._start, self._waiting_games = start, waiting_games

    def title(self) -> str:
        return _("New game")

    def view(self) -> Child:
        levels = [self._level(suits) for suits in PACKS]
        start = button(_("Start new game"), self._begin, look="primary", autofocus=True)
        return (
            el("div", levels, class_="levels", role="group", aria_label=_("Suits")),
            self._difficulties(),
            switch(
                _("Deal onto empty columns"),
                self._deal_on_empty,
                self._choose_rule,
                _("A house rule. Such a game sets no best time or score."),
            ),
            el("div", self._waiting_games(), class_="menu-list"),
            actions(start),
        )

    def _level(self, suits: int) -> Node:
        signs = [suit_mark(suit, _PITCH * n, 0, _SIGN) for n, suit in enumerate(SUITS[:suits])]
        width = _PITCH * (len(SUITS) - 1) + _SIGN
        box = f"{_PITCH * (suits - len(SUITS)) // 2} 0 {width} {_SIGN}"
        return el(
            "button",
            el("svg", signs, class_="suit-signs", viewBox=box, aria_hidden="true"),
            el("span", suit_count_name(suits)),
            type="button",
            aria_pressed=str(suits == self._suits).lower(),
            on_click=lambda: self._choose_suits(suits),
        )

    def _difficulties(self) -> Node:
        names = {difficulty: difficulty_name(difficulty) for difficulty in Difficulty}
        notes = [
            el("span", note, aria_hidden=None if difficulty is self._difficulty else "true")
            for difficulty, note in _notes().items()
        ]
        return el(
            "div",
            segments(_("Difficulty"), names, self._difficulty, self._choose_difficulty),
            el("small", notes, aria_live="polite"),
            class_="difficulty",
        )

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _choose_suits(self, suits: int) -> None:
        self._suits = suits

    def _choose_rule(self, deal_on_empty: bool) -> None:
        self._deal_on_empty = deal_on_empty

    def _begin(self) -> None:
        self._start(self._suits, self._deal_on_empty, self._difficulty)


def _notes() -> dict[Difficulty, str]:
    return {
        Difficulty.ANY: _("Easy or hard, every game can be won."),
        Difficulty.EASY: _("Good play usually wins, with no undo."),
        Difficulty.MEDIUM: _("It can be won, with care and some luck."),
        Difficulty.HARD: _("It can be won, but it is among the hardest."),
        Difficulty.RANDOM: _("A plain shuffle, not proved. It may be impossible."),
    }
