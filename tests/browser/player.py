"""A player at the page, and the `visit` fixture that makes one."""

import re
import time

import pytest
from playwright.sync_api import expect

from spider.deal_ids import parse_deal_id
from spider.moves import parse_line
from spider.play.bank import Bank, find_line, index_json
from spider.play.links import make_fragment
from spider.tools.assets import ROOT
from spider.tools.bench.browser import wait_until_complete
from spider.tools.bench.driver import Driver
from tests.play.devices import Device

PHONE = {"viewport": {"width": 390, "height": 758}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
IN_BURSTS = ("Undo", "Redo", "Hint", "Next move", "Previous move")
BANK = Bank.from_json(index_json(ROOT / "deals"))

expect.set_options(timeout=60_000)


def stored_line(deal):
    return find_line((ROOT / "deals" / f"{BANK.name_of(deal)}.txt").read_text("utf-8"), deal)


def seen(table):
    """A table as the page hooks give it."""
    return [["down"] * column.down + list(map(str, column.up)) for column in table.columns]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def saved_game(player):
    stored = player.page.evaluate("({ ...localStorage })")
    return (
        Device({key.rpartition("/:")[2]: text for key, text in stored.items()}, bank=BANK)
        .tab()
        .game
    )


def fragment_of(start):
    return start if isinstance(start, str) else make_fragment(start)


class Player(Driver):
    time_stopped = False

    @property
    def state(self):
        return self.page.get_attribute("html", "data-state")

    @property
    def status(self):
        return self.page.locator("[role=status]")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def deal(self):
        return parse_deal_id(self.page.url.partition("#deal=")[2])

    def figure(self, name):
        return int(self.page.text_content(f"#{name}"))

    def button(self, name, within=None):
        """The button whose name starts like this: in the dialog, if one is open."""
        within = within or (self.dialog if self.dialog.count() else self.page)
        return within.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def press(self, *names):
        """Press buttons one after another: `press("More", "Settings")`."""
        for name, before in zip(names, (None, *names), strict=False):
            button = self.button(name).first
            button.click() if name == before and name in IN_BURSTS else self.click_on(button)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def play(self, line):
        super().play(parse_line(line) if isinstance(line, str) else line)

    def switch(self, name):
        """Flip a switch in the settings."""
        self.press("More", "Settings")
        self.click_on(self.dialog.get_by_role("checkbox", name=name))
        self.keys("Escape")

    def follow(self, start):
        """Follow a link to a fragment, deal id or position, without loading the page again."""
        self.page.evaluate(
            """fragment => new Promise(done => {
                if (location.hash === fragment) return done();
                addEventListener("hashchange", () => done(), { once: true });
                location.hash = fragment;
            })""",
            fragment_of(start),
        )

    def stop_time(self):
        """From now on, the page's time passes only by `wait`."""
        self.time_stopped = True
        self.page.clock.install()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)

    def wait(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def _let_pass(self, seconds, since):
        self.wait(seconds) if self.time_stopped else super()._let_pass(seconds, since)

    def double_tap(self, spot, finger=True):
        """Each event has its time stamp, so that a slow machine does not part the two taps."""
        self._let_pass(0.31, time.monotonic())
        began, (x, y) = time.time() - 0.001, spot
        for number, (delay, down) in enumerate(((0, 1), (0.03, 0), (0.1, 1), (0.13, 0))):
            event = {"timestamp": began + delay}
            if finger:
                event["type"] = "touchStart" if down else "touchEnd"
                event["touchPoints"] = [{"x": x, "y": y}] * down
            else:
                event["type"] = "mousePressed" if down else "mouseReleased"
                event |= {"x": x, "y": y, "button": "left", "clickCount": 1 + number // 2}
            self.devtools.send(f"Input.dispatch{'Touch' if finger else 'Mouse'}Event", event)
        self._let_pass(0.45, time.monotonic())

    def marked(self, look):
        cards = self.page.locator(f"#board [data-card].{look}")
        return cards.evaluate_all("cards => cards.map(card => card.dataset.card).sort()")

    def reload(self):
        self.page.reload()
        wait_until_complete(self.page)

    def wait_for(self, state):
        expect(self.page.locator("html")).to_have_attribute("data-state", state)

    def shows(self, position):
        assert self.columns() == seen(position.table)


@pytest.fixture
def visit(new_context, site_url):
    """Opens a fragment, deal id or position: in `context`, or in a new one with these options."""

    def open_page(start="", *, context=None, url=site_url, **options):
        context = context or new_context(**{**DESKTOP, "reduced_motion": "reduce", **options})
        page = context.new_page()
        page.goto(url + fragment_of(start))
        wait_until_complete(page)
        return Player(page)

    return open_page
