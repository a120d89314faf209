"""What can be put in front of the game: a dialog, a panel or a notice."""

from collections.abc import Callable
from typing import NamedTuple

from ui.board.stage import Stage
from ui.markup import Child


class Choice(NamedTuple):
    label: str
    act: Callable[[], object]


class Notice(NamedTuple):
    """A strip by the controls, which never blocks the board."""

    text: str
    choices: tuple[Choice, ...] = ()
    dismiss: Callable[[], object] | None = None


class Screen:
    """A dialog. The element with `autofocus` gets the focus first, and otherwise the title."""

    title = ""
    name = ""  # its CSS class
    back: "Screen | None" = None  # where its back arrow leads
    drop_limit = 0  # if above zero, it takes dropped files and reads this many bytes + 1

    def view(self) -> Child:
        raise NotImplementedError

    def dropped(self, content: bytes) -> None:
        """A file was dropped on the page."""

    def closed(self) -> None:
        """It was closed or replaced."""


class Panel:
    """Takes the place of the controls and shows positions on the board, leaving the game alone."""

    title = ""  # shown above the board, in place of the deal's name
    name = ""  # its CSS class
    fragment = ""  # for the address bar, in place of the game's

    def view(self) -> Child:
        raise NotImplementedError

    def stage(self) -> Stage:
        """What the board shows. Changes are animated."""
        raise NotImplementedError

    def press(self, key: str) -> bool:
        """Take a key, named as in `KeyboardEvent.key`, and say if it was used. Esc closes."""
        return False

    def closed(self) -> None:
        """It was closed or replaced."""
