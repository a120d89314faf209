"""Going from one game to another: New deal, the daily and links."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.play.game import Mode
from spider.play.links import DAILY_FRAGMENT, DailyLink, DealLink, make_fragment, parse_fragment
from spider.play.session import TAKE_BACK_SECONDS, Opened
from ui.board.speech import describe_tops
from ui.menus import Question
from ui.screen import Choice
from ui.sounds import Sound
from ui.words import menus as words
from ui.words.board import NEW_DEAL
from ui.words.records import NOT_RECORDED

if TYPE_CHECKING:
    from ui.app import App

_fragment = lru_cache(maxsize=1)(make_fragment)  # asked for after every event


class Dealing:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.take_back_offer: Choice | None = None
        self._withdraw_offer: Callable[[], None] = lambda: None

    def new_deal(self, suits: int | None = None) -> None:
        def deal() -> None:
            if self.open(partial(app.session.new_deal, suits)) is Opened.NOT_READY:
                app.proving.wait_for_fresh_deal(suits or app.settings.suits, deal)

        app = self._app
        self._ask_first(app.session.new_deal_forfeits(suits), Choice(NEW_DEAL, deal))

    def next_game(self) -> Choice:
        """What to offer when a game is over."""
        app, session = self._app, self._app.session
        if app.game.mode is Mode.DAILY and not session.daily_is_done:
            return Choice(words.TODAYS_DAILY, partial(self.open, session.open_daily))
        return Choice(words.BACK_TO_GAME if session.waiting_free_game else NEW_DEAL, self.new_deal)

    def open_deal(self, deal_id: DealId) -> None:
        session = self._app.session
        opening = partial(self.open, partial(session.open_deal, deal_id))
        self._ask_first(session.open_deal_forfeits(deal_id), Choice(words.OPEN_LINK, opening))

    def open(self, opener: Callable[[], Opened]) -> Opened:
        """Run one of the session's openers, clear the way to the board and say what happened."""
        app, before = self._app, self._app.game
        opened = opener()
        app.close_panel()
        tops = describe_tops(app.table)
        if opened is Opened.FORFEITED:
            app.say(words.FORFEITED, spoken=tops)
            self._offer_take_back()
        elif app.game.tag != before.tag:
            if opened is Opened.NEW:
                text = NOT_RECORDED if app.game.mode is Mode.PRACTICE else ""
                app.say(text, spoken=f"{words.DEALT} {tops}")
            else:
                app.say(words.RESUMED if app.game.under_way else "", spoken=tops)
            app.signal(Sound.DEAL)
        elif app.game.outcome and opened is Opened.RESUMED:
            app.endgame.show_result()
        return opened

    def follow_link(self, fragment: str) -> None:
        app = self._app
        try:
            link = parse_fragment(fragment)
        except BadInput as problem:
            app.refuse(words.BAD_LINK.format(problem=problem))
            return
        if link is None:
            return
        if isinstance(link, DailyLink):
            self.open(app.session.open_daily)
        elif link.replay:
            from ui.coach.replay import open_replay

            open_replay(app, link)
        elif isinstance(link, DealLink):
            self.open_deal(link.deal)
        else:
            self.open(partial(app.session.open_table, link.position))

    def update_address(self) -> None:
        app, game = self._app, self._app.game
        if app.panel and app.panel.fragment:
            app.host.set_fragment(app.panel.fragment)
        elif game.mode is Mode.DAILY and game.untouched:
            app.host.set_fragment(DAILY_FRAGMENT)  # so that tomorrow it opens tomorrow's
        else:
            app.host.set_fragment(_fragment(game.deal))

    def _ask_first(self, forfeits: bool, choice: Choice) -> None:
        if forfeits:
            self._app.open(Question(self._app, words.LEAVE_TITLE, words.LEAVE, choice))
        else:
            choice.act()

    def _offer_take_back(self) -> None:
        self._withdraw_offer()
        self.take_back_offer = Choice(words.TAKE_BACK, self._take_back)
        self._withdraw_offer = self._app.host.later(TAKE_BACK_SECONDS, self._end_offer)

    def _end_offer(self) -> None:
        self.take_back_offer = None

    def _take_back(self) -> None:
        self._end_offer()
        self._app.close_panel()
        self._app.say(words.TAKEN_BACK if self._app.session.take_back() else words.TOO_LATE)
