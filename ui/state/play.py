"""The game in play. Every action on it comes through here, and goes out as an event."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, TypeVar

from spider.moves import DEAL, Line
from spider.partial import AnyStep
from spider.play.game import Game, Outcome
from spider.play.history import Landmark
from spider.play.session import Session
from spider.play.settings import Settings
from spider.rules import Reason, Refusal, check
from spider.table import Table
from spider.text import _
from ui.board.stage import Mark
from ui.kit.listeners import Listeners
from ui.kit.widgets import Offer
from ui.state.cover import Cover, Panel
from ui.state.drill import Drill
from ui.state.events import (
    Awaiting,
    ChangedElsewhere,
    Corrected,
    Ended,
    Event,
    GameOpened,
    Moved,
    Moving,
    Restarted,
    Undone,
)
from ui.state.intents import Do, Intents
from ui.state.status import Status

T = TypeVar("T")


class Prospect(Enum):
    """What is known of the present position without asking the coach."""

    OPEN = auto()
    STUCK = auto()
    CAN_FINISH = auto()


class Play:
    """An action gives the event that came of it: `ChangedElsewhere` if another tab got in first."""

    def __init__(self, session: Session, status: Status, cover: Cover, intents: Intents) -> None:
        self.session, self._status, self._cover, self._intents = session, status, cover, intents
        self.prospect = Prospect.OPEN
        self._events: Listeners[[Event]] = Listeners()
        self._board_events: Listeners[[Event]] = Listeners()
        self._told: Game | None = None  # the game as the listeners know it
        self._last_event: Event | None = None
        self._page_visible, self._behind_panel = True, False
        cover.panel_changes.listen(self._follow_panel)
        intents.handle(Do.DEAL, self._deal)
        intents.handle(Do.UNDO, self._undo)
        intents.handle(Do.REDO, self._redo)
        intents.handle(Do.RESTART, self._restart)

    def listen(self, listener: Callable[[Event], object]) -> None:
        self._events.listen(listener)

    def listen_to_board(self, listener: Callable[[Event], object]) -> None:
        """Also hears of the moves in a drill, and hears before the others."""
        self._board_events.listen(listener)

    @contextmanager
    def introducing(self) -> Iterator[None]:
        """Those who begin to listen meanwhile then hear of the game as the visit's first."""
        audiences = [(each, len(each)) for each in (self._board_events, self._events)]
        yield
        if self._told:
            for listeners, known in audiences:
                listeners.since(known).tell(GameOpened(None))

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def drill(self) -> Drill | None:
        return self._cover.panel if isinstance(self._cover.panel, Drill) else None

    @property
    def on_board(self) -> Game:
        """What the player's moves act on: a drill if one is open, and otherwise the game."""
        return self._mover.game

    @property
    def table(self) -> Table:
        return self.on_board.position.table

    @property
    def _mover(self) -> Drill | Session:
        return self.drill or self.session

    @property
    def settings(self) -> Settings:
        return self.session.settings

    @property
    def page_visible(self) -> bool:
        return self._page_visible

    @property
    def paused(self) -> bool:
        return self.session.paused

    @property
    def game_on_show(self) -> bool:
        """While it is not, a search that ends must neither move its cards nor speak of them."""
        return not (self.paused or self._cover.panel)

    @property
    def route(self) -> tuple[AnyStep, ...]:
        """The steps that have just been taken, for the cards to follow."""
        match self._last_event:
            case Moved(steps=steps, how=Moving.PLAYED | Moving.REDONE):
                return steps
            case Ended(last_move=Moved(steps=steps, how=Moving.PLAYED | Moving.REDONE)):
                return steps
        return ()

    def accepts_input(self) -> bool:
        """Whether there is a game to act on. If there is not, the input has been answered."""
        if self._cover.panel:
            return self.drill is not None and not self.drill.over
        if self.paused:
            self._intents.send(Do.PAUSE)  # nothing is done to cards that could not be seen
            return False
        if self.game.pending:
            self._status.refuse(_("First choose the card that the other app shows."))
            return False
        if self.game.outcome:
            self._status.say(_("This game is over."))
            self._intents.send(Do.SKIP_TO_RESULT)
        return not self.game.outcome

    def refuse(self, refusal: Refusal, *offers: Offer) -> None:
        faults = (Mark(column, count, "fault") for column, count in refusal.at_fault)
        stock = refusal.reason in (Reason.EMPTY_COLUMN, Reason.NO_DEALS_LEFT)
        self._status.refuse(str(refusal), *offers, faults=faults, stock=stock)

    # Actions

    def move(self, line: Line) -> Event:
        return self._advance(self.table, Moving.PLAYED, lambda: self._mover.play(line))

    def move_instead(self, line: Line, before: Table, counted: int) -> Event:
        """Play the line in place of the last action, which began at `before`."""
        return self._advance(
            before, Moving.REPLACED, lambda: self._mover.replace_last(line, counted)
        )

    def finish(self, line: Line) -> Event:
        return self._advance(self.table, Moving.FINISHED, lambda: self.session.finish(line))

    def tell_card(self, change: Callable[[Game], Game]) -> Event:
        """Answer the question that the game is waiting on."""
        return self._advance(self.table, Moving.PLAYED, lambda: self.session.retell(change))

    def correct(self, change: Callable[[Game], Game]) -> Event:
        before = len(self.game.line)
        event = self._act(
            lambda: self.session.retell(change),
            lambda: Corrected(max(0, before - len(self.game.line))),
        )
        if isinstance(event, Corrected) and self.game.outcome:
            self._tell(Ended(Outcome.WON))
        return event

    def undo_to(self, moves: int) -> Event:
        return self._go_back(lambda: self.session.undo_to(moves))

    def undo_before(self, landmark: Landmark) -> Event:
        return self._go_back(lambda: self.session.undo_before(landmark))

    def set_paused(self, paused: bool) -> None:
        if self.session.set_paused(paused):
            self._tell_of_change_elsewhere()

    def give_up(self, game: Game) -> None:
        """End the game that the player was asked about, whatever is on the table by now."""
        if game.tag == self.game.tag:
            self._act(self.session.end_game, lambda: Ended(Outcome.LOST))
        else:
            self.session.give_up(game)

    def open(self, opener: Callable[[], T]) -> T:
        """Run something of the session's that may put another game on the table."""
        result = opener()
        if self._differs():
            self._tell(GameOpened(self._told))
        return result

    def change_settings(self, **changes: Any) -> None:
        self.session.change_settings(**changes)

    # Other tabs, and the date

    def catch_up(self) -> None:
        if self.session.catch_up():
            self._tell_of_change_elsewhere()

    def set_visible(self, visible: bool) -> None:
        self._page_visible = visible
        if self.session.set_visible(visible and not self._behind_panel):
            self._tell_of_change_elsewhere()

    def settle(self) -> None:
        """Any save first catches up with other tabs. Tell of whatever that has brought."""
        if self._differs():
            self._tell_of_change_elsewhere()

    def _follow_panel(self, _panel: Panel | None) -> None:
        self._status.clear()
        self._last_event = None
        if self._behind_panel != bool(self._cover.panel):
            self._behind_panel = not self._behind_panel
            self.set_visible(self._page_visible)

    def _deal(self) -> None:
        if not self.accepts_input():
            return
        if refusal := check(self.table, DEAL):
            self.refuse(refusal)
        else:
            self.move((DEAL,))

    def _undo(self) -> None:
        history = self.on_board.history
        if self.on_board.pending and not self.paused:
            self._act(self._mover.undo, lambda: Undone(0))
            return
        if not self._possible(self.on_board.can_undo, _("Nothing to undo.")):
            return
        if self.on_board.undo_takes_back_restart:
            self._act(self._mover.undo, lambda: Undone(0, took_back_restart=True))
        else:
            self._act(self._mover.undo, lambda: Undone(len(history.entries[history.cursor - 1])))

    def _redo(self) -> None:
        can_redo = self.on_board.history.can_redo and not (self.drill and self.drill.over)
        if self._possible(can_redo, _("Nothing to redo.")):
            self._advance(self.table, Moving.REDONE, self._mover.redo)

    def _restart(self) -> None:
        if self._possible(self.on_board.history.can_undo, _("This is the start of the game.")):
            self._act(self._mover.restart, Restarted)

    def _possible(self, possible: bool, otherwise: str) -> bool:
        if not (self.drill or self.accepts_input()):
            return False
        if not possible:
            self._status.say(otherwise)
        return possible

    def _advance(self, before: Table, how: Moving, action: Callable[[], bool]) -> Event:
        def moved() -> Event:
            if self.on_board.pending:
                return Awaiting()
            history = self.on_board.history
            return Moved(before, history.entries[history.cursor - 1], how)

        event = self._act(action, moved)
        if isinstance(event, Moved) and self.on_board.outcome:
            self._tell(Ended(Outcome.WON, event))
        return event

    def _go_back(self, action: Callable[[], bool]) -> Event:
        before = len(self.game.line)
        return self._act(action, lambda: Undone(before - len(self.game.line)))

    def _act(self, action: Callable[[], bool], event: Callable[[], Event]) -> Event:
        drill = self.drill
        if not action():
            return self._tell_of_change_elsewhere()
        if drill is None:
            return self._tell(event())
        self._last_event = happened = event()
        self._board_events.tell(happened)
        drill.follow(happened)
        return happened

    def _differs(self) -> bool:
        told, game = self._told, self.game
        if told is None or (told.tag, told.outcome) != (game.tag, game.outcome):
            return True
        if told.pending != game.pending:
            return True
        old, new = told.history, game.history
        return old is not new and (
            (old.cursor, old.notations, old.opening) != (new.cursor, new.notations, new.opening)
        )

    def _tell_of_change_elsewhere(self) -> Event:
        return self._tell(ChangedElsewhere(self._told) if self._told else GameOpened(None))

    def _tell(self, event: Event) -> Event:
        self._told, self._last_event = self.game, event
        if not self.drill:
            self._board_events.tell(event)
        self._events.tell(event)
        return event
