"""Measurements of the page at 390 px, with all 104 cards on the table and the CPU slowed."""

import math
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle, islice

from playwright.sync_api import Page

from spider.deal_ids import DealId
from spider.fair.taps import destinations
from spider.moves import DEAL
from spider.play.links import make_fragment
from spider.position import replay
from spider.tools.bench.browser import SiteHost, chromium, wait_until_complete
from spider.tools.bench.driver import Driver, Spot
from spider.tools.site.build import assemble
from spider.tools.site.runtime import load_runtime

SLOWDOWN = 4
_DEALS = 5
LATE_FRAME_MS = 33
_SHORTEST_REPORTED_MS = 16  # Event Timing keeps quiet about quicker ones

# Pyodide registers each proxy of a Python object here, until it is destroyed or collected.
_COUNT_PROXIES = """window.proxies = 0;
window.FinalizationRegistry = class extends FinalizationRegistry {
  constructor(gone) { super((held) => { proxies--; gone(held); }); }
  register(...what) { proxies++; return super.register(...what); }
  unregister(token) { const was = super.unregister(token); proxies -= was; return was; }
};"""
_WATCH_TAPS = """shortest => {
  window.taps = new Map();
  window.rendered = [];
  addEventListener("touchend", ({ timeStamp }) => {
    // A message posted in a frame's callback arrives once that frame has been rendered.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (rendered.push(performance.now() - timeStamp), port1.close());
    requestAnimationFrame(() => port2.postMessage(0));
  });
  new PerformanceObserver((list) => {
    for (const { interactionId: tap, duration } of list.getEntries())
      if (tap) taps.set(tap, Math.max(taps.get(tap) ?? 0, duration));
  }).observe({ type: "event", durationThreshold: shortest });
}"""
_WATCH_FRAMES = """() => {
  window.gaps = [];
  let last;
  const frame = (now) => {
    if (last) gaps.push(now - last);
    last = now;
    window.nextFrame = requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""
# Notes how many frames had begun once the answer to the next tap was rendered.
_WATCH_ANSWER = """() => addEventListener("touchend", () => requestAnimationFrame(() => {
  setTimeout(() => (window.answered = gaps.length + 1));
}), { once: true })"""
# The least that a page can do for a tap, to tell the machine's share of the delay from ours.
_BARE_PAGE = """<meta name="viewport" content="width=device-width">
<body style="height: 700px; touch-action: none"><b id="count">0</b><div id="box">A</div><script>
  const [counter, box] = document.querySelectorAll("[id]");
  addEventListener("pointerup", () => {
    counter.textContent++;
    box.animate({ transform: ["none", "translateX(90px)"] }, 190);
  });
