"""The app without a browser: timers run on a pretend clock, and the worker when it is told to."""

import time
from functools import partial
from itertools import count

from spider.deal_ids import DealId
from spider.moves import parse_line
from spider.text import Language, use_language
from spider.tools.assets import ROOT
from tests.play.devices import SAMPLES, Device
from ui.app import App
from ui.board.folding import fan
from ui.board.layout import Point
from ui.kit.markup import Node
from ui.page import board, page
from ui.state.intents import Arrived, Do
from ui.state.presses import Pressed, Presses
from ui.state.raw_input import Key, KeyPressed, PointerDown, PointerMove, PointerUp
from ui.worker.runner import Runner


class PretendWorker:
    def __init__(self, on_message, on_failure):
        self.runner = Runner(on_message, time.process_time)
        self.fail, self.orders = on_failure, []
        self.stopped = False

    def post(self, message):
        self.orders.append(message)
        self.runner.receive(message)

    def stop(self):
        self.stopped = True


class PretendLanguages:
    """English alone, until a test offers more."""

    def __init__(self):
        self.names, self.offered = {"en-GB": "English"}, {"en-GB": Language()}
        self.preferred = self.current = "en-GB"

    def load(self, tag, done):
        done(tag in self.offered)

    def use(self, tag):
        self.current = tag
        use_language(self.offered[tag])


class PretendHost:
    address = "https://example.org/spider/"
    prefers_dark = False
    reduced_motion = False
    storage = "kept"
    features_withheld = False

    def __init__(self, device):
        self.now = device.monotonic
        self.languages = PretendLanguages()
        self.timers, self._numbers = {}, count()
        self.entries, self.entry = [["", ""]], 0  # the history: each entry's fragment and note
        self.steps_asked = 0
        self.unlocks = 0
        self.features_asked = []
        self.workers, self.sounds, self.vibrations, self.downloads, self.shared = [], [], [], [], []
        self.file = b""  # what the player will choose
        self.kept_storage = self.updated = False

    def later(self, seconds, callback):
        number = next(self._numbers)
        self.timers[number] = (self.now() + seconds, callback)
        return lambda: self.timers.pop(number, None)

    @property
    def fragment(self):
        return self.entries[self.entry][0]

    @property
    def entry_note(self):
        return self.entries[self.entry][1]

    def set_fragment(self, fragment):
        self.entries[self.entry][0] = fragment

    def note_entry(self, note):
        self.entries[self.entry][1] = note

    def add_entry(self, note):
        self.entries[self.entry + 1 :] = [[self.fragment, note]]
        self.entry += 1

    def go(self, steps):
        self.steps_asked += steps

    def fetch(self, asset, done):
        name = "grades.txt" if asset.startswith("deals/grades/") else "wins.txt"
        done((ROOT / asset if "puzzles" in asset else SAMPLES / name).read_text(encoding="utf-8"))

    def fetch_features(self, done):
        if self.features_withheld:
            self.features_asked.append(done)
        else:
            done(True)

    def choose_file(self, limit, done):
        done(self.file[: limit + 1])

    def download(self, filename, text):
        self.downloads.append((filename, text))

    def copy(self, text, done):
        self.shared.append(text)
        done("copied")

    share = copy

    def keep_storage(self):
        self.kept_storage = True

    def start_worker(self, on_message, on_failure):
        self.workers.append(PretendWorker(on_message, on_failure))
        return self.workers[-1]

    def apply_update(self):
        self.updated = True

    def unlock_sound(self):
        self.unlocks += 1

    def play(self, sound):
        self.sounds.append(sound)

    def vibrate(self, sound):
        self.vibrations.append(sound)


def nodes(node):
    yield node
    for child in node.children:
        if isinstance(child, Node):
            yield from nodes(child)


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node.children))


