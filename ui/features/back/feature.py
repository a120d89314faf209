"""Back closes whatever covers the table before it leaves the site.

Each thing over the table has an entry in the browser's history, above the table's own. When one is
closed in another way, we go back over its entry, so that Back never has to be pressed for nothing.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from spider.errors import BadInput
from spider.play.links import DealLink, TableLink, parse_fragment
from ui.kit.host import Cancel, Host
from ui.state.cover import Cover
from ui.state.display import Display
from ui.state.intents import Arrived, Do, Intents, OpenLink

_PATIENCE_SECONDS = 2  # a browser says nothing when it does not go where it is asked to


class _Entry(NamedTuple):
    link: int  # counts the links that have been followed within the page
    depth: int  # how many things cover the table

    def __str__(self) -> str:
        return f"{self.link}.{self.depth}"

    @classmethod
    def read(cls, note: str) -> "_Entry | None":
        link, _dot, depth = note.partition(".")
        return cls(int(link), int(depth)) if link.isdecimal() and depth.isdecimal() else None


class Back:
    def __init__(self, cover: Cover, display: Display, intents: Intents, host: Host) -> None:
        self._cover, self._display, self._intents, self._host = cover, display, intents, host
        self._entry = _Entry.read(host.entry_note) or _Entry(0, 0)  # a reload keeps its entry
        self._heading_for: _Entry | None = None
        self._stop_waiting: Cancel = lambda: None
        self._left_covered: set[int] = set()  # links with another link's entry above their covers'
        host.note_entry(str(self._entry))
        intents.handle(Arrived, lambda arrival: self._arrive(arrival.fragment))
        display.settled.listen(self._keep_in_step)

    def _closers(self) -> list[Callable[[], object]]:
        """From the table upwards."""
        cover = self._cover
        layers = (
            (self._display.veil.first(), lambda: self._intents.send(Do.PAUSE)),
            (cover.panel, cover.clear),
            (cover.screen, cover.close),
        )
        return [close for shown, close in layers if shown]

    def _keep_in_step(self) -> None:
        if self._heading_for:
            return
        link, wanted = self._entry.link, len(self._closers())
        if wanted < self._entry.depth:
            self._go(wanted - self._entry.depth, _Entry(link, wanted))
        while self._entry.depth < wanted:
            self._entry = _Entry(link, self._entry.depth + 1)
            self._host.add_entry(str(self._entry))
            self._left_covered.discard(link)

    def _arrive(self, fragment: str) -> None:
        left, entry = self._entry, _Entry.read(self._host.entry_note)
        if entry is None:
            self._follow_new_link(fragment)
            return
        expected, self._entry, self._heading_for = self._heading_for, entry, None
        self._stop_waiting()
        if entry == expected:
            return
        if entry.link != left.link or (entry.depth > left.depth and _is_a_replay(fragment)):
            self._intents.send(OpenLink(fragment))
        elif entry.depth < left.depth:
            for close in reversed(self._closers()[entry.depth :]):
                close()
        elif entry.link in self._left_covered:
            self._go(+1, entry)  # Forward passes over what has been closed, to the next link

    def _follow_new_link(self, fragment: str) -> None:
        if self._entry.depth:
            self._left_covered.add(self._entry.link)
        self._entry = _Entry(self._entry.link + 1, 0)
        self._host.note_entry(str(self._entry))
        self._intents.send(OpenLink(fragment))

    def _go(self, steps: int, to: _Entry) -> None:
        self._heading_for = to
        self._stop_waiting = self._host.later(_PATIENCE_SECONDS, self._give_up)
        self._host.go(steps)

    def _give_up(self) -> None:
        """Asking again might go back twice, and so leave the site."""
        if self._heading_for and self._heading_for.link == self._entry.link:
            self._entry = self._heading_for
            self._host.note_entry(str(self._entry))
        self._heading_for = None


def _is_a_replay(fragment: str) -> bool:
    with suppress(BadInput):
        link = parse_fragment(fragment)
        return isinstance(link, DealLink | TableLink) and link.replay is not None
    return False
