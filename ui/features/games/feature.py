"""The ways to another game: the menu, other features' intents, and links."""

from functools import lru_cache, partial

from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.play.game import Mode
from spider.play.links import (
    DAILY_FRAGMENT,
    DailyLink,
    DealLink,
    FollowLink,
    PuzzleLink,
    SolverLink,
    make_fragment,
    parse_fragment,
)
from spider.text import _
from ui.features.games.opening import Opener
from ui.kit.host import Host
from ui.kit.markup import Child
from ui.kit.widgets import Offer, actions, button, menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup, Prompt
from ui.state.events import Event
from ui.state.intents import (
    Do,
    FollowAlong,
    Intents,
    NewGame,
    OpenDaily,
    OpenDeal,
    OpenLink,
    OpenPractice,
    OpenPuzzle,
    ShowReplay,
)
from ui.state.play import Play
from ui.state.status import Status

_fragment = lru_cache(maxsize=1)(make_fragment)  # asked for after every event


class Games:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        display: Display,
        intents: Intents,
        host: Host,
    ) -> None:
        self._play, self._session, self._status, self._cover = play, play.session, status, cover
        self._intents, self._host = intents, host
        self._opener = opener = Opener(play, status, cover, intents, host)
        self._could_count = False
        play.listen(self._follow)
        intents.handle(Do.SHOW_NEW_GAME, self._show_new_game)
        intents.handle(NewGame, lambda intent: opener.new_game(*intent))
        intents.handle(OpenDaily, self._open_daily)
        intents.handle(OpenDeal, self._open_deal)
        intents.handle(OpenPractice, self._open_practice)
        intents.handle(FollowAlong, self._follow_along)
        intents.handle(OpenLink, lambda intent: self._follow_link(intent.fragment))
        display.prompt.add(self._prompt)
        display.menu[MenuGroup.NEW_GAME].add(self._new_game_button)
        display.menu[MenuGroup.OTHER_GAMES].add(self._your_games_item)
        display.settled.listen(self._update_address)

    def _follow(self, _event: Event) -> None:
        self._could_count = self._session.can_make_it_count

    def _prompt(self) -> Prompt | None:
        if self._opener.offers_take_back:
            # Translators: a button: get back the game that was just given up for a new one.
            return Prompt((Offer(_("Take it back"), self._opener.take_back),))
        if self._could_count and not self._cover.panel:
            # Translators: a button: turn this practice game into one that is recorded.
            offer = Offer(_("Make it count"), self._opener.make_it_count)
            return Prompt((offer,), _("Practice is not recorded."))
        return None

    def _new_game_button(self) -> Child:
        return actions(button(_("New game"), self._show_new_game, look="primary", icon_name="new"))

    def _your_games_item(self) -> Child:
        count = len(self._session.games_under_way)
        # Translators: the number of unfinished games.
        note = _("Under way: {count}", count=count) if count else ""
        return menu_item("play", _("Your games"), self._opener.show_your_games, note)

    def _show_new_game(self) -> None:
        from ui.features.games.new_game import NewGameSheet

        settings, start = self._play.settings, self._opener.new_game
        self._cover.go_on_to(NewGameSheet(settings, start, self._waiting_games_item))

    def _waiting_games_item(self) -> Child:
        """For the player who came for a game that waits, here or elsewhere, and not a new one."""
        waiting = any(game.tag != self._play.game.tag for game in self._session.games_under_way)
        elsewhere = self._intents.action(Do.ENTER_TABLE)
        return (
            self._your_games_item() if waiting else None,
            menu_item("another-app", _("Stuck in another app?"), elsewhere),
        )

    def _open_daily(self, intent: OpenDaily) -> None:
        session, date = self._session, intent.date
        self._opener.open(partial(session.open_past_daily, date) if date else session.open_daily)

    def _open_deal(self, intent: OpenDeal) -> None:
        if isinstance(intent.deal, DealId):
            self._opener.open(partial(self._session.open_deal, intent.deal, intent.deal_on_empty))
        else:
            self._opener.open(partial(self._session.open_table, intent.deal))

    def _open_practice(self, intent: OpenPractice) -> None:
        self._opener.open(partial(self._session.open_practice, *intent))

    def _follow_along(self, intent: FollowAlong) -> None:
        self._opener.open(partial(self._session.follow_along, *intent))

    def _follow_link(self, fragment: str) -> None:
        try:
            link = parse_fragment(fragment)
        except BadInput as problem:
            self._status.refuse(_("This link cannot be opened: {problem}", problem=problem))
            return
        if link is None:
            return
        if isinstance(link, DailyLink):
            self._open_daily(OpenDaily())
        elif isinstance(link, PuzzleLink):
            self._intents.send(OpenPuzzle(link.date))
        elif isinstance(link, SolverLink):
            self._intents.send(Do.ENTER_TABLE)
        elif isinstance(link, FollowLink):
            self._follow_along(FollowAlong(link.position, link.replay.line if link.replay else ()))
            if link.replay and link.replay.cut:
                self._status.say(_("This link is cut short, so its last moves are missing."))
        elif link.replay:
            self._intents.send(ShowReplay(link))
        elif isinstance(link, DealLink):
            self._open_deal(OpenDeal(link.deal, link.deal_on_empty))
        else:
            self._open_deal(OpenDeal(link.position))

    def _update_address(self) -> None:
        game, screen, panel = self._play.game, self._cover.screen, self._cover.panel
        if screen and screen.fragment:
            self._host.set_fragment(screen.fragment)
        elif panel and panel.fragment:
            self._host.set_fragment(panel.fragment)
        elif game.mode is Mode.DAILY and game.untouched:
            self._host.set_fragment(DAILY_FRAGMENT)  # so that tomorrow it opens tomorrow's
        else:
            self._host.set_fragment(_fragment(game.deal, deal_on_empty=game.deal_on_empty))
