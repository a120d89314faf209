"""A monkey in two tabs presses whatever is there. Nothing may crash, and no result may change."""

from random import Random

import pytest

from spider.deal_ids import DealId
from spider.partial import as_seen
from spider.play.backup import write_backup
from spider.play.links import make_fragment
from spider.play.results import LEVELS
from spider.position import replay
from spider.rules import legal_moves
from tests.play.devices import DAY, WINS, Device
from tests.positions import DEAD_ENDS, SITUATIONS, build, run_of
from tests.ui.tab import Tab, nodes
from ui.board.layout import Point
from ui.board.motion import changes
from ui.state.intents import Do, OpenPractice
from ui.state.play import Prospect

KEYS = [*"duzyhhccnsst?p1590 ", "Enter", "Escape", "Home", "End"]
KEYS += [f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")]
SIZES = [(320, 380), (390, 600), (700, 300), (1440, 760)]
TABLES = [case["position"] for case in (*DEAD_ENDS, *SITUATIONS)]
ALL_FACE_UP = build(run_of("S", 13, 8), "4S 3S", run_of("S", 7, 5), "2S", "AS", *"-----")
DEALS = [*WINS, DealId(1, 5000)]


class CheckedTab(Tab):
    """Also moves cards from cell to cell as the browser's board does, and checks where they end."""

    scene = None
    pressed = False

    def draw(self):
        before = self.scene
        super().draw()
        cells = self.cells if before else {}
        placements, departures = changes(before, self.scene)
        for gone in (*placements, *departures):
            if gone.was:
                del cells[gone.was]
        self.cells = cells | {placement.cell: placement.view for placement in placements}
        assert self.cells == {
            (column, row): view
            for column, views in enumerate(self.scene.columns)
            for row, view in enumerate(views.cards)
        }


class Monkey:
    def __init__(self, seed):
        self.random, self.device = Random(seed), Device(seed=seed)
        self.tabs = [CheckedTab(device=self.device), CheckedTab(device=self.device)]
        self.wins = set()
        habits = {
            self.button: 30,
            self.key: 16,
            self.pointer: 12,
            self.move: 8,
            self.wait: 10,
            self.work: 10,
            self.hear_other_tab: 3,
            self.link: 3,
            self.nearly_win: 2,
            self.interrupt_finish: 1,
            self.field: 2,
            self.switch_tabs: 1,
            self.reload: 1,
            self.mishap: 2,
        }
        self.habits, self.weights = list(habits), list(habits.values())

    def act(self):
        (habit,) = self.random.choices(self.habits, self.weights)
        habit(self.tabs[0])
        self.tabs[0].draw()
        ledger = self.tabs[0].session.ledger
        ledger.refresh()
        wins = {result for level in LEVELS for result in ledger.results(level) if result.won}
        assert wins >= self.wins
        self.wins = wins

    def button(self, tab):
        tab.send(Do.CANCEL_POINTER)
        self.random.choice(tab.buttons())[1]()

    def key(self, tab):
        tab.keys(self.random.choice(KEYS))

    def pointer(self, tab):
        layout, random = tab.layout, self.random
        if tab.screen:
            return
        point = Point(random.uniform(0, layout.width), random.uniform(0, layout.height / 2))
        if tab.pressed:
            tab.slide(point)
        else:
            tab.down(point, finger=random.random() < 0.5)
        tab.wait(random.choice((0, 0, 0.5)))
        tab.pressed = random.random() < 0.2
        if not tab.pressed:
            tab.up(point)

    def move(self, tab):
        if not (tab.screen or tab.panel) and (moves := [*legal_moves(tab.table)]):
            tab.play([self.random.choice(moves)])

    def wait(self, tab):
        tab.wait(self.random.choice((0.07, 0.07, 0.4, 1, 3)))

    def work(self, tab):
        if tab.host.workers and not tab.host.workers[-1].stopped:
            tab.host.workers[-1].runner.run_slice()

    def hear_other_tab(self, tab):
        tab.app.play.catch_up()

    def link(self, tab):
        deal = self.random.choice(DEALS)
        line = WINS.get(deal, ())[: self.random.randrange(150)]
        links = [make_fragment(deal), make_fragment(deal, line), "#daily", "#deal=nonsense"]
        links += [make_fragment(self.random.choice(TABLES))]
        links += [make_fragment(replay(deal.opening(), line))]
        tab.follow(self.random.choice(links))

    def nearly_win(self, tab):
        self.hear_other_tab(tab)  # or the line might be for a game that has gone
        if (line := WINS.get(tab.game.deal_id)) and not tab.panel:
            tab.session.restart()
            tab.draw()
            if not tab.game.line and tab.game.history.opening == tab.game.deal_id.opening():
                tab.session.play(line[: len(line) - self.random.randrange(12)])

    def interrupt_finish(self, tab):
        tab.send(OpenPractice(ALL_FACE_UP))
        tab.work(until=lambda: tab.app.play.prospect is Prospect.CAN_FINISH)
        tab.keys("h", self.random.choice("1234"), self.random.choice("sstun?"))
        tab.wait(0.3)

    def field(self, tab):
        shown = tab.page.dialog if tab.screen else tab.page.bottom
        if fields := [node for node in nodes(shown) if node.on_input]:
            field = self.random.choice(fields)
            kind = field.attributes.get("type")
            if kind == "range":
                field.on_input(str(self.random.randint(0, int(field.attributes["max"]))))
            else:
                field.on_input(self.random.choice(("", "on", "7", "1s-2", "#deal=1s-3&line=6-1")))

    def switch_tabs(self, tab):
        tab.app.set_visible(False)
        tab.draw()
        self.tabs.reverse()
        self.tabs[0].app.set_visible(True)

    def reload(self, tab):
        tab.app.set_visible(False)
        self.tabs[0] = CheckedTab(device=self.device, fragment=tab.host.fragment)
        self.tabs[0].host.file = write_backup(self.tabs[1].session).encode()

    def mishap(self, tab):
        random = self.random
        setting = random.choice(("live_coach", "move_in_steps", "card_counter"))
        mishaps = [
            lambda: tab.app.resize(*random.choice(SIZES)),
            lambda: self.device.shift_clock(random.choice((DAY, DAY, -DAY))),
            lambda: tab.host.workers and tab.host.workers[-1].fail(),
            lambda: tab.session.change_settings(**{setting: random.random() < 0.7}),
            lambda: tab.session.change_settings(tap_mode=random.choice(("one-tap", "select"))),
            lambda: tab.session.change_settings(hint_style=random.choice(("hint", "plan"))),
        ]
        random.choice(mishaps)()


@pytest.mark.parametrize("seed", range(6))
def test_no_order_of_events_crashes_the_page_or_loses_a_win(seed):
    monkey = Monkey(seed)
    for _ in range(400):
        monkey.act()


class Follower(Monkey):
    """It follows games in another app, and answers with any card."""

    def __init__(self, seed):
        super().__init__(seed)
        self.habits += [self.answer, self.move, self.link]
        self.weights += [40, 25, 3]
        self.link(self.tabs[0])

    def link(self, tab):
        deal = self.random.choice([*WINS])
        table = replay(deal.opening(), WINS[deal][: self.random.randrange(len(WINS[deal]))]).table
        tab.follow(self.random.choice([make_fragment(as_seen(table))] * 4 + ["#solver"]))

    def answer(self, tab):
        shown = tab.page.dialog if tab.screen else tab.page.bottom
        if keys := [node for node in nodes(shown) if "data-pick" in node.attributes]:
            self.random.choice(keys).on_click()

    def reload(self, tab):
        super().reload(tab)
        assert not self.tabs[0].session.notices


@pytest.mark.parametrize("seed", range(2))
def test_no_order_of_events_crashes_a_followed_game_or_spoils_its_save(seed):
    monkey = Follower(seed)
    for _ in range(400):
        monkey.act()
