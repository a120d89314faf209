"""What can cover the table: a dialog, or a panel that shows other positions on the board."""

from ui.board.stage import Stage
from ui.kit.listeners import Listeners
from ui.kit.markup import Child


class Screen:
    """A dialog. The element with `autofocus` gets the focus first, and otherwise the title."""

    name = ""  # its CSS class
    fragment = ""  # for the address bar, in place of the game's
    back: "Screen | None" = None  # where its back arrow leads
    drop_limit = 0  # if above zero, it takes dropped files and reads this many bytes + 1

    def title(self) -> str:
        raise NotImplementedError

    def view(self) -> Child:
        raise NotImplementedError

    def press(self, key: str) -> bool:
        """Take a key, as a `Panel` does."""
        return False

    def dropped(self, content: bytes) -> None:
        """A file was dropped on the page."""

    def closed(self) -> None:
        """It was closed or replaced."""


class Panel:
    """Takes the place of the controls and shows positions on the board, leaving the game alone."""

    name = ""  # its CSS class
    fragment = ""  # for the address bar, in place of the game's

    def title(self) -> str:
        """Shown above the board, in place of the deal's name."""
        raise NotImplementedError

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


class Cover:
    def __init__(self) -> None:
        self.screen: Screen | None = None
        self.panel: Panel | None = None
        self.screen_changes: Listeners[[]] = Listeners()
        self.panel_changes: Listeners[[Panel | None]] = Listeners()

    def open(self, screen: Screen | None) -> None:
        old, self.screen = self.screen, screen
        if old and old is not screen:
            old.closed()
        self.screen_changes.tell()

    def go_on_to(self, screen: Screen) -> None:
        """Open a screen whose back arrow leads to the one that is open now, if one is."""
        screen.back = self.screen
        self.open(screen)

    def close(self) -> None:
        self.open(None)

    def forget(self, screen: Screen) -> None:
        """Close the screen, and let no back arrow lead to it."""
        if self.screen is screen:
            self.close()
        later = self.screen
        while later:
            if later.back is screen:
                later.back = None
            later = later.back

    def open_panel(self, panel: Panel | None) -> None:
        self.close()
        old, self.panel = self.panel, panel
        if old and old is not panel:
            old.closed()
        self.panel_changes.tell(panel)

    def clear(self) -> None:
        """Back to the table."""
        self.open_panel(None)
