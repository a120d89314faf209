"""All that the page's logic asks of a browser. The page is redrawn after every callback."""

from collections.abc import Callable, Mapping
from typing import Literal, Protocol, TypeAlias

from ui.kit.sounds import Sound

Cancel: TypeAlias = Callable[[], None]
Shared: TypeAlias = Literal["shared", "copied", "cancelled", "failed"]
# What the browser does with a site's data. "separate" is an installed app with storage of its own.
StorageHabit: TypeAlias = Literal["kept", "cleared when unused", "separate"]


class Worker(Protocol):
    def post(self, message: str) -> None: ...

    def stop(self) -> None: ...


class Languages(Protocol):
    """Each is known by its tag, such as "pt-BR"."""

    names: Mapping[str, str]  # each in itself
    preferred: str  # the nearest to what the browser asks for
    current: str

    def load(self, tag: str, done: Callable[[bool], object]) -> None:
        """`done` hears whether it arrived."""

    def use(self, tag: str) -> None:
        """Word everything from now on in a language that has been loaded."""


class Host(Protocol):
    @property
    def languages(self) -> Languages: ...

    @property
    def address(self) -> str:
        """The page's address without its fragment, for making links."""

    @property
    def prefers_dark(self) -> bool: ...

    @property
    def reduced_motion(self) -> bool: ...

    @property
    def storage(self) -> StorageHabit: ...

    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def later(self, seconds: float, callback: Callable[[], object]) -> Cancel: ...

    def set_fragment(self, fragment: str) -> None:
        """Change what follows `#` in the address bar, without a new history entry."""

    @property
    def entry_note(self) -> str:
        """What we have noted on the present entry of the browser's history, if anything."""

    def note_entry(self, note: str) -> None: ...

    def add_entry(self, note: str) -> None:
        """Go on to a new entry with the same address."""

    def go(self, steps: int) -> None:
        """Back or forward in the history. `Arrived` comes later."""

    def fetch(self, asset: str, done: Callable[[str | None], object]) -> None:
        """Read one of the site's files, such as `deals/2s.txt`. None if that fails."""

    def fetch_features(self, done: Callable[[bool], object]) -> None:
        """Make the late modules ready to import, and say whether that worked."""

    def choose_file(self, limit: int, done: Callable[[bytes], object]) -> None:
        """Let the player pick a file. At most `limit` + 1 bytes of it are read."""

    def download(self, filename: str, text: str) -> None: ...

    def share(self, text: str, done: Callable[[Shared], object]) -> None:
        """The system's share sheet, or else the clipboard."""

    def copy(self, text: str, done: Callable[[Shared], object]) -> None: ...

    def keep_storage(self) -> None:
        """Ask the browser not to clear what is stored."""

    def start_worker(
        self, on_message: Callable[[str], object], on_failure: Callable[[], object]
    ) -> Worker: ...

    def apply_update(self) -> None: ...

    def unlock_sound(self) -> None: ...

    def play(self, sound: Sound) -> None: ...

    def vibrate(self, sound: Sound) -> None: ...
