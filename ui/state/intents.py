"""What the player wants. It is how input reaches a feature, and how one calls on another."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias, TypeVar, overload

from spider.deal_ids import DealId
from spider.difficulty import Difficulty
from spider.moves import Line
from spider.partial import AnyPosition, PartialPosition
from spider.play.links import DealLink, TableLink
from spider.position import Position
from ui.kit.listeners import Listeners
from ui.kit.sounds import Sound
from ui.kit.widgets import Action
from ui.state.raw_input import (
    BareClick,
    Hover,
    KeyPressed,
    PointerDown,
    PointerMove,
    PointerUp,
    Sweep,
)


class Do(Enum):
    """The intents that need no more words."""

    DEAL = auto()
    UNDO = auto()
    SHOW_LONGER_UNDO = auto()
    HOLD_UNDO = auto()  # a pointer is down on the button
    RELEASE_UNDO = auto()
    REDO = auto()
    RESTART = auto()
    PAUSE = auto()  # or resume
    HINT = auto()
    FINISH = auto()
    FINISH_WHEN_FOUND = auto()  # pressed while the page loaded, before the search could answer
    SKIP_TO_RESULT = auto()
    LET_GO = auto()  # of the cards in hand
    CANCEL_POINTER = auto()
    UNLOCK_SOUND = auto()  # sent within a tap, the only time at which iOS allows it
    OPEN_COACH = auto()
    CALL_COACH = auto()  # opens it, then asks it, then takes its advice
    SHOW_CALENDAR = auto()
    SHOW_HISTORY = auto()
    SHOW_KEYS = auto()
    SHOW_MENU = auto()
    SHOW_NEW_GAME = auto()  # the sheet. `NewGame` starts one at once
    SHOW_OWN_DEAL = auto()
    ENTER_TABLE = auto()  # of a game in another app, by tapping
    SHOW_RECORDS = auto()
    SHOW_RESULT = auto()
    SHOW_REVIEW = auto()
    OFFER_UPDATE = auto()
    FIRST_LESSON = auto()
    WELCOME = auto()
    FETCH_FEATURES = auto()


class NewGame(NamedTuple):
    suits: int | None = None  # None is the last choice
    deal_on_empty: bool | None = None
    difficulty: Difficulty | None = None


class FindFreshDeal(NamedTuple):
    """No such deal is ready: the bank's grades have to be fetched, or a deal proved, first."""

    suits: int
    difficulty: Difficulty
    then: Callable[[], object]


class OpenDaily(NamedTuple):
    date: datetime.date | None = None  # None is today


class OpenPuzzle(NamedTuple):
    date: datetime.date | None = None  # None is today


class OpenDeal(NamedTuple):
    """It resumes a game of the deal if one is waiting."""

    deal: DealId | Position
    deal_on_empty: bool = False


class OpenPractice(NamedTuple):
    """Always a new game."""

    deal: DealId | AnyPosition
    line: Line = ()  # already played
    deal_on_empty: bool = False


class FollowAlong(NamedTuple):
    """Open a deal with unknown cards, or resume the game that began from it."""

    deal: PartialPosition
    line: Line = ()  # already played


class OpenLink(NamedTuple):
    fragment: str


class Arrived(NamedTuple):
    """At another entry of the browser's history: by a link, Back or Forward."""

    fragment: str


class ShowReplay(NamedTuple):
    link: DealLink | TableLink
    identity: str = ""  # in History, if the game is the player's own


class ShowReview(NamedTuple):
    """`Do.SHOW_REVIEW` is this for the game on the table."""

    deal: DealId | Position
    line: Line
    deal_on_empty: bool = False
    identity: str = ""  # as in `ShowReplay`


class ShowTurningPoint(NamedTuple):
    """The second part of a review."""

    deal: DealId | Position
    line: Line
    deal_on_empty: bool
    back: Callable[[], object]  # to the first part


class Solve(NamedTuple):
    deal: DealId | Position
    deal_on_empty: bool = False


class PlaySound(NamedTuple):
    sound: Sound


Intent: TypeAlias = (
    Do
    | NewGame
    | FindFreshDeal
    | OpenDaily
    | OpenPuzzle
    | OpenDeal
    | OpenPractice
    | FollowAlong
    | OpenLink
    | Arrived
    | ShowReplay
    | ShowReview
    | ShowTurningPoint
    | Solve
    | PlaySound
    | BareClick
    | Hover
    | KeyPressed
    | PointerDown
    | PointerMove
    | PointerUp
    | Sweep
)
_Kind = TypeVar("_Kind", bound=Intent)

_WORTHLESS_LATER = (PlaySound, Do.UNLOCK_SOUND, Do.HOLD_UNDO, Do.RELEASE_UNDO)


class NotHereYet(BaseException):
    """A late module was imported before it had arrived. No handler of errors may mistake it."""


class Intents:
    """Each kind of intent has one handler at most. One that has none does nothing.

    Until `release`, more handlers are expected, and what cannot be done yet is held for them.
    """

    def __init__(self) -> None:
        self._handlers: dict[object, Callable[..., object]] = {}
        self.expecting = True
        self.held: list[Callable[[], object]] = []
        self.holds: Listeners[[]] = Listeners()

    @overload
    def handle(self, kind: Do, handler: Callable[[], object]) -> None: ...

    @overload
    def handle(self, kind: type[_Kind], handler: Callable[[_Kind], object]) -> None: ...

    def handle(self, kind: object, handler: Callable[..., Any]) -> None:
        assert kind not in self._handlers, kind
        self._handlers[kind] = handler

    def send(self, intent: Intent) -> None:
        kind = _kind(intent)
        if handler := self._handlers.get(kind):
            try:
                handler() if isinstance(intent, Do) else handler(intent)
            except NotHereYet:
                self._hold(_Sending(self, kind, intent))
        elif self.expecting and kind not in _WORTHLESS_LATER:
            self._hold(_Sending(self, kind, intent))

    def action(self, intent: Intent) -> Action:
        """For a control that sends the intent: None, which leaves it out, if nothing handles it."""
        kind = _kind(intent)
        return _Sending(self, kind, intent) if self.expecting or kind in self._handlers else None

    def attempt(self, act: Callable[[], object]) -> None:
        """Run a control's own action, which is held like an intent if it needs a late module."""
        try:
            act()
        except NotHereYet:
            self._hold(act)

    def after_those_held(self, act: Callable[[], object]) -> None:
        self.held.append(act) if self.held else act()

    def release(self) -> None:
        held, self.held, self.expecting = self.held, [], False
        for act in held:
            act()

    def _hold(self, act: Callable[[], object]) -> None:
        if act not in self.held:  # pressing again is impatience, not a second wish
            self.held.append(act)
        self.holds.tell()


@dataclass(frozen=True)
class _Sending:
    """Unlike a `partial` it equals its like, so a control that is drawn with one can be cached."""

    intents: Intents
    kind: object
    intent: Intent

    def __call__(self) -> None:
        self.intents.send(self.intent)


def _kind(intent: Intent) -> object:
    return intent if isinstance(intent, Do) else type(intent)
