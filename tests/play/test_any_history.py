"""Whatever tabs, clocks and a failing store do, the records are those of the games played."""

import datetime
from itertools import cycle

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from spider.deal_ids import DealId
from spider.moves import DEAL
from spider.play.backup import read_backup, write_backup
from spider.play.game import Mode, Outcome
from spider.play.importing import import_backup
from spider.play.results import DAILY_LEVEL, result_of
from spider.play.session import Opened
from spider.play.storage import StoreError, StoreFull
from tests.play.devices import DAY, WINS, Device, lose

ONE_DAY = datetime.timedelta(1)
TABS = st.integers(0, 1)
ACTIONS = st.sampled_from(
    ["move", "move", "undo", "win", "end", "new", "change_mind", "daily", "win_daily", "win_daily"]
)


def run_length(outcomes):
    """How many wins the list ends with."""
    return next((n for n, won in enumerate(reversed(outcomes)) if not won), len(outcomes))


class Player(RuleBasedStateMachine):
    """Writes down each result as the page shows it, and compares that with the records."""

    @initialize(earlier_losses=st.sampled_from([0, 15]))
    def arrive(self, earlier_losses):
        self.device = Device()
        session = self.device.tab()
        self.free = {}  # by row identity, in the order of finishing: whether it was won
        self.days = {}  # by date: whether it was won
        for number in range(earlier_losses):  # enough that pages are soon joined
            session.open_deal(DealId(1, 100 + number))
            lose(session)
            self.note(session.game)
        session.new_game()
        self.tabs = [session, self.device.tab()]
        self.backup = None

    def note(self, game):
        won = game.outcome is Outcome.WON
        if game.mode is Mode.DAILY:
            assert game.date not in self.days
            self.days[game.date] = won
        elif game.mode is Mode.FREE:
            assert result_of(game).identity not in self.free
            self.free[result_of(game).identity] = won

    def take(self, tab, action):
        waiting = [game for game in tab.slots.dailies() if game.under_way]
        if not action():
            return False
        game = tab.game
        if game.mode is Mode.DAILY and game.moves == 1 and game.line and not game.undos:
            for earlier in waiting:
                if earlier.date < game.date:
                    self.note(earlier)
        if game.outcome:
            self.note(game)
        return True

    def perform(self, tab, action):
        self.device.wait(1)
        if action.endswith("daily"):
            tab.open_daily()
        if action.startswith("win"):
            tab.catch_up()
            line = WINS.get(tab.game.deal_id, ())
            tab.restart()
            if self.take(tab, lambda: tab.play(line[:1])):
                assert self.take(tab, lambda: tab.finish(line[1:]))
        elif action == "move" and tab.game.position.stock:
            self.take(tab, lambda: tab.play((DEAL,)))
        elif action == "undo":
            tab.undo()
        elif action == "end":
            self.take(tab, tab.end_game)
        elif action in ("new", "change_mind"):
            tab.catch_up()
            old = tab.free_game_under_way(1)
            forfeited = tab.new_game(giving_up=old) is Opened.FORFEITED
            if forfeited and (action == "new" or not tab.take_back()):
                self.note(old)

    @rule(tab=TABS, actions=st.lists(ACTIONS, min_size=1, max_size=4))
    def play(self, tab, actions):
        for action in actions:
            self.perform(self.tabs[tab], action)

    @rule(tab=TABS)
    def play_tomorrow(self, tab):
        self.device.wait(DAY)
        self.perform(self.tabs[tab], "win_daily")

    @rule(tab=TABS, next_tab=TABS, action=st.sampled_from(["win", "daily", "win_daily"]))
    def leave_the_daily_overnight(self, tab, next_tab, action):
        self.play(tab, ["daily", "move"])
        self.device.wait(DAY)
        self.perform(self.tabs[next_tab], action)

    @rule(tab=TABS)
    def reload(self, tab):
        self.tabs[tab] = self.device.tab()

    @rule(days=st.sampled_from([-3, -1, 0.5, 1, 2]))
    def change_the_date(self, days):
        self.device.shift_clock(days * DAY)

    @rule(tab=TABS)
    def import_the_last_backup_and_make_another(self, tab):
        if self.backup:
            assert not import_backup(self.tabs[tab], self.backup).results
        self.backup = read_backup(write_backup(self.tabs[tab]).encode())

    @rule(
        tab=TABS,
        actions=st.lists(ACTIONS, min_size=1, max_size=4),
        failures=st.lists(st.sampled_from([None, StoreFull, StoreError]), min_size=1, max_size=5),
        close=st.booleans(),
    )
    def play_while_writes_fail(self, tab, actions, failures, close):
        session, fate = self.tabs[tab], cycle(failures)
        free, days = dict(self.free), dict(self.days)

        def fail(operation):
            if operation in ("set", "remove") and (failure := next(fate)):
                raise failure

        self.device.store.before = fail
        self.play(tab, actions)
        self.device.store.before = lambda _: None
        if not close:
            session.catch_up()
            return
        session, warned = self.device.tab(), bool(session.notices)
        self.tabs[tab] = session
        if warned:
            # Only what happened since the warning may be missing, and the rest is untouched.
            kept = {row.identity: row.won for row in session.ledger.results(1)}
            dated = {
                datetime.date.fromordinal(row.deal): row.won
                for row in session.ledger.results(DAILY_LEVEL)
            }
            assert free.items() <= kept.items() and days.items() <= dated.items()
            assert dated.items() <= self.days.items()
            assert len(kept) <= len(self.free) + actions.count("change_mind")
            self.free, self.days = kept, dated

    @invariant()
    def every_game_is_counted_once_and_every_streak_is_right(self):
        session = Device(self.device.store.texts, seed=7).tab()
        session.clock.set_clock(self.device.now().replace(tzinfo=None).isoformat())
        assert not session.notices
        outcomes = list(self.free.values())
        longest = max(run_length(outcomes[:end]) for end in range(len(outcomes) + 1))
        free = session.records(1)
        assert free[:2] == (len(outcomes), sum(outcomes))
        assert (free.streak, free.longest) == (run_length(outcomes), longest)

        daily = session.records(DAILY_LEVEL)
        assert daily[:2] == (len(self.days), sum(self.days.values()))
        assert daily.longest == max(map(self.days_won_up_to, self.days), default=0)
        today = session.today
        if today >= max(self.days, default=today):
            unfinished = [game.date for game in session.slots.dailies() if game.under_way]
            day = today if today in self.days else today - ONE_DAY
            day -= ONE_DAY * (day < today and day in unfinished)
            assert daily.streak == self.days_won_up_to(day)
        else:
            assert self.days_won_up_to(max(self.days)) <= daily.streak <= daily.longest

    def days_won_up_to(self, day):
        return 1 + self.days_won_up_to(day - ONE_DAY) if self.days.get(day) else 0


TestPlayer = Player.TestCase
TestPlayer.settings = settings(max_examples=25, stateful_step_count=20)
