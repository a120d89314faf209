"""One player in one tab: the only mutable object that the page talks to."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from spider.deal_ids import DealId
from spider.difficulty import Difficulty
from spider.errors import BadInput
from spider.moves import Line
from spider.partial import AnyPosition, PartialPosition
from spider.play.bank import Bank
from spider.play.catching_up import filled_days, late_days
from spider.play.clock import Clock
from spider.play.current_game import CurrentGame
from spider.play.daily import is_on_the_calendar
from spider.play.dealer import Dealer
from spider.play.finder import GameFinder
from spider.play.foreknowledge import Learned, same_cards
from spider.play.game import Game, Mode
from spider.play.merging import as_practice
from spider.play.old_slots import empty_old_slots
from spider.play.past_games import identity_of
from spider.play.records import Records, daily_records, records_of
from spider.play.results import DAILY_LEVEL, LEVELS
from spider.play.settings import SETTINGS, Settings
from spider.play.slots import free_slot, slot_of
from spider.play.storage import Store, TroubleReport
from spider.play.storage_notices import StorageNotices
from spider.position import Position
from spider.text import _, conventions

TAKE_BACK_SECONDS = 6
MOST_PRACTICE_GAMES = 20
_SETTINGS = "settings"


class Opened(Enum):
    NEW = auto()
    RESUMED = auto()
    FORFEITED = auto()  # a new game, and the old one is lost unless it is taken back
    # After each of these nothing has changed. Do as it says, and then try again.
    NOT_READY = auto()  # give the dealer the grades that it lacks, or its `wanted_fresh_deal`
    AT_STAKE = auto()  # ask whether to give up `free_game_under_way`
    NO_ROOM = auto()  # ask which practice game to `give_up`


class _Forfeit(NamedTuple):
    game: Game
    settings: Settings  # as they were
    page: str  # where the loss is recorded
    successor: int  # the tag of the game that took its place
    until: float


class Session(CurrentGame):
    """`entropy` gives a new random whole number, of 48 bits or more, at each call.

    No opener drops a game under way, unless that very game is passed as `giving_up`.
    """

    def __init__(self, store: Store, bank: Bank, clock: Clock, entropy: Callable[[], int]) -> None:
        super().__init__(store, clock, entropy)
        self.bank = bank
        self.dealer = Dealer(self.vault, self.ledger, bank, entropy)
        self.storage_notices = StorageNotices(self.vault)
        self._finder = GameFinder(self.slots, self.ledger, self.foreknowledge, bank, entropy)
        self._forfeit: _Forfeit | None = None
        self.ledger.refresh()
        self.settings = self._stored_settings()
        empty_old_slots(self.vault, self.slots)
        self.reopen()
        self._read_the_rest()

    @property
    def notices(self) -> tuple[TroubleReport, ...]:
        return self.vault.notices

    def reopen(self) -> None:
        """Go to the game last played, as the page does when it loads."""
        self._take_up(self.slots.last_game() or self._free_game(self.settings.suits))
        self.catch_up()

    def catch_up(self) -> bool:
        self.settings = self._stored_settings()
        return super().catch_up()

    @property
    def proved(self) -> bool:
        """Whether our solver has won the deal on the table."""
        return self.game.deal_id is not None and self.dealer.is_proved(self.game.deal_id)

    def change_settings(self, **changes: Any) -> None:
        changed = replace(self._stored_settings(), **changes)
        self.settings = SETTINGS.decode(SETTINGS.encode(changed))
        self.vault.write(_SETTINGS, SETTINGS, self.settings)
        self.vault.flush()

    # The games side by side

    @property
    def games_under_way(self) -> list[Game]:
        """The one last acted on comes first."""
        return [game for game in self.slots.games() if game.under_way]

    def free_game_under_way(self, suits: int) -> Game | None:
        return self._finder.free_game_under_way(suits)

    def resume(self, game: Game) -> Opened:
        """Go to a game that was listed, or to what has become of it."""
        self.save()
        latest = self.slots.load(slot_of(game)) or self.slots.settled(game)
        return self._open(latest or self._free_game(game.suits))

    def give_up(self, game: Game) -> None:
        """End a game that was listed, be it on the table or not."""
        self.save()
        latest = self.slots.load(slot_of(game))
        if latest and latest.tag == game.tag:
            self.slots.save(latest.give_up())
            self.catch_up()

    def new_game(
        self,
        suits: int | None = None,
        deal_on_empty: bool | None = None,
        giving_up: Game | None = None,
        difficulty: Difficulty | None = None,
    ) -> Opened:
        """A free game of a deal not met before. What is not chosen is as it was last time."""
        self.save()
        suits = suits or self.settings.suits
        house_rule = self.settings.deal_on_empty if deal_on_empty is None else deal_on_empty
        if self._is_at_stake(suits, giving_up):
            return Opened.AT_STAKE
        difficulty = difficulty or self.settings.difficulty
        deal_id = self.dealer.next_deal(suits, difficulty)
        if deal_id is None:
            return Opened.NOT_READY
        opened = self._begin_free_game(self._finder.new_free_game(deal_id, house_rule))
        self.change_settings(suits=suits, deal_on_empty=house_rule, difficulty=difficulty)
        return opened

    def open_deal(self, deal_id: DealId, deal_on_empty: bool = False) -> Opened:
        """Open an id or a link: the game that has it already, the daily, free play or practice."""
        self.save()
        if (deal_id, deal_on_empty) == (self.game.deal_id, self.game.deal_on_empty):
            return self._open(self.game)
        game = self._finder.for_deal(deal_id, deal_on_empty, self.today)
        if game.mode is Mode.FREE and game.untouched:
            return self._begin_free_game(game)
        return self._open(game)

    def open_table(self, opening: Position) -> Opened:
        """Open a pasted table, or resume it. One with no cards is `BadInput`."""
        self.save()
        on_the_table = self.game.deal == opening
        return self._open(self.game if on_the_table else self._finder.for_table(opening))

    def follow_along(self, deal: PartialPosition, line: Line = ()) -> Opened:
        """Open a table with unknown cards, or resume it."""
        self.save()
        return self._open(self._finder.for_following(deal, line, self.game))

    def open_practice(
        self, deal: AnyPosition | DealId, line: Line = (), deal_on_empty: bool = False
    ) -> Opened:
        """A new practice game, with the line already played. Raises `IllegalMove`, `BadInput`."""
        self.save()
        still_counts = self.game.mode is Mode.DAILY and not self.game.outcome
        date = self.game.date if deal == self.game.deal_id and not still_counts else None
        return self._open(self._finder.new_practice(deal, deal_on_empty, line, date))

    def open_daily(self) -> Opened:
        self.save()
        return self._open(self._finder.for_today(self.today))

    def open_past_daily(self, date: datetime.date) -> Opened:
        """That day's game if it can still be finished, and otherwise catching up or practice."""
        self.save()
        finished = any(row.deal == date.toordinal() for row in self.ledger.results(DAILY_LEVEL))
        if not (is_on_the_calendar(date, self.today) or finished or date in self.unfinished_days):
            raise BadInput(_("There is no daily for {date}.", date=conventions().date(date)))
        return self._open(self._finder.for_past_day(date, self.can_catch_up(date)))

    def can_catch_up(self, date: datetime.date) -> bool:
        """Whether a late win would fill the day in."""
        past = date < self.today and is_on_the_calendar(date, self.today)
        return past and date not in self.filled_days

    @property
    def can_make_it_count(self) -> bool:
        """Whether the game is practice only because a free game was in its way."""
        game = self.game
        unbegun = game.mode is Mode.PRACTICE and game.untouched and not game.history.entries
        return unbegun and game.deal_id is not None and self._finder.could_count(game.deal_id)

    def make_it_count(self, giving_up: Game | None = None) -> Opened:
        """Turn the practice on the table into its suit count's free game."""
        if self.save() or not self.can_make_it_count or self.game.deal_id is None:
            return Opened.RESUMED
        if self._is_at_stake(self.game.suits, giving_up):
            return Opened.AT_STAKE
        game = self._finder.new_free_game(self.game.deal_id, self.game.deal_on_empty)
        self.slots.drop_idle_practice()
        return self._begin_free_game(game)

    @property
    def can_take_back(self) -> bool:
        forfeit = self._forfeit
        if forfeit is None or self.clock.monotonic() > forfeit.until:
            return False
        successor = self.slots.load(slot_of(forfeit.game))
        return bool(successor and successor.tag == forfeit.successor and not successor.outcome)

    def take_back(self) -> bool:
        """Withdraw the loss of the game just left, and return to it."""
        self.save()
        forfeit = self._forfeit if self.can_take_back else None
        self._forfeit = None
        if forfeit is None or not self.ledger.withdraw(forfeit.page):
            return False
        self.archive.forget(identity_of(forfeit.game))
        if successor := self.free_game_under_way(forfeit.game.suits):
            self.slots.save(as_practice(successor, self.slots.games()))
        self._take_up(forfeit.game)
        chosen = forfeit.settings
        self.change_settings(
            suits=chosen.suits, deal_on_empty=chosen.deal_on_empty, difficulty=chosen.difficulty
        )
        return True

    def is_in_play(self, opening: AnyPosition) -> bool:
        """Whether a game of these cards can still be played on."""
        others = self._others_of(opening)  # practice that was left unbegun is never resumed
        games = [self.game, *(game for game in others if game.moves or game.mode != Mode.PRACTICE)]
        if self._forfeit and self.can_take_back:
            games.append(self._forfeit.game)
        return any(not game.outcome and same_cards(opening, game.opening) for game in games)

    def charge_hint(self) -> bool:
        """A hint in practice is also one in the game of those cards that counts."""
        charged = super().charge_hint()
        if charged and self.game.mode is Mode.PRACTICE:
            for game in self._others_of(self.game.opening):
                if game.mode is not Mode.PRACTICE:
                    self.slots.save(game.charge_hint())
            self.vault.flush()
        return charged

    def charge_coach_on(self, opening: Position) -> None:
        """The coach has looked into a deal. That counts in every game of it, later ones too."""
        self.save()  # or the charge would be refused, as an action on a game that has moved on
        on_the_table = same_cards(opening, self.game.opening)
        if on_the_table:
            self.charge_coach()
        # A deal gets only one game that counts, and this one carries the charge itself.
        if not on_the_table or self.game.mode is Mode.PRACTICE:
            self.foreknowledge.add(Learned.COACHED, opening)
        for game in self._others_of(opening):
            self.slots.save(game.charge_coach())
        if (forfeit := self._forfeit) and same_cards(opening, forfeit.game.opening):
            self._forfeit = forfeit._replace(game=forfeit.game.charge_coach())
        self.vault.flush()

    # Records

    def records(self, level: int) -> Records:
        """For `DAILY_LEVEL` or a suit count."""
        results = self.ledger.counted(level)
        if level != DAILY_LEVEL:
            return records_of(results)
        return daily_records(results, self.clock.now(), self.unfinished_days)

    def reset_records(self, level: int) -> None:
        """Its deals and days stay finished, so that none is dealt or counted again."""
        self.ledger.reset(level)
        self.vault.flush()

    @property
    def daily_is_done(self) -> bool:
        """Whether today's daily has a result."""
        today = self.today.toordinal()
        return any(result.deal == today for result in reversed(self.ledger.results(DAILY_LEVEL)))

    @property
    def filled_days(self) -> frozenset[datetime.date]:
        return filled_days(self.vault, self.ledger)

    @property
    def unfinished_days(self) -> list[datetime.date]:
        """The dates whose daily is under way."""
        return [game.date for game in self.slots.dailies() if game.under_way and game.date]

    def _others_of(self, opening: AnyPosition) -> list[Game]:
        """The games of these cards that are not on the table."""
        alike = (game for game in self.slots.games() if same_cards(opening, game.opening))
        return [game for game in alike if slot_of(game) != slot_of(self.game)]

    def _stored_settings(self) -> Settings:
        return self.vault.read(_SETTINGS, SETTINGS) or Settings()

    def _read_the_rest(self) -> None:
        """So that the player hears at once of anything that is damaged."""
        self.slots.games()
        self.dealer.check()
        self.foreknowledge.check()
        late_days(self.vault)
        for level in LEVELS:
            self.ledger.reset_at(level)

    def _successor(self) -> Game:
        if self.game.mode is Mode.DAILY:
            return self._finder.for_today(self.today)
        return self._free_game(self.game.suits)

    def _free_game(self, suits: int) -> Game:
        """The free slot's game, or else a new one: unproved only if there is no other to show."""
        if game := self.slots.load(free_slot(suits)):
            return game
        dealer = self.dealer
        deal_id = dealer.next_deal(suits, self.settings.difficulty) or dealer.next_deal(suits)
        deal_id = deal_id or dealer.candidate(suits)
        dealer.meet(deal_id)
        return self._finder.new_free_game(deal_id, self.settings.deal_on_empty)

    def _open(self, game: Game) -> Opened:
        resumed = not game.untouched or game.tag == self.game.tag
        resumed |= game.under_way and self.slots.stored(slot_of(game)) is not None
        if game.mode is Mode.PRACTICE and not resumed:
            if sum(each.under_way for each in self.slots.practice_games()) >= MOST_PRACTICE_GAMES:
                return Opened.NO_ROOM
            self.slots.drop_idle_practice()
            if game.deal_id and game.date is None:
                self.dealer.meet(game.deal_id)
        self._take_up(game)
        return Opened.RESUMED if resumed else Opened.NEW

    def _is_at_stake(self, suits: int, giving_up: Game | None) -> bool:
        old = self.free_game_under_way(suits)
        return old is not None and (giving_up is None or giving_up.tag != old.tag)

    def _begin_free_game(self, game: Game) -> Opened:
        assert game.deal_id is not None
        old, forfeit = self.free_game_under_way(game.suits), self._forfeit
        page = self.slots.record(old.give_up()) if old else None
        if old and page:
            until = self.clock.monotonic() + TAKE_BACK_SECONDS
            self._forfeit = _Forfeit(old, self.settings, page, game.tag, until)
        elif forfeit and self.can_take_back and forfeit.game.suits == game.suits:
            self._forfeit = forfeit._replace(successor=game.tag)  # an unplayed deal is passed over
        self.dealer.meet(game.deal_id)
        self._take_up(game)
        return Opened.FORFEITED if page else Opened.NEW