</script>"""
_STOP_FRAMES = "() => (cancelAnimationFrame(nextFrame), gaps)"
# Presses keys from within the page, and returns the time that Python took over each group.
_TYPE = """async ([groups, times]) => {
  const board = document.getElementById("board"), costs = [];
  const press = (key) => board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  for (let round = 0; round < times; round++) {
    for (const group of groups) {
      group.slice(0, -1).forEach(press);
      const start = performance.now();
      press(group.at(-1));
      costs.push(performance.now() - start);
    }
    await new Promise((next) => setTimeout(next));
  }
  return costs;
}"""


class Phone(Driver):
    def __init__(self, page: Page, source: int, parents: tuple[int, ...]) -> None:
        super().__init__(page)
        self._source = source + 1
        start, one, other = (str((column + 1) % 10) for column in (source, *parents[:2]))
        # The keys that take the card to one parent, and then to and fro between the two.
        self._set_out = [start, " ", one, " "]
        self._shuttle = [[one, " ", other, " "], [other, " ", one, " "]]

    def slow_down(self, rate: int = SLOWDOWN) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def tap_delays(self, taps: int) -> dict[str, list[float]]:
        """From the lifting of the finger to the frame that shows it: a move, then Undo."""
        return self._time_taps(taps, [self.spot(self._source), self._middle("#undo")])

    def bare_tap_delays(self, taps: int) -> dict[str, list[float]]:
        """The same on a page that does next to nothing. This leaves the game."""
        self.page.goto("about:blank")
        self.page.set_content(_BARE_PAGE)
        self.slow_down()
        return self._time_taps(taps, [(100, 100)])

    def drag_frames(self, drags: int = 6, points: int = 90) -> list[float]:
        x, y = self.spot(self._source)
        self.page.evaluate(_WATCH_FRAMES)
        for _ in range(drags):
            self.touch("Start", (x, y))
            for point in range(1, points + 1):
                turn = 2 * math.pi * point / points
                across = min(380, max(10, x + 300 * math.sin(turn)))
                self.touch("Move", (across, y + 60 * (1 - math.cos(turn))))
            self.touch("End")
        return self._frames()

    def deal_frames(self, deals: int = 25) -> tuple[list[float], list[float]]:
        """Every frame from the tap on, and those after the one that answers the tap."""
        frames, in_flight = [], []
        for _ in range(deals):
            self._type([["u"]])
            self.page.wait_for_timeout(500)
            stock = self._middle("#deal")
            self.page.evaluate(_WATCH_FRAMES)
            self.page.evaluate(_WATCH_ANSWER)
            self.page.touchscreen.tap(*stock)
            self.page.wait_for_timeout(500)
            gaps = self._frames()
            frames += gaps
            in_flight += gaps[self.page.evaluate("answered") :]
        return frames, in_flight

    def growth(self, actions: int) -> dict[str, tuple[int, int]]:
        self.slow_down(1)
        round_ = [self._set_out, *self._shuttle, *([key] for key in (*"huyuuuud?", "Escape"))]
        self._type(round_, 5)
        before = self._counts()
        self._type(round_, math.ceil(actions / len(round_)))
        return {name: (before[name], after) for name, after in self._counts().items()}

    def move_costs(self, *places: int, samples: int = 20) -> Iterator[float]:
        """The median time in Python's handler, with the save, around each place in the line."""
        self.slow_down(1)
        # The warm-up is taken back, so that only the length of the game differs.
        self._type([self._set_out, ["u"]], 100)
        self._type([self._set_out])
        length = _DEALS + 1
        for place in places:
            rounds = (place - samples // 2 - length) // 2
            self.slow_down(1)
            self._type(self._shuttle, rounds)
            self.slow_down()
            yield statistics.median(self._type(self._shuttle, samples // 2))
            length += 2 * rounds + samples

    def _time_taps(self, taps: int, spots: list[Spot]) -> dict[str, list[float]]:
        self.page.evaluate(_WATCH_TAPS, _SHORTEST_REPORTED_MS)
        for spot in islice(cycle(spots), taps):
            self.touch("Start", spot)
            self.page.wait_for_timeout(60)
            self.touch("End")
            self.page.wait_for_timeout(340)
        delays: list[float] = self.page.evaluate("[...taps.values()]")
        on_screen = delays + [_SHORTEST_REPORTED_MS] * (taps - len(delays))
        return {"rendered": self.page.evaluate("rendered"), "on screen": on_screen}

    def _type(self, groups: list[list[str]], times: int = 1) -> list[float]:
        costs: list[float] = self.page.evaluate(_TYPE, [groups, times])
        return costs

    def _frames(self) -> list[float]:
        frames: list[float] = self.page.evaluate(_STOP_FRAMES)
        return frames

    def _middle(self, selector: str) -> tuple[float, float]:
        box = self.page.locator(selector).bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _counts(self) -> dict[str, int]:
        self.page.wait_for_timeout(2500)
        self.devtools.send("HeapProfiler.collectGarbage")
        self.devtools.send("HeapProfiler.collectGarbage")
        counters = self.devtools.send("Memory.getDOMCounters")
        return {
            "DOM nodes": counters["nodes"],
            "Listeners": counters["jsEventListeners"],
            "Proxies": self.page.evaluate("proxies"),
        }


@contextmanager
def full_table() -> Iterator[Phone]:
    deal, source, parents = _deal_with_a_free_card()
    with SiteHost(assemble(load_runtime())) as host, chromium() as browser:
        page = browser.new_page(
            viewport={"width": 390, "height": 758},
            device_scale_factor=2,
            has_touch=True,
            is_mobile=True,
            service_workers="block",
        )
        page.add_init_script(_COUNT_PROXIES)
        page.goto(host.url + make_fragment(deal))
        wait_until_complete(page)
        phone = Phone(page, source, parents)
        phone.play((DEAL,) * _DEALS)
        page.wait_for_timeout(5000)  # for the worker to start
        phone.slow_down()
        yield phone


def _deal_with_a_free_card() -> tuple[DealId, int, tuple[int, ...]]:
    """The first deal whose full table has a lone card with two parents, neither of its suit."""
    for number in count(1):
        deal = DealId(4, number)
        table = replay(deal.opening(), (DEAL,) * _DEALS).table
        for source, column in enumerate(table.columns):
            parents = destinations(table, source, 1)
            suits = {table.columns[parent].up[-1].suit for parent in parents}
            if column.movable == 1 and len(parents) > 1 and column.up[-1].suit not in suits:
                return deal, source, parents
    raise AssertionError
