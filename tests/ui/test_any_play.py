"""Whatever is pressed, in whichever tab, no game goes unasked and no result counts twice."""

from collections import Counter
from random import Random

import pytest

from spider.deal_ids import DealId
from spider.moves import DEAL
from spider.play import session as session_module
from spider.play.backup import read_backup, write_backup
from spider.play.game import Mode
from spider.play.links import make_fragment
from spider.play.results import LEVELS, result_of
from spider.rules import legal_moves
from tests.play.devices import BANK, DAY, WINS, Device
from tests.ui.tab import Tab, text_of
from ui.state.intents import Do, OpenPractice
from ui.state.wording import game_title

ROOMY = type(BANK)({**BANK.numbers, **{f"{n}s": tuple(range(1, 60)) for n in (1, 2, 4)}})
DEALS = [*WINS, DealId(1, 5, "kpat")]
# Left to chance, a walk would seldom get to the end of these.
ERRANDS = [
    ("More", "New game", "Start", "New game"),
    ("More", "New game", "Two suits", "Start", "Resume it"),
    ("More", "End game", "End game"),
    ("More", "Your games", "End game:", "End game"),
    ("More", "Your games", "Practice"),
    ("More", "Records", "Reset these", "Reset"),
    ("Make it count", "Make it count"),
    ("Practice", "End game"),
    ("Restart", "Undo"),
    ("Take it back",),
    ("Try from here", "Deal"),
]


def is_kept(game, before, after, importing):
    """As itself, or else as a new practice copy with the same moves."""
    tags = {other.tag for other in before}
    return any(
        (other.tag == game.tag and (other.history == game.history or not importing))
        or (other.tag not in tags and other.history == game.history)
        for other in after
    )


