"""The games that are under way: the list of them, and the questions before one is given up."""

from collections.abc import Callable
from functools import partial

from spider.play.game import Game, Mode
from spider.play.session import MOST_PRACTICE_GAMES
from spider.table import Table
from spider.text import _, ngettext, pgettext
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import Offer
from ui.state.cover import Cover, Screen
from ui.state.play import Play
from ui.state.question import Question
from ui.state.wording import cost_of_ending, game_title

_COLUMN, _PITCH, _EDGE, _HEIGHT = 4, 5, 4, 42  # of a table's sketch
_TOP_CARD, _LONGEST_STEP = 5, 2.5


class YourGames(Screen):
    name = "your-games"

    def __init__(self, play: Play, cover: Cover, resume: Callable[[Game], object]) -> None:
        self._play, self._cover, self._resume = play, cover, resume

    def title(self) -> str:
        return _("Your games")

    def view(self) -> Child:
        games = self._play.session.games_under_way
        if not games:
            return el("p", _("No game is under way. One that you leave unfinished waits here."))
        return el("ul", [self._row(game) for game in games], class_="games")

    def _row(self, game: Game) -> Node:
        on_the_table = game.tag == self._play.game.tag
        end = el(
            "button",
            icon("flag"),
            pgettext("a game", "End"),
            type="button",
            class_="end",
            aria_label=_("End game: {title}", title=game_title(game)),
            on_click=partial(_ask_to_end, self._play, self._cover, game),
        )
        return el(
            "li",
            _game_button(game, partial(self._resume, game), on_the_table),
            end,
            data_key=game.tag,
        )


class MakeRoom(Screen):
    """`then` opens the game that there was no room for."""

    name = "your-games"

    def __init__(self, play: Play, cover: Cover, then: Callable[[], object]) -> None:
        self._play, self._cover, self._then = play, cover, then

    def title(self) -> str:
        return _("Make room for this game")

    def view(self) -> Child:
        games = self._play.session.games_under_way
        ask = partial(_ask_to_end, self._play, self._cover, then=self._then)
        rows = [
            el("li", _game_button(game, partial(ask, game)))
            for game in reversed(games)
            if game.mode is Mode.PRACTICE
        ]
        why = ngettext(
            "There is room for {n} practice game. Choose one to end.",
            "There is room for {n} practice games. Choose one to end.",
            MOST_PRACTICE_GAMES,
        )
        return el("p", why), el("ul", rows, class_="games")


def forfeit_question(cover: Cover, game: Game, agree: Offer, decline: Offer) -> Question:
    return Question(cover, _("Give up this game?"), partial(_at_stake, game), agree, decline)


def _ask_to_end(
    play: Play, cover: Cover, game: Game, then: Callable[[], object] = lambda: None
) -> None:
    def end() -> None:
        play.give_up(game)
        then()

    agree = Offer(_("End game"), end)
    cover.go_on_to(Question(cover, _("End this game?"), partial(_at_stake, game), agree))


def _at_stake(game: Game) -> Child:
    return el("div", _summary(game), class_="game"), el("p", cost_of_ending(game))


def _game_button(game: Game, act: Callable[[], object], on_the_table: bool = False) -> Node:
    current = "true" if on_the_table else None
    return el(
        "button", _summary(game), type="button", class_="game", aria_current=current, on_click=act
    )


def _summary(game: Game) -> Child:
    table = game.position.table
    figures = (
        ngettext("{n} move", "{n} moves", game.moves),
        ngettext("{n} deal left", "{n} deals left", table.deals_left),
    )
    return _sketch(table), el("span", game_title(game), " ", el("small", " · ".join(figures)))


def _sketch(table: Table) -> Node:
    """The outline of the columns, by which a player knows a game sooner than by its number."""
    tallest = max(column.height for column in table.columns)
    step = min(_LONGEST_STEP, (_HEIGHT - 2 * _EDGE - _TOP_CARD) / max(tallest - 1, 1))
    shapes = []
    for index, column in enumerate(table.columns):
        down = round(column.down * step, 1)
        up = round((len(column.up) - 1) * step + _TOP_CARD, 1)
        bar = partial(el, "rect", x=_EDGE + _PITCH * index, width=_COLUMN, rx=0.8)
        shapes += [
            bar(y=_EDGE, height=down + 1, class_="down") if down else None,
            bar(y=_EDGE + down, height=up) if column.up else None,
        ]
    box = f"0 0 {2 * _EDGE + _PITCH * (len(table.columns) - 1) + _COLUMN} {_HEIGHT}"
    return el("svg", shapes, class_="sketch", viewBox=box, aria_hidden="true")
