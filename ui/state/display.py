"""The places on the page that features fill. `ui.page` lays out whatever they hold."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from spider.cards import Card
from spider.table import Table
from ui.board.layout import Layout, fit
from ui.board.scene import Lift
from ui.board.stage import Mark
from ui.kit.listeners import Listeners, Outlet
from ui.kit.markup import Child, Node
from ui.kit.widgets import Offer


class Notice(NamedTuple):
    """A strip by the controls, which never blocks the board."""

    text: str
    offers: tuple[Offer, ...] = ()
    dismiss: Callable[[], object] | None = None


class Prompt(NamedTuple):
    """What the status line offers for longer than one message lasts."""

    offers: tuple[Offer, ...]
    text: str = ""  # shown while there is nothing else to say


class DailyStanding(NamedTuple):
    done: bool = False  # today's
    streak: int = 0


class MenuGroup(Enum):
    NEW_GAME = auto()
    OTHER_GAMES = auto()
    THIS_GAME = auto()
    GENERAL = auto()


class Display:
    """Where only one thing fits, the feature that was wired first has it."""

    def __init__(self) -> None:
        self.layout: Layout = fit(0, 0)
        self.keys_in_use = True  # from a key press until a pointer is used
        self.celebrating = False
        self.played_out: Outlet[Table] = Outlet()  # shown in place of the game's table
        self.veil: Outlet[Node] = Outlet()  # shown in place of the cards
        self.pointed_at: Outlet[Card] = Outlet()  # the others of its rank are marked
        self.lift: Outlet[Lift] = Outlet()
        self.marks: Outlet[Iterable[Mark]] = Outlet()
        self.verdict: Outlet[Notice | Node] = Outlet()  # the one strip about the position
        self.notices: Outlet[Notice] = Outlet()
        self.daily: Outlet[DailyStanding] = Outlet()
        self.prompt: Outlet[Prompt] = Outlet()
        self.costliest_decision: Outlet[str] = Outlet()  # for the result of a loss to lead with
        self.closed_by_escape: Outlet[Callable[[], object]] = Outlet()
        self.typing: Outlet[Callable[[str], bool]] = Outlet()  # is offered each key first
        self.menu: dict[MenuGroup, Outlet[Child]] = {group: Outlet() for group in MenuGroup}
        # For what follows from the whole state, and not from any one event.
        self.before_drawing: Listeners[[]] = Listeners()
        self.settled: Listeners[[]] = Listeners()  # after that, when nothing more will change