class Walk:
    """Two tabs on one device, and another device that trades backups with it."""

    def __init__(self, seed):
        self.random, self.device = Random(seed), Device(seed=seed, bank=ROOMY)
        self.tabs = [Tab(device=self.device), Tab(device=self.device)]
        self.abroad = Tab(device=Device(seed=seed + 1000, bank=ROOMY))
        self.backups = [write_backup(self.abroad.session)]
        self.watcher = self.device.tab()  # it only reads
        self.games, self.results, self.played = [], {}, 0
        self.finished = set()  # the identity of every game that was seen to end
        self.importing = False
        self.seen = Counter()

    def step(self):
        habits = {
            self.move: 6,
            self.errand: 6,
            self.any_button: 4,
            self.key: 2,
            self.link: 3,
            self.win: 1,
            self.reload: 1,
            self.switch_tabs: 1,
            self.wait: 1,
            self.play_abroad: 1,
            self.import_backup: 1,
        }
        (habit,) = self.random.choices(list(habits), list(habits.values()))
        habit(self.tabs[0])

    def do(self, tab, action, agreed_to=""):
        """One event, after which the rules must hold. `agreed_to` is the question it answers."""
        on_the_table = tab.game
        action()
        tab.draw()
        self.watcher.ledger.refresh()
        stored = self.watcher.slots.games()
        games = [game for game in stored if game.under_way]
        gone = [game for game in self.games if not is_kept(game, self.games, games, self.importing)]
        for game in gone:
            asked = game_title(game) in agreed_to or (agreed_to and game.tag == on_the_table.tag)
            self.seen[self.why_gone(game, stored, asked)] += 1
        self.games = games
        self.check_results([game for game in gone if game.mode is not Mode.PRACTICE])

    def why_gone(self, game, stored, asked):
        if game.mode is not Mode.PRACTICE:
            self.finished.add(result_of(game).identity)
        if asked:
            return "agreed"
        if any(other.position.won and other.opening == game.opening for other in stored):
            return "won"
        copies = [other for other in stored if self.importing and other.opening == game.opening]
        if any(other.line[: len(game.line)] == game.line for other in copies):
            return "carried on"
        later_dailies = [each for each in stored if each.mode is Mode.DAILY and each.moves]
        assert game.mode is Mode.DAILY, f"{game_title(game)} went unasked"
        assert any(each.date > game.date for each in later_dailies)
        return "overtaken"

    def check_results(self, ended):
        ledger = self.watcher.ledger
        results = {row.identity: row.won for level in LEVELS for row in ledger.results(level)}
        assert results.keys() <= self.finished
        assert all(results[identity] for identity, won in self.results.items() if won)
        played = sum(self.watcher.records(level).played for level in LEVELS)
        if not self.importing:
            assert all(map(ledger.find, ended))
            assert played <= self.played + len(ended)
        assert played <= len(self.finished)
        self.results, self.played = results, played

    def press(self, tab, name):
        """A doubled press lands on whatever the first has put in its place."""
        for _ in range(self.random.choice((1, 1, 2))):
            found = [act for label, act in tab.buttons() if label.startswith(name)]
            if not found:
                return
            answers = tab.screen and tab.screen.name == "question"
            agrees = answers and name.startswith(("New game", "End game", "Make it count"))
            self.do(tab, found[0], text_of(tab.page.dialog) if agrees else "")

    def to_the_table(self, tab):
        self.do(tab, tab.app.cover.clear)

    def move(self, tab):
        self.to_the_table(tab)
        if moves := [*legal_moves(tab.table)]:
            move = self.random.choice(moves)
            self.do(tab, lambda: tab.app.play.move((move,)))

    def errand(self, tab):
        errand = self.random.choice(ERRANDS)
        if errand[0] == "More":
            self.to_the_table(tab)
        for name in errand:
            self.press(tab, name)

    def any_button(self, tab):
        name = self.random.choice(tab.buttons())[0]
        if not name.startswith(("Hint", "Import")):
            self.press(tab, name)

    def key(self, tab):
        key = self.random.choice(["n", "u", "y", "d", "Escape"])
        for _ in range(self.random.choice((1, 2))):
            self.do(tab, lambda: tab.keys(key))

    def link(self, tab):
        deal = self.random.choice(DEALS)
        links = [
            "#daily",
            make_fragment(deal),
            make_fragment(deal, deal_on_empty=True),
            make_fragment(deal.opening()),
            make_fragment(deal, WINS.get(deal, ())[:9]),
        ]
        self.do(tab, lambda: tab.follow(self.random.choice(links)))

    def win(self, tab):
        self.to_the_table(tab)
        self.do(tab, lambda: tab.send(Do.RESTART))
        line = WINS.get(tab.game.deal_id)
        if line and not tab.game.line:
            self.do(tab, lambda: tab.app.play.move(line[:1]))
            if tab.game.line == line[:1]:
                self.do(tab, lambda: tab.app.play.move(line[1:]))

    def reload(self, tab):
        self.do(tab, lambda: tab.app.set_visible(False))
        self.tabs[0] = Tab(device=self.device, fragment=tab.host.fragment)
        self.do(self.tabs[0], lambda: None)

    def switch_tabs(self, _tab):
        self.tabs.reverse()
        if self.random.random() < 0.5:  # or else it has yet to hear what the other did
            self.do(self.tabs[0], self.tabs[0].app.play.catch_up)

    def wait(self, tab):
        self.do(tab, lambda: tab.wait(self.random.choice((1, 7))))
        if self.random.random() < 0.3:
            self.device.shift_clock(DAY)

    def play_abroad(self, tab):
        abroad = self.abroad
        self.do(tab, lambda: self.backups.append(write_backup(tab.session)))
        abroad.draw()
        abroad.app.cover.clear()
        abroad.draw()
        abroad.host.file = self.backups[-1].encode()
        abroad.press("More", "Records", "Backup", "Import a backup")
        abroad.press(*["Import"] * abroad.has("Cancel"), "Close")
        session = abroad.session
        for game in session.games_under_way:
            session.resume(game)
            self.random.choice(
                [
                    session.undo,
                    session.restart,
                    session.end_game,
                    lambda: DEAL in legal_moves(abroad.table) and session.play((DEAL,)),
                    lambda: session.new_game(session.game.suits, giving_up=session.game),
                    lambda: abroad.send(OpenPractice(self.random.choice(DEALS))),
                ]
            )()
        self.finished |= {row.identity for n in LEVELS for row in session.ledger.results(n)}
        self.backups.append(write_backup(session))

    def import_backup(self, tab):
        self.to_the_table(tab)
        tab.host.file = self.random.choice(self.backups[-3:]).encode()
        self.importing = True
        self.finished |= {row.identity for row in read_backup(tab.host.file).results}
        for name in ("More", "Records", "Backup", "Import a backup"):
            self.do(tab, lambda name=name: tab.press(name))
        if tab.has("Cancel"):
            self.do(tab, lambda: tab.press("Import"))
            self.seen["import"] += 1
        self.importing = False


@pytest.mark.parametrize("seed", range(4))
def test_no_game_under_way_goes_unasked_and_no_result_counts_twice(seed, monkeypatch):
    monkeypatch.setattr(session_module, "MOST_PRACTICE_GAMES", 6)  # so that the walk gets there
    walk = Walk(seed)
    for _ in range(250):
        walk.step()
    assert walk.seen["agreed"] and walk.seen["import"] and walk.results