class Tab:
    """The page in one browser tab, as a player uses it. Columns count from 1, as on the page."""

    def __init__(
        self, start=None, device=None, size=(390, 600), fragment="", reloaded=None, **settings
    ):
        self.device = device or Device()
        self.host, self.session = PretendHost(self.device), self.device.tab()
        if reloaded:
            self.host.entries, self.host.entry = reloaded.host.entries, reloaded.host.entry
            fragment = self.host.fragment
        if settings:
            self.session.change_settings(**settings)
        if start is not None:
            (self.session.open_deal if isinstance(start, DealId) else self.session.open_table)(
                start
            )
        self.presses = Presses()
        self.app = App(self.host, self.session)
        self.app.resize(*size)
        self.app.start(fragment)
        self.app.intents.send(Do.FETCH_FEATURES)
        self.draw()

    def draw(self):
        self.app.settle()
        while steps := self.host.steps_asked:
            self.host.steps_asked = 0
            self._traverse(steps)
            self.app.settle()
        self.page = page(self.app)
        self.scene, self.overlay = board(self.app)

    def go(self, steps):
        """Back or Forward, within the site."""
        self._traverse(steps)
        self.draw()

    def _traverse(self, steps):
        self.host.entry += steps
        assert 0 <= self.host.entry < len(self.host.entries), "that leaves the site"
        self.app.intents.send(Arrived(self.host.fragment))

    @property
    def game(self):
        return self.session.game

    @property
    def table(self):
        return self.app.play.table

    @property
    def screen(self):
        return self.app.cover.screen

    @property
    def panel(self):
        return self.app.cover.panel

    @property
    def layout(self):
        return self.app.display.layout

    @property
    def line(self):
        return " ".join(map(str, self.game.line))

    @property
    def status(self):
        return text_of(
            next(n for n in nodes(self.page.bottom) if n.attributes.get("id") == "status")
        )

    def marks(self, look):
        return {(m.column + 1, m.count) for m in self.scene.stage.marks if m.look == look}

    def buttons(self):
        """Each button's name and handler: in the dialog, if one is open."""
        found = nodes(self.page.dialog if self.screen else self.page.bottom)
        return [
            (n.attributes.get("aria-label") or text_of(n), n.on_click) for n in found if n.on_click
        ]

    def has(self, name):
        return any(label.startswith(name) for label, _ in self.buttons())

    def press(self, *names):
        for name in names:
            assert self.has(name), f"no {name} among {[label for label, _ in self.buttons()]}"
            next(act for label, act in self.buttons() if label.startswith(name))()
            self.draw()

    def switch(self, name):
        label = next(
            n for n in nodes(self.page.dialog) if n.tag == "label" and text_of(n).startswith(name)
        )
        box = next(n for n in nodes(label) if n.on_input)
        box.on_input("" if "checked" in box.attributes else "on")
        self.draw()

    def keys(self, *names, on_board=True, **modifiers):
        """Whether the page took the last of them for itself."""
        for name in names:
            claims = []
            self.send(KeyPressed(Key(name, **modifiers), on_board, partial(claims.append, name)))
        return bool(claims)

    def send(self, intent):
        self.app.intents.send(intent)
        self.draw()

    def down(self, point, pointer=1, finger=False):
        now = self.host.now()
        pressed = self.presses.down(pointer, point, now, "board")
        if pressed is not Pressed.IN_VAIN:
            self.send(PointerDown(pointer, point, now, finger, pressed is Pressed.AGAIN))

    def slide(self, point, pointer=1):
        self.send(PointerMove(pointer, point))

    def up(self, point, pointer=1):
        self.presses.up(pointer, point, self.host.now())
        self.send(PointerUp(pointer, point, self.host.now()))

    def spot(self, column, count=1):
        layout = self.layout
        tops = fan(self.table.columns[column - 1], layout).tops or (layout.top,)
        return Point(layout.left(column - 1) + layout.card_width / 2, tops[-count] + 2)

    def tap(self, column, count=1, after=0.4):
        self.tap_at(self.spot(column, count), after)

    def tap_at(self, point, after=0.4):
        self.wait(after)
        self.down(point)
        self.up(point)

    def drag(self, start, end, finger=False, release=True):
        self.down(start, finger=finger)
        self.slide(end)
        if release:
            self.up(end)

    def play(self, line):
        for move in parse_line(line) if isinstance(line, str) else line:
            if str(move) == "D":
                self.press("Deal")
            else:
                self.drag(self.spot(move.source + 1, move.count), self.spot(move.target + 1))

    def follow(self, fragment):
        self.host.add_entry("")
        self.host.set_fragment(fragment)
        self.send(Arrived(fragment))

    def wait(self, seconds):
        end, timers = self.host.now() + seconds, self.host.timers
        while due := sorted((at, number) for number, (at, _) in timers.items() if at <= end):
            self.device.wait(max(0, due[0][0] - self.host.now()))
            timers.pop(due[0][1])[1]()
            self.draw()
        self.device.wait(max(0, end - self.host.now()))

    def work(self, until=lambda: False):
        """Let the worker run until it is idle, or until the condition holds."""
        while self.host.workers and self.host.workers[-1].runner.busy and not until():
            self.host.workers[-1].runner.run_slice()
            self.draw()
