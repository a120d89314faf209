"""Which game a deal, a date or a table leads to: one that waits, or else a new one."""

import datetime
from collections.abc import Callable
from dataclasses import replace

from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.moves import Line
from spider.partial import AnyPosition, PartialPosition, tells_all_of
from spider.play.bank import Bank, is_reserved
from spider.play.daily import daily_deal
from spider.play.foreknowledge import Foreknowledge, Learned, same_cards
from spider.play.game import TAGS, Game, Mode
from spider.play.history import History
from spider.play.ledger import Ledger
from spider.play.merging import as_practice
from spider.play.slots import Slots, daily_slot, free_slot
from spider.position import Position
from spider.text import _


class GameFinder:
    """It puts nothing on the table."""

    def __init__(
        self,
        slots: Slots,
        ledger: Ledger,
        foreknowledge: Foreknowledge,
        bank: Bank,
        entropy: Callable[[], int],
    ) -> None:
        self._slots, self._ledger, self._foreknowledge = slots, ledger, foreknowledge
        self._bank, self._entropy = bank, entropy

    def new_free_game(self, deal_id: DealId, deal_on_empty: bool) -> Game:
        return self._new(Game(History(_opening(deal_id, deal_on_empty)), Mode.FREE, deal_id))

    def new_practice(
        self,
        deal: DealId | AnyPosition,
        deal_on_empty: bool = False,
        line: Line = (),
        date: datetime.date | None = None,
    ) -> Game:
        opening = _opening(deal, deal_on_empty)
        told = opening if isinstance(opening, PartialPosition) else None
        lines: list[Line] = [(move,) for move in line]
        history = History.of(told.settled() if told else opening, lines, len(line))
        if history.position.won:
            raise BadInput(_("This table has no cards left to play."))
        deal_id = deal if isinstance(deal, DealId) else None
        game = self._new(Game(history, Mode.PRACTICE, deal_id, date, told=told))
        return as_practice(game, self._slots.practice_games())

    def free_game_under_way(self, suits: int) -> Game | None:
        game = self._slots.load(free_slot(suits))
        return game if game and game.under_way else None

    def for_today(self, today: datetime.date) -> Game:
        self._slots.drop_unbegun_dailies_before(today)
        if game := self._slots.load(daily_slot(today)):
            return self._charged_for_practice(game)
        deal_id = daily_deal(self._bank, today)
        game = self._new(Game(History(deal_id.opening()), Mode.DAILY, deal_id, today))
        return (
            self.for_past_day(today)
            if self._ledger.find(game)
            else self._charged_for_practice(game)
        )

    def for_past_day(self, date: datetime.date, catching_up: bool = False) -> Game:
        """Practice, unless that day's game is under way and can still be finished."""
        game = self._slots.load(daily_slot(date))
        if game and game.under_way:
            return game
        deal_id = daily_deal(self._bank, date)
        if not catching_up:
            waiting = self._waiting(deal_id, deal_id.opening())
            return waiting or self.new_practice(deal_id, date=date)
        # Practice that began part-way along a line, such as the solver's, cannot fill a day in.
        begun = [
            game
            for game in self._slots.practice_games()
            if game.under_way and game.date == date and game.opening == deal_id.opening()
            if game.catching_up or game.moves >= len(game.history.whole_line)
        ]
        latest = max(begun, key=lambda game: (game.catching_up, game.played_at), default=None)
        return replace(latest or self.new_practice(deal_id, date=date), catching_up=True)

    def for_deal(self, deal_id: DealId, deal_on_empty: bool, today: datetime.date) -> Game:
        if deal_id == daily_deal(self._bank, today):
            return self.for_today(today)
        if game := self._waiting(deal_id, _opening(deal_id, deal_on_empty)):
            return game
        if self.could_count(deal_id) and not self.free_game_under_way(deal_id.suits):
            return self.new_free_game(deal_id, deal_on_empty)
        return self.new_practice(deal_id, deal_on_empty)

    def for_table(self, opening: Position) -> Game:
        return self._waiting(None, opening) or self.new_practice(opening)

    def for_following(self, deal: PartialPosition, line: Line, on_the_table: Game) -> Game:
        """A game that began so is the same game, whatever it has been told since."""
        for game in (on_the_table, *(each for each in self._slots.games() if each.under_way)):
            has_the_line = game.history.whole_line[: len(line)] == line
            if game.told and tells_all_of(game.opening, deal) and has_the_line:
                return game
        return self.new_practice(deal, line=line)

    def could_count(self, deal_id: DealId) -> bool:
        """Whether the deal is new to the player, so that a game of it may be recorded."""
        return not (
            is_reserved(deal_id)
            or self._ledger.has_finished(deal_id)
            or self._foreknowledge.has(Learned.PRACTISED, deal_id.opening())
            or any(game.deal_id == deal_id and game.under_way for game in self._slots.games())
        )

    def _waiting(self, deal_id: DealId | None, opening: AnyPosition) -> Game | None:
        """Of several, the one that counts; then the one last played."""
        games = [
            game
            for game in self._slots.games()
            if game.under_way and game.deal_id == deal_id and game.opening == opening
        ]
        return min(games, key=lambda game: game.mode is Mode.PRACTICE, default=None)

    def _charged_for_practice(self, daily: Game) -> Game:
        """A practised deal cannot be a free game. The daily is one a day, so it costs a hint."""
        if not daily.untouched:
            return daily
        practised = self._foreknowledge.has(Learned.PRACTISED, daily.opening) or any(
            game.under_way and game.date is None and same_cards(game.opening, daily.opening)
            for game in self._slots.practice_games()
        )
        return daily.charge_hint() if practised else daily

    def _new(self, game: Game) -> Game:
        return self._foreknowledge.charge(replace(game, tag=self._entropy() % TAGS))


def _opening(deal: DealId | AnyPosition, deal_on_empty: bool) -> AnyPosition:
    opening = deal.opening() if isinstance(deal, DealId) else deal
    return opening.with_deal_on_empty() if deal_on_empty else opening
