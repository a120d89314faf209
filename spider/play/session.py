"""One player in one tab: the only mutable object that the page talks to."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from spider.deal_ids import DealId
from spider.moves import Line, parse_line
from spider.play.bank import Bank, is_reserved
from spider.play.clock import Clock
from spider.play.current_game import CurrentGame
from spider.play.daily import daily_deal
from spider.play.dealer import Dealer
from spider.play.game import Game, Mode, Outcome
from spider.play.history import History
from spider.play.records import Records, daily_records, records_of
from spider.play.results import DAILY_LEVEL
from spider.play.saves import TAGS
from spider.play.settings import SETTINGS, Settings
from spider.play.slots import FREE, PRACTICE, daily_slot, slot_of
from spider.play.storage import Notice, Store
from spider.play.storage_notices import StorageNotices
from spider.position import Position

TAKE_BACK_SECONDS = 6
_SETTINGS = "settings"


class Opened(Enum):
    NEW = auto()
    RESUMED = auto()
    FORFEITED = auto()  # a new game, and the old one is lost unless it is taken back
    NOT_READY = auto()  # nothing changed: prove `wanted_fresh_deal`, then ask again


class _Forfeit(NamedTuple):
    game: Game
    suits: int  # the setting at the time
    page: str  # where the loss is recorded
    successor: int  # the tag of the game that took its place
    until: float


class Session(CurrentGame):
    """`entropy` gives a new random whole number, of 48 bits or more, at each call."""

    def __init__(self, store: Store, bank: Bank, clock: Clock, entropy: Callable[[], int]) -> None:
        super().__init__(store, clock, entropy)
        self.bank = bank
        self.dealer = Dealer(self.vault, self.ledger, bank, entropy)
        self.storage_notices = StorageNotices(self.vault)
        self._forfeit: _Forfeit | None = None
        self.ledger.refresh()
        self.settings = self._stored_settings()
        self.reopen()
        # Read the rest now, so that the player hears at once of anything that is damaged.
        self.slots.games()
        self.dealer.check()

    @property
    def notices(self) -> tuple[Notice, ...]:
        return self.vault.notices

    def reopen(self) -> None:
        """Go to the game last played, as the page does when it loads."""
        self._take_up(self.slots.load(self.slots.last_played) or self._free_game())
        self.catch_up()

    def catch_up(self) -> bool:
        self.settings = self._stored_settings()
        return super().catch_up()

    def change_settings(self, **changes: Any) -> None:
        changed = replace(self._stored_settings(), **changes)
        self.settings = SETTINGS.decode(SETTINGS.encode(changed))
        self.vault.write(_SETTINGS, SETTINGS, self.settings)
        self.vault.flush()

    # Opening games

    @property
    def waiting_free_game(self) -> Game | None:
        """The free game under way, while another game is on the table."""
        game = None if self.game.mode is Mode.FREE else self.slots.load(FREE)
        return game if game and game.under_way else None

    def new_deal_forfeits(self, suits: int | None = None) -> bool:
        """Whether `new_deal` would lose a game, so that the player should be asked first."""
        self.catch_up()
        return self._free_game_at_stake() and not self._goes_back(suits)

    def open_deal_forfeits(self, deal_id: DealId) -> bool:
        self.catch_up()
        return self._free_game_at_stake() and self._other_than_new_free_game(deal_id) is None

    def new_deal(self, suits: int | None = None) -> Opened:
        """From the daily or practice, a waiting free game is resumed unless the suits differ."""
        self.save()
        opened = Opened.RESUMED
        if self._goes_back(suits):
            self._take_up(self._free_game())
        elif deal_id := self.dealer.next_deal(suits or self.settings.suits):
            opened = self._begin_free_game(deal_id)
        else:
            return Opened.NOT_READY
        if suits:
            self.change_settings(suits=suits)
        return opened

    def open_deal(self, deal_id: DealId) -> Opened:
        """Open an id or a link: the game that has it already, the daily, practice or free play."""
        self.save()
        game = self._other_than_new_free_game(deal_id)
        return self._open(game) if game else self._begin_free_game(deal_id)

    def open_free_game(self) -> Opened:
        """Go back to the free game, whatever its state."""
        self.save()
        return self._open(self._free_game())

    def open_daily(self) -> Opened:
        self.save()
        return self._open(self._daily(self.today))

    def open_past_daily(self, date: datetime.date) -> Opened:
        """Practice, unless that day's game is under way and can still be finished."""
        self.save()
        waiting = self.slots.load(daily_slot(date))
        if waiting and waiting.under_way:
            return self._open(waiting)
        return self._open(self._practice(daily_deal(self.bank, date), date))

    def open_table(self, opening: Position) -> Opened:
        """Open a pasted table, or resume it if it is the one in the practice slot."""
        self.save()
        game = self.slots.load(PRACTICE)
        if game and game.deal_id is None and game.history.opening == opening:
            return self._open(game)
        return self.open_practice(opening)

    def open_practice(self, deal: Position | DealId, line: Line = ()) -> Opened:
        """A new practice game, with the line already played. Raises `IllegalMove`."""
        self.save()
        game = self._new(deal, Mode.PRACTICE, self.game.date if deal == self.game.deal_id else None)
        history = History.of(game.history.opening, [(move,) for move in line], len(line))
        outcome = Outcome.WON if history.position.won else None
        self._take_up(replace(game, history=history, outcome=outcome))
        return Opened.NEW

    @property
    def can_take_back(self) -> bool:
        forfeit = self._forfeit
        if forfeit is None or self.clock.monotonic() > forfeit.until:
            return False
        successor = self.slots.load(FREE)
        return bool(successor and successor.tag == forfeit.successor and not successor.outcome)

    def take_back(self) -> bool:
        """Withdraw the loss of the game just left, and return to it."""
        self.save()
        forfeit = self._forfeit if self.can_take_back else None
        self._forfeit = None
        if forfeit is None or not self.ledger.withdraw(forfeit.page):
            return False
        self._take_up(forfeit.game)
        self.change_settings(suits=forfeit.suits)
        return True

    def charge_coach_on(self, opening: Position) -> None:
        """The coach has looked into a deal. That counts in every game of it, waiting ones too."""
        if opening == self.game.history.opening:
            self.charge_coach()
        games = self.slots.games()
        if opening == daily_deal(self.bank, self.today).opening():
            games.append(self._daily(self.today))
        for game in games:
            waits = game.mode is not Mode.PRACTICE and slot_of(game) != slot_of(self.game)
            if waits and not game.outcome and game.history.opening == opening:
                self.slots.save(game.charge_coach())
        self.vault.flush()

    # Records

    def records(self, level: int) -> Records:
        """For `DAILY_LEVEL` or a suit count."""
        results = self.ledger.results(level)
        if level != DAILY_LEVEL:
            return records_of(results)
        return daily_records(results, self.clock.now(), self.unfinished_days)

    @property
    def daily_is_done(self) -> bool:
        """Whether today's daily has a result."""
        today = self.today.toordinal()
        return any(result.deal == today for result in reversed(self.ledger.results(DAILY_LEVEL)))

    @property
    def unfinished_days(self) -> list[datetime.date]:
        """The dates whose daily is under way."""
        return [game.date for game in self.slots.dailies() if game.under_way and game.date]

    # Proofs

    @property
    def proved(self) -> bool:
        deal_id = self.game.deal_id
        in_bank = deal_id is not None and self.bank.name_of(deal_id) is not None
        return in_bank or deal_id in self.dealer.deals.proofs

    def proof(self, deal_id: DealId) -> Line | None:
        """The solver's line for a deal outside the bank."""
        line = self.dealer.deals.proofs.get(deal_id)
        return None if line is None else parse_line(line)

    def mark_proved(self, deal_id: DealId, line: Line) -> None:
        self.dealer.add_proof(deal_id, line, fresh=False)
        self.vault.flush()

    def wanted_fresh_deal(self, suits: int) -> DealId | None:
        """A deal to prove now, because the ones that are ready will soon run out."""
        return self.dealer.candidate(suits) if self.dealer.runs_short(suits) else None

    def add_fresh_deal(self, deal_id: DealId, line: Line) -> None:
        self.dealer.add_proof(deal_id, line, fresh=True)
        self.vault.flush()

    def _stored_settings(self) -> Settings:
        return self.vault.read(_SETTINGS, SETTINGS) or Settings()

    def _open(self, game: Game) -> Opened:
        resumed = not game.untouched or game.tag == self.game.tag
        self._take_up(game)
        return Opened.RESUMED if resumed else Opened.NEW

    def _successor(self) -> Game:
        return self._daily(self.today) if self.game.mode is Mode.DAILY else self._free_game()

    def _new(self, deal: Position | DealId, mode: Mode, date: datetime.date | None = None) -> Game:
        tag = self._entropy() % TAGS
        if isinstance(deal, DealId):
            return Game(History(deal.opening()), mode, deal, date, tag)
        return Game(History(deal), mode, None, date, tag)

    def _free_game(self) -> Game:
        """The free slot's game, or else a new one: unproved only if there is no other to show."""
        if game := self.slots.load(FREE):
            return game
        suits = self.settings.suits
        deal_id = self.dealer.next_deal(suits) or self.dealer.candidate(suits)
        self.dealer.meet(deal_id)
        return self._new(deal_id, Mode.FREE)

    def _daily(self, date: datetime.date) -> Game:
        self.slots.drop_unbegun_dailies_before(date)
        deal_id = daily_deal(self.bank, date)
        game = self.slots.load(daily_slot(date))
        if game is None:
            game = self._new(deal_id, Mode.DAILY, date)
            if self.ledger.find(game):
                return self._practice(deal_id, date)
        return game

    def _practice(self, deal_id: DealId, date: datetime.date | None = None) -> Game:
        game = self.slots.load(PRACTICE)
        if game and game.deal_id == deal_id and not game.outcome:
            return game
        return self._new(deal_id, Mode.PRACTICE, date)

    def _other_than_new_free_game(self, deal_id: DealId) -> Game | None:
        if deal_id == self.game.deal_id:
            return self.game
        if deal_id == daily_deal(self.bank, self.today):
            return self._daily(self.today)
        # A tab that shows a finished game may reload, and must not oust another tab's practice.
        practice = self.slots.load(PRACTICE)
        keep_practice = practice and practice.under_way and practice.deal_id != deal_id
        for game in (self.slots.load(FREE), *self.slots.dailies()):
            if game and game.deal_id == deal_id:
                waiting = game.mode is Mode.FREE or game.under_way
                if keep_practice if game.outcome else waiting:
                    return game
        if is_reserved(deal_id) or self.ledger.has_finished(deal_id):
            return self._practice(deal_id)
        return None

    def _free_game_at_stake(self) -> bool:
        game = self.slots.load(FREE)
        return game is not None and game.under_way

    def _goes_back(self, suits: int | None) -> bool:
        waiting = self.waiting_free_game
        return waiting is not None and suits in (None, waiting.suits)

    def _begin_free_game(self, deal_id: DealId) -> Opened:
        old, game = self.slots.load(FREE), self._new(deal_id, Mode.FREE)
        page = self.ledger.record(old.give_up()) if old and old.under_way else None
        if old and page:
            until = self.clock.monotonic() + TAKE_BACK_SECONDS
            self._forfeit = _Forfeit(old, self.settings.suits, page, game.tag, until)
        elif self._forfeit and self.can_take_back:  # passing over an unplayed deal costs nothing
            self._forfeit = self._forfeit._replace(successor=game.tag)
        self.dealer.meet(deal_id)
        self._take_up(game)
        return Opened.FORFEITED if page else Opened.NEW
