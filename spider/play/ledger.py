"""Every result, stored so that tabs need no lock.

Results are kept in pages. A page is written once, under a new random name, and is never changed,
so no tab can overwrite another's. Small pages are joined by writing their union and only then
removing them. A result that ends up in two pages is still one result.

Resetting a level's records removes nothing. It notes a moment, and only later results count.
"""

from collections.abc import Callable, Iterable
from operator import attrgetter

from spider.deal_ids import DealId
from spider.play.clock import Clock, zone_minutes
from spider.play.documents import Format, whole
from spider.play.game import Game, Mode
from spider.play.results import (
    DAILY_LEVEL,
    PAGE,
    RESET,
    ROW_BYTES,
    Result,
    deals_in,
    pack,
    result_of,
    rows_of_deal,
    salvage,
    search,
    unpack,
)
from spider.play.storage import Trouble, Vault

_PREFIX = "results."
_FULL_PAGE = 1000 * ROW_BYTES
_MOST_SMALL_PAGES = 16
_SETTLED_SECONDS = 60  # a loss can be taken back only while it has a page to itself

_RESET: Format[int] = Format(
    "reset", lambda at: {"at": at}, lambda fields: whole(fields, "at", least=-1, most=1 << 40)
)


class Ledger:
    def __init__(self, vault: Vault, clock: Clock, entropy: Callable[[], int]) -> None:
        self._vault, self._clock, self._entropy = vault, clock, entropy
        self._pages: dict[str, bytes] = {}
        self._salvaged: dict[str, bytes] = {}
        self._rows = b""
        self._levels: dict[int, list[Result]] = {}

    @property
    def empty(self) -> bool:
        return not self._rows

    def refresh(self) -> None:
        """Take in what other tabs have written."""
        names = None
        # A page that went while we read was joined into one that we have yet to list.
        while names != (names := self._vault.names(_PREFIX)):
            read = {name: self._pages.get(name) or self._vault.read(name, PAGE) for name in names}
            self._pages = {name: rows for name, rows in read.items() if rows}
        for trouble, key, text in self._vault.notices:
            if trouble is Trouble.DAMAGED and key.startswith(_PREFIX) and key not in self._salvaged:
                self._salvaged[key] = salvage(text)
        rows = b"".join([*self._pages.values(), *self._salvaged.values()])
        if rows != self._rows:
            self._rows, self._levels = rows, {}

    def results(self, level: int) -> list[Result]:
        """A level's results, reset ones too: dailies by date, free games as they finished."""
        if level not in self._levels:
            latest_first = sorted(
                [result for result in unpack(self._rows) if result.level == level],
                key=attrgetter("precedence"),
                reverse=True,
            )
            # Where a game was recorded twice, its first finish overwrites the others.
            if level == DAILY_LEVEL:
                ordered = sorted({result.deal: result for result in latest_first}.values())
            else:
                firsts = {result[:3]: result for result in latest_first}
                ordered = sorted(firsts.values(), key=attrgetter("at", "deal", "tag"))
            self._levels[level] = ordered
        return self._levels[level]

    def counted(self, level: int) -> list[Result]:
        """The results that the level's records are made of."""
        since = self.reset_at(level)
        return [row for row in self.results(level) if row.at > since and not row.flags & RESET]

    def reset_at(self, level: int) -> int:
        """The moment up to which the level's results do not count."""
        at = self._vault.read(f"reset.{level}", _RESET)
        return -1 if at is None else at

    def reset(self, level: int) -> None:
        self.refresh()
        now = int(self._clock.now().timestamp())
        self.count_after(level, max([now, *(result.at for result in self.results(level))]))

    def count_after(self, level: int, at: int) -> None:
        self._vault.write(f"reset.{level}", _RESET, at)

    def find(self, game: Game) -> Result | None:
        """The result that counts for this game, if it has one."""
        if game.mode is Mode.PRACTICE:
            return None
        found = search(self._rows, result_of(game).identity)
        return min(found, key=attrgetter("precedence"), default=None)

    def has_finished(self, deal: DealId) -> bool:
        return any(search(self._rows, rows_of_deal(deal)))

    def finished_deals(self, suits: int) -> set[int]:
        """The `deal_code` of every free game finished at this suit count."""
        return deals_in(self._rows, suits)

    def record(self, game: Game) -> str | None:
        """Count a finished game, unless it is counted already. Gives the name of its page."""
        self.refresh()
        if game.mode is Mode.PRACTICE or self.find(game):
            return None
        now = self._clock.now()
        at = int(now.timestamp())
        self._join_small_pages(at)
        level = result_of(game).level
        earlier = self.results(level)
        at = max(at, self.reset_at(level) + 1)
        if level != DAILY_LEVEL and earlier:
            at = max(at, earlier[-1].at + 1)  # a clock set back must not reorder a streak
        result, name = result_of(game, at, zone_minutes(now)), self._new_name()
        self._vault.write(name, PAGE, pack([result]), precious=True)
        levels, size = self._levels, len(self._rows)
        self.refresh()
        if level != DAILY_LEVEL and len(self._rows) == size + ROW_BYTES:
            self._levels = levels | {level: [*earlier, result]}  # spares sorting them all again
        return name

    def add_if_room(self, results: Iterable[Result]) -> bool:
        stored = self._vault.write_now(self._new_name(), PAGE, pack(results))
        self.refresh()
        return stored

    def withdraw(self, name: str) -> bool:
        """Remove a page. False if it has been joined with others."""
        if not self._vault.read(name, PAGE):
            return False
        self._remove(name)
        self.refresh()
        return True

    def _new_name(self) -> str:
        taken, number = self._vault.names(_PREFIX), self._entropy() % (1 << 40)
        while (name := f"{_PREFIX}{number:010x}") in taken:
            number += 1
        return name

    def _remove(self, name: str) -> None:
        self._vault.write(name, PAGE, None)
        self._pages.pop(name, None)

    def _join_small_pages(self, now: int) -> None:
        small = {
            name: rows
            for name, rows in self._pages.items()
            if len(rows) < _FULL_PAGE and abs(next(unpack(rows)).at - now) > _SETTLED_SECONDS
        }
        if len(small) >= _MOST_SMALL_PAGES:
            union = dict.fromkeys(unpack(b"".join(small.values())))
            if self.add_if_room(union):
                for name in small:
                    self._remove(name)
