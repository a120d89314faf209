"""The page's state in one place: the game, what is in front of it, and what was last said."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from spider.moves import Shift
from spider.play.game import Game
from spider.play.session import Session
from spider.play.settings import Settings
from spider.rules import legal_moves
from spider.table import Table
from ui.board.gestures import Gestures
from ui.board.hand import Hand
from ui.board.keys import Keyboard
from ui.board.layout import Layout, fit
from ui.board.stage import Look, Mark, Stage
from ui.dealing import Dealing
from ui.endgame import Endgame
from ui.hints import Hints
from ui.host import Host
from ui.markup import Node
from ui.menus import Menu
from ui.playing import Playing
from ui.proving import Proving
from ui.records.keeper import Keeper
from ui.screen import Choice, Notice, Panel, Screen
from ui.searches.client import Searches
from ui.sounds import Sound
from ui.ticker import Ticker
from ui.updates import Updates
from ui.words import board as words

if TYPE_CHECKING:
    from ui.coach.coaching import Coaching
    from ui.own_deal import OwnDeal


class Message(NamedTuple):
    number: int = 0  # counts up, so that the same words are announced again
    text: str = ""
    spoken: str = ""  # for screen readers alone
    offers: tuple[Choice, ...] = ()
    marks: tuple[Mark, ...] = ()
    refusal: bool = False
    stock_look: Look | None = None
    afterwords: int = 0  # counts what has been spoken since the text was shown


class App:
    def __init__(self, host: Host, session: Session) -> None:
        self.host, self.session = host, session
        self.layout: Layout = fit(0, 0)
        self.screen: Screen | None = None
        self.panel: Panel | None = None
        self.message = Message()
        self.searches = Searches(host)
        self.playing = Playing(self)
        self.hand = Hand(self)
        self.gestures = Gestures(self.hand, host.later)
        self.keyboard = Keyboard(self)
        self.hints = Hints(self)
        self.endgame = Endgame(self)
        self.dealing = Dealing(self)
        self.proving = Proving(self)
        self.keeper = Keeper(self)
        self.updates = Updates(self)
        # Each is called when the position, the outcome or the game is another.
        self.watchers: list[Callable[[], object]] = [
            self.hand.let_go,
            self.hints.follow,
            self.keeper.follow,
            self.endgame.follow,
            self.proving.follow,
            Ticker(self).follow,
        ]
        self.notice_sources: list[Callable[[], Iterable[Notice | Node]]] = [
            self.endgame.notices,
            self.keeper.notices,
            self.updates.notices,
        ]
        self._seen: Game | None = None
        self._said_before = self.message
        self._visible = True

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def table(self) -> Table:
        return self.session.game.position.table

    @property
    def settings(self) -> Settings:
        return self.session.settings

    @cached_property
    def coach(self) -> "Coaching":
        """Imported at its first use, to keep the start quick."""
        from ui.coach.coaching import Coaching

        return Coaching(self)

    @property
    def shows_replay(self) -> bool:
        return bool(self.panel and self.panel.fragment)

    @property
    def coach_called(self) -> bool:
        return "coach" in vars(self)

    @cached_property
    def own_deal(self) -> "OwnDeal":
        from ui.own_deal import OwnDeal

        return OwnDeal(self)

    def start(self, fragment: str) -> None:
        self.dealing.follow_link(fragment)
        if not (self.game.moves or self.message.text or self.panel) and self.session.ledger.empty:
            self._welcome()

    def _welcome(self) -> None:
        """Point a newcomer at a card that a tap would move: any, so that it is no hint."""
        self.say(words.WELCOME)
        shifts = (move for move in legal_moves(self.table) if isinstance(move, Shift))
        marks = tuple(Mark(shift.source, 1, "invite") for shift in shifts if shift.count == 1)
        self.message = self.message._replace(marks=marks[:1])

    def settle(self) -> None:
        """Tell every part what became of the game. Called after each event, before drawing."""
        seen, game = self._seen, self.game
        self._seen = game
        if not seen or seen.history is not game.history or seen.outcome != game.outcome:
            if self.message is self._said_before:
                self.say("")  # it was about a position that is gone
            if seen and seen.tag != game.tag:
                self.keyboard.reset()
            for watcher in self.watchers:
                watcher()
        if self.settings.live_coach or self.coach_called:
            self.coach.follow()
        self.hand.follow_stage()
        self._said_before = self.message
        self.dealing.update_address()

    def stage(self) -> Stage:
        if self.panel:
            return self.panel.stage()
        if playing_out := self.endgame.table_on_show:
            return Stage(playing_out)
        marks = (*self.message.marks, *self.hand.marks(), *self.keyboard.marks())
        stage = Stage(self.table, marks, stock_look=self.message.stock_look)
        return self.hints.draw_on(replace(stage, route=self.playing.route))

    # Dialogs and panels

    def open(self, screen: Screen | None) -> None:
        self.gestures.cancel()
        old, self.screen = self.screen, screen
        if old and old is not screen:
            old.closed()

    def go_on_to(self, screen: Screen) -> None:
        """Open a screen whose back arrow leads to the one that is open now."""
        screen.back = self.screen
        self.open(screen)

    def open_menu(self) -> None:
        self.open(Menu(self))

    def screen_for_files(self) -> Screen:
        """Where a file that is dropped on the page goes."""
        if self.screen and self.screen.drop_limit:
            return self.screen
        self.open(self.own_deal)
        return self.own_deal

    def close(self) -> None:
        self.open(None)

    def open_panel(self, panel: Panel | None) -> None:
        self.close()
        self.hand.let_go()
        self.say("")
        if panel:
            self.hints.forget()
            self.endgame.stop_show()
        showed_replay = self.shows_replay
        old, self.panel = self.panel, panel
        if self.shows_replay != showed_replay:
            self.set_visible(self._visible)
        if old and old is not panel:
            old.closed()

    def close_panel(self) -> None:
        self.open_panel(None)

    # Telling the player

    def say(self, text: str, *offers: Choice, spoken: str = "") -> None:
        self.message = Message(self.message.number + 1, text, spoken, offers)

    def announce(self, spoken: str) -> None:
        """Speak to screen readers, and leave the line of text as it is."""
        self.message = self.message._replace(spoken=spoken, afterwords=self.message.afterwords + 1)

    def refuse(
        self, text: str, *offers: Choice, faults: Iterable[Mark] = (), stock: bool = False
    ) -> None:
        self.hints.hide()
        self.say(text, *offers)
        look: Look | None = "fault" if stock else None
        self.message = self.message._replace(marks=tuple(faults), refusal=True, stock_look=look)
        self.signal(Sound.REFUSE)

    def signal(self, sound: Sound) -> None:
        if self.settings.sound:
            self.host.play(sound)
        if self.settings.vibration:
            self.host.vibrate(sound)

    # News from the browser

    def resize(self, width: float, height: float) -> None:
        layout = fit(width, height)
        if layout.across != self.layout.across:
            self.gestures.cancel()
        self.layout = layout

    def set_visible(self, visible: bool) -> None:
        self.gestures.cancel()
        self._visible = visible
        # The game is out of sight, too, behind somebody else's replay.
        if self.session.set_visible(visible and not self.shows_replay):
            self.say_caught_up()

    def catch_up(self) -> None:
        if self.session.catch_up():
            self.say_caught_up()

    def say_caught_up(self) -> None:
        """The game changed by itself: in another tab, or at midnight."""
        seen, game = self._seen, self.game
        new_day = seen and seen.untouched and game.untouched and seen.date != game.date
        self.say(words.NEW_DAY if new_day else words.CAUGHT_UP)
