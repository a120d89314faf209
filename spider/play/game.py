"""One game: its history and its counters. Every action gives a new `Game`.

An action that cannot apply, such as Undo at the opening or any action after the end, gives the
same game back.
"""

import datetime
from binascii import crc32
from dataclasses import dataclass, field, replace
from enum import StrEnum

from spider.deal_ids import DealId
from spider.moves import DEAL, Line
from spider.partial import AnyPosition, CardNeeded, PartialPosition
from spider.play.history import History, Landmark
from spider.play.score import ClassicScore, Score, factor_for, win_bonus

TAGS = 1 << 16
RESTARTS_KEPT = 5  # how many of the latest Undo can take back


class Mode(StrEnum):
    FREE = "free"
    DAILY = "daily"
    PRACTICE = "practice"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Game:
    history: History
    mode: Mode = Mode.PRACTICE
    deal_id: DealId | None = None  # None for a pasted table
    date: datetime.date | None = None  # the day of a daily, or of the daily being practised
    tag: int = 0  # drawn at random, to tell two games of one deal apart
    moves: int = 0
    undos: int = 0
    restarts: int = 0
    hinted: tuple[str, ...] = ()  # a fingerprint of each position that was charged a hint
    coached: bool = False
    seconds: float = 0  # as of the last save; `Session.seconds` is the running clock
    outcome: Outcome | None = None
    deals: int = 0  # how many of `moves` were deals
    before_restarts: tuple[History, ...] = ()  # the latest last
    played_at: int = field(default=0, compare=False)  # the last action, in seconds since 1970
    catching_up: bool = False  # practice of a past daily, whose win fills its day in
    # Of a game that follows one in another app: the opening, with each card that we have been told.
    told: PartialPosition | None = None
    pending: Line = ()  # an action that waits to be told a card

    @property
    def deal(self) -> DealId | AnyPosition:
        """What a link or a new game of the same deal starts from."""
        return self.deal_id or self.opening

    @property
    def opening(self) -> AnyPosition:
        return self.history.opening

    @property
    def deal_on_empty(self) -> bool:
        return self.opening.table.deal_on_empty

    @property
    def position(self) -> AnyPosition:
        return self.history.position

    @property
    def line(self) -> Line:
        return self.history.line

    @property
    def suits(self) -> int:
        return self.opening.table.suits

    @property
    def unknown(self) -> int:
        """How many cards are neither known nor the only ones that fit."""
        return self.opening.unknown if isinstance(self.opening, PartialPosition) else 0

    @property
    def hints(self) -> int:
        return len(self.hinted)

    @property
    def untouched(self) -> bool:
        return not self.moves and self.outcome is None

    @property
    def under_way(self) -> bool:
        """Begun, and not yet over. One that is followed has begun in the other app."""
        return (self.moves > 0 or self.told is not None) and self.outcome is None

    @property
    def clean(self) -> bool:
        return self.outcome is Outcome.WON and not self.undos and not self.hinted

    @property
    def score(self) -> Score:
        table, factor = self.position.table, factor_for(self.suits)
        turned = self.opening.table.face_down - table.face_down
        bonus = win_bonus(factor, self.moves + self.undos, int(self.seconds)) if table.won else 0
        return Score(len(table.finished), turned, factor, bonus)

    @property
    def classic_score(self) -> ClassicScore:
        return ClassicScore(len(self.position.table.finished), self.moves - self.deals, self.undos)

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo or self.undo_takes_back_restart or bool(self.pending)

    @property
    def undo_takes_back_restart(self) -> bool:
        return not self.history.can_undo and bool(self.before_restarts)

    @property
    def landmarks(self) -> tuple[Landmark, ...]:
        """The longer Undo steps that are possible now."""
        passed = (each for each in Landmark if self.history.cursor_before(each) is not None)
        return () if self.outcome else tuple(passed)

    def points(self, classic: bool) -> int:
        return (self.classic_score if classic else self.score).total

    def is_overdue(self, today: datetime.date) -> bool:
        """Whether it is a daily that was not begun on its day."""
        return self.mode is Mode.DAILY and self.untouched and self.date != today

    def play(self, line: Line) -> "Game":
        """One entry in the history, with each of its steps counted."""
        return self._extend(self.history, line, counted=line)

    def replace_last(self, line: Line, counted: int = 1) -> "Game":
        """Play the line in place of the last entry, for which `counted` moves have been paid."""
        history = self.history
        if not history.can_undo:
            return self.play(line)
        return self._extend(history.at(history.cursor - 1), line, counted=line[counted:])

    def finish(self, line: Line) -> "Game":
        """Play out a win. Its moves join the line but not the counter."""
        return self._extend(self.history, line, counted=())

    def undo(self) -> "Game":
        if self.pending:
            return replace(self, pending=())
        if self.undo_takes_back_restart and not self.outcome:
            *earlier, history = self.before_restarts
            restarts = self.restarts - 1
            return replace(self, history=history, before_restarts=(*earlier,), restarts=restarts)
        return self._back_to(max(0, self.history.cursor - 1))

    def undo_before(self, landmark: Landmark) -> "Game":
        """However far back that is, it counts as one undo."""
        cursor = self.history.cursor_before(landmark)
        if self.outcome or cursor is None:
            return self
        return replace(self, history=self.history.at(cursor), undos=self.undos + 1, pending=())

    def undo_to(self, moves: int) -> "Game":
        """Undo until the line has at most so many moves."""
        return self._back_to(self.history.cursor_within(moves))

    def redo(self) -> "Game":
        history = self.history
        if self.outcome or not history.can_redo:
            return self
        line = tuple(step.move for step in history.entries[history.cursor])
        return self._arrive(history.at(history.cursor + 1), counted=line)

    def restart(self) -> "Game":
        if self.outcome or not self.history.can_undo:
            return self
        kept = (*self.before_restarts, self.history)[-RESTARTS_KEPT:]
        restarts = self.restarts + 1
        history = self.history.at(0)
        return replace(self, history=history, before_restarts=kept, restarts=restarts, pending=())

    def charge_hint(self) -> "Game":
        """A position costs one hint, however often help is asked for there."""
        table = self.position.table
        look = [(column.down, *map(str, column.up)) for column in table.columns]
        fingerprint = f"{crc32(f'{table.deals_left}{look}'.encode()):08x}"
        if self.outcome or fingerprint in self.hinted:
            return self
        return replace(self, hinted=(*self.hinted, fingerprint))

    def charge_coach(self) -> "Game":
        game = self.charge_hint()
        return game if game.outcome or game.coached else replace(game, coached=True)

    def give_up(self) -> "Game":
        """An untouched game has nothing to end."""
        return replace(self, outcome=Outcome.LOST, pending=()) if self.under_way else self

    def _extend(self, history: History, line: Line, counted: Line) -> "Game":
        if self.outcome or not line:
            return self
        try:
            return self._arrive(history.add(line), counted)
        except CardNeeded:
            return replace(self, history=history, pending=line)

    def _arrive(self, history: History, counted: Line) -> "Game":
        moves, deals = self.moves + len(counted), self.deals + counted.count(DEAL)
        outcome = Outcome.WON if history.position.won else None
        return replace(self, history=history, moves=moves, deals=deals, outcome=outcome, pending=())

    def _back_to(self, cursor: int) -> "Game":
        undone = self.history.cursor - cursor
        if self.outcome or not undone:
            return self
        return replace(self, history=self.history.at(cursor), undos=self.undos + undone, pending=())
