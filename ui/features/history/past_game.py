"""One finished game, and what can be done with it."""

import datetime
from collections.abc import Callable
from functools import partial

from spider.deal_ids import DealId
from spider.errors import SpiderError
from spider.moves import Line
from spider.partial import PartialPosition
from spider.play.game import Game
from spider.play.links import DealLink, Replay, TableLink
from spider.play.past_games import PastGame
from spider.play.share import share_text
from spider.position import Position
from spider.text import _, clock_text
from ui.features.history.wording import day_ended, verdict
from ui.kit.host import Host
from ui.kit.markup import Child, el
from ui.kit.widgets import Action, menu_item, number_text, tiles
from ui.state.cover import Screen
from ui.state.intents import Intent, Intents, OpenPractice, ShowReplay, ShowReview
from ui.state.sharing import Sharing
from ui.state.wording import cards_lacking, game_title


class PastGameScreen(Screen):
    """`look_into` sends an intent that opens a panel."""

    name = "history past-game"

    def __init__(
        self,
        past: PastGame,
        now: datetime.datetime,
        intents: Intents,
        host: Host,
        look_into: Callable[[Intent], object],
    ) -> None:
        self._past, self._now, self._intents, self._host = past, now, intents, host
        self._look_into, self._sharing = look_into, Sharing(host)
        self._game: Game | None
        try:
            self._game = past.game()
        except SpiderError:
            self._game = None

    def title(self) -> str:
        return verdict(self._past)

    def view(self) -> Child:
        past = self._past
        figures = {
            _("Time"): clock_text(past.seconds),
            _("Moves"): number_text(past.moves),
            _("Undos"): number_text(past.undos),
            _("Hints"): number_text(past.hints),
        }
        damaged = _("The moves of this game are damaged. Its result still counts.")
        return (
            el("p", game_title(past), " · ", day_ended(past, self._now), class_="aside"),
            tiles(figures),
            self._choices(self._game) if self._game else el("p", damaged),
            self._sharing.view(),
        )

    def _choices(self, game: Game) -> Child:
        deal, line, house_rule = game.deal, game.line, game.deal_on_empty
        again = self._intents.action(OpenPractice(deal, deal_on_empty=house_rule))
        return el(
            "div",
            el("p", cards_lacking(game), class_="aside")
            if isinstance(deal, PartialPosition)
            else self._ways_to_look(deal, line, house_rule),
            menu_item("restart", _("Replay as practice"), again),
            menu_item("share", _("Share"), partial(self._share, game)),
            class_="menu-list",
        )

    def _ways_to_look(self, deal: DealId | Position, line: Line, house_rule: bool) -> Child:
        link = (
            DealLink(deal, Replay(line), house_rule)
            if isinstance(deal, DealId)
            else TableLink(deal, Replay(line))
        )
        review = self._looking_into(ShowReview(deal, line, house_rule, self._past.identity))
        return (
            menu_item("review", _("Review"), review, _("See what was better")),
            menu_item(
                "play",
                _("Watch the replay"),
                self._looking_into(ShowReplay(link, self._past.identity)),
            ),
        )

    def _looking_into(self, intent: Intent) -> Action:
        return self._intents.action(intent) and partial(self._look_into, intent)

    def _share(self, game: Game) -> None:
        self._sharing.share(share_text(game, self._host.address))
