"""The moves of a game, with a cursor for Undo and Redo."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from spider.moves import DEAL, Line, format_line
from spider.partial import AnyPosition, AnyStep, walk_any

Entry: TypeAlias = tuple[AnyStep, ...]  # one action: a move, or a stack moved in several steps


class Landmark(Enum):
    """What a longer Undo goes back to before."""

    CARD_TURNED = auto()
    DEAL = auto()
    COLUMN_FILLED = auto()


@dataclass(frozen=True, slots=True)
class History:
    opening: AnyPosition
    entries: tuple[Entry, ...] = ()
    cursor: int = 0  # entries[cursor:] are what Redo brings back
    # Each entry as text, kept so that saving a long game does not spell out every move again.
    notations: tuple[str, ...] = ()

    @classmethod
    def of(cls, opening: AnyPosition, lines: list[Line], cursor: int) -> "History":
        """A history with an entry for each line. Raises `IllegalMove` if the rules forbid one."""
        entries, position = [], opening
        for line in lines:
            entries.append(tuple(walk_any(position, line)))
            position = entries[-1][-1].position
        return cls(opening, tuple(entries), cursor, tuple(map(format_line, lines)))

    @property
    def position(self) -> AnyPosition:
        return self.entries[self.cursor - 1][-1].position if self.cursor else self.opening

    @property
    def steps(self) -> tuple[AnyStep, ...]:
        """Every step from the opening to the present position."""
        return tuple(step for entry in self.entries[: self.cursor] for step in entry)

    @property
    def line(self) -> Line:
        return tuple(step.move for step in self.steps)

    @property
    def whole_line(self) -> Line:
        """The line, and after it the moves that Redo would bring back."""
        return self.at(len(self.entries)).line

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.entries)

    def add(self, line: Line) -> "History":
        """The line played as one entry, in place of the moves ahead."""
        entries = (*self.entries[: self.cursor], tuple(walk_any(self.position, line)))
        notations = (*self.notations[: self.cursor], format_line(line))
        return History(self.opening, entries, len(entries), notations)

    def at(self, cursor: int) -> "History":
        return History(self.opening, self.entries, cursor, self.notations)

    def cursor_within(self, moves: int) -> int:
        """The latest cursor, up to the present one, whose line has at most so many moves."""
        for cursor, entry in enumerate(self.entries[: self.cursor]):
            moves -= len(entry)
            if moves < 0:
                return cursor
        return self.cursor

    def cursor_before(self, landmark: Landmark) -> int | None:
        """Where the cursor stood just before the line's latest such action."""
        earlier = reversed(range(self.cursor))
        return next((cursor for cursor in earlier if self._marks(cursor, landmark)), None)

    def _marks(self, cursor: int, landmark: Landmark) -> bool:
        entry = self.entries[cursor]
        if landmark is Landmark.CARD_TURNED:
            return any(step.turned for step in entry)
        if landmark is Landmark.DEAL:
            return any(step.move == DEAL for step in entry)
        after = entry[-1].position.table.columns
        return any(after[gap].up for gap in self.at(cursor).position.table.empty_columns)
