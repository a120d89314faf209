"""New deal, links, and putting the game that is asked for on the table."""

from collections.abc import Callable
from functools import lru_cache, partial

from spider.cards import PACKS, suit_count_name
from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.play.game import Mode
from spider.play.links import DAILY_FRAGMENT, DailyLink, DealLink, make_fragment, parse_fragment
from spider.play.session import TAKE_BACK_SECONDS, Opened
from spider.text import _
from ui.board.speech import describe_tops
from ui.features.games.proving import Proving
from ui.kit.host import Cancel, Host
from ui.kit.markup import Child
from ui.kit.sounds import Sound
from ui.kit.widgets import Offer, actions, button, menu_item, segments
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup, Prompt
from ui.state.intents import (
    Do,
    Intents,
    NewGame,
    OpenDaily,
    OpenDeal,
    OpenLink,
    OpenPractice,
    PlaySound,
    ShowReplay,
)
from ui.state.play import Play
from ui.state.question import Question
from ui.state.status import Status
from ui.worker.client import Searches

_fragment = lru_cache(maxsize=1)(make_fragment)  # asked for after every event


class Games:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        display: Display,
        intents: Intents,
        searches: Searches,
        host: Host,
    ) -> None:
        self._play, self._session, self._status, self._cover = play, play.session, status, cover
        self._intents, self._host = intents, host
        self._proving = Proving(play, status, searches)
        self._take_back_prompt: Prompt | None = None
        self._stop_prompt_timer: Cancel = lambda: None
        intents.handle(NewGame, lambda intent: self._new_deal(intent.suits))
        intents.handle(OpenDaily, self._open_daily)
        intents.handle(OpenDeal, lambda intent: self._open_deal(intent.deal))
        intents.handle(OpenPractice, self._open_practice)
        intents.handle(OpenLink, lambda intent: self._follow_link(intent.fragment))
        display.prompt.add(lambda: self._take_back_prompt)
        display.menu[MenuGroup.NEW_GAME].add(self._new_game_controls)
        display.menu[MenuGroup.OTHER_GAMES].add(self._waiting_game_item)
        display.before_drawing.listen(self._update_address)

    def _new_game_controls(self) -> Child:
        levels = {suits: suit_count_name(suits) for suits in PACKS}
        return (
            actions(button(_("New deal"), self._new_deal, look="primary", icon_name="new")),
            segments(
                _("Suits for new deals"), levels, self._play.settings.suits, self._choose_suits
            ),
        )

    def _waiting_game_item(self) -> Child:
        if not self._session.waiting_free_game:
            return None
        return menu_item(
            "play", _("Back to your game"), partial(self._open, self._session.open_free_game)
        )

    def _choose_suits(self, suits: int) -> None:
        game = self._play.game
        if game.mode is Mode.FREE and suits == game.suits and game.under_way:
            self._play.change_settings(suits=suits)
            self._cover.close()
        else:
            self._new_deal(suits)

    def _new_deal(self, suits: int | None = None) -> None:
        def deal() -> None:
            if self._open(partial(self._session.new_deal, suits)) is Opened.NOT_READY:
                self._proving.wait_for_fresh_deal(suits or self._play.settings.suits, deal)

        self._ask_first(self._session.new_deal_forfeits(suits), _("New deal"), deal)

    def _open_daily(self, intent: OpenDaily) -> None:
        session, date = self._session, intent.date
        self._open(partial(session.open_past_daily, date) if date else session.open_daily)

    def _open_deal(self, deal: DealId) -> None:
        opening = partial(self._open, partial(self._session.open_deal, deal))
        self._ask_first(self._session.open_deal_forfeits(deal), _("Open the deal"), opening)

    def _open_practice(self, intent: OpenPractice) -> None:
        self._open(partial(self._session.open_practice, intent.deal, intent.line))

    def _open(self, opener: Callable[[], Opened]) -> Opened:
        """Clear the way to the board, run one of the session's openers and say what happened."""
        before = self._play.game
        self._cover.clear()
        opened = self._play.open(opener)
        game, tops = self._play.game, describe_tops(self._play.table)
        if opened is Opened.FORFEITED:
            self._status.say(_("The last game counts as lost."), spoken=tops)
            self._offer_take_back()
        elif game.outcome:
            if opened is not Opened.NOT_READY:
                self._intents.send(Do.SHOW_RESULT)
        elif game.tag != before.tag:
            if opened is Opened.NEW:
                text = _("Practice is not recorded.") if game.mode is Mode.PRACTICE else ""
                self._status.say(text, spoken=" ".join((_("New deal."), tops)))
            else:
                self._status.say(
                    _("This game was waiting for you.") if game.under_way else "", spoken=tops
                )
            self._intents.send(PlaySound(Sound.DEAL))
        return opened

    def _follow_link(self, fragment: str) -> None:
        try:
            link = parse_fragment(fragment)
        except BadInput as problem:
            self._status.refuse(_("This link cannot be opened: {problem}", problem=problem))
            return
        if link is None:
            return
        if isinstance(link, DailyLink):
            self._open(self._session.open_daily)
        elif link.replay:
            self._intents.send(ShowReplay(link))
        elif isinstance(link, DealLink):
            self._open_deal(link.deal)
        else:
            self._open(partial(self._session.open_table, link.position))

    def _update_address(self) -> None:
        game, panel = self._play.game, self._cover.panel
        if panel and panel.fragment:
            self._host.set_fragment(panel.fragment)
        elif game.mode is Mode.DAILY and game.untouched:
            self._host.set_fragment(DAILY_FRAGMENT)  # so that tomorrow it opens tomorrow's
        else:
            self._host.set_fragment(_fragment(game.deal))

    def _ask_first(self, forfeits: bool, label: str, act: Callable[[], object]) -> None:
        if forfeits:
            offer = Offer(label, act)
            self._cover.open(
                Question(
                    self._play,
                    self._cover,
                    _("Leave this game?"),
                    _("Your game under way will count as lost."),
                    offer,
                )
            )
        else:
            act()

    def _offer_take_back(self) -> None:
        self._stop_prompt_timer()
        self._take_back_prompt = Prompt((Offer(_("Take it back"), self._take_back),))
        self._stop_prompt_timer = self._host.later(TAKE_BACK_SECONDS, self._end_offer)

    def _end_offer(self) -> None:
        self._take_back_prompt = None

    def _take_back(self) -> None:
        self._end_offer()
        self._cover.clear()
        taken_back = self._play.open(self._session.take_back)
        self._status.say(
            _("Your game is back.") if taken_back else _("It is too late to take that back.")
        )
