"""Plays the page as a person does, by its page hooks. For benchmarks, pictures and tests."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from playwright.sync_api import CDPSession, Locator, Page

from spider.moves import Deal, Line, Move

Spot = tuple[float, float]

# The page takes two presses for a double tap if they are a little closer than this.
_APART_PIXELS, _APART_SECONDS = 24, 0.31

# The middle of what shows of a card, or of a column's place.
_SPOT = """([column, count]) => {
  const cards = [...document.querySelectorAll(`#board [data-card][data-column="${column}"]`)]
    .sort((a, b) => a.dataset.row - b.dataset.row);
  const card = cards.at(-count) ?? document.querySelector(`#board [data-slot="${column}"]`);
  const box = card.getBoundingClientRect();
  const end = count > 1 ? cards.at(1 - count).getBoundingClientRect().top : box.bottom;
  return [box.left + box.width / 2, (box.top + end) / 2];
}"""
_MIDDLE = """element => {
  element.scrollIntoViewIfNeeded();
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}"""
_COLUMNS = """() => {
  const columns = Array.from({ length: 10 }, () => []);
  for (const { dataset } of document.querySelectorAll("#board [data-card]")) {
    const column = columns[dataset.column - 1];
    column[dataset.row - 1] = (column[dataset.row - 1] ?? "") + dataset.card;
  }
  return columns;
}"""


class Driver:
    """Columns count from 1, as on the page. `count` is a number of cards from a column's top."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._pressed_at, self._pressed_when = (math.inf, math.inf), 0.0

    @cached_property
    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def columns(self) -> list[list[str]]:
        columns: list[list[str]] = self.page.evaluate(_COLUMNS)
        return columns

    def spot(self, column: int, count: int = 1) -> Spot:
        x, y = self.page.evaluate(_SPOT, [column, count])
        return x, y

    def click(self, column: int, count: int = 1, finger: bool = False) -> None:
        spot = self.spot(column, count)
        with self._single_press(spot):
            (self.page.touchscreen.tap if finger else self.page.mouse.click)(*spot)

    def click_on(self, control: Locator) -> None:
        with self._single_press(control.evaluate(_MIDDLE)):
            control.click()

    def drag(self, start: Spot, end: Spot, release: bool = True) -> None:
        mouse = self.page.mouse
        self._keep_apart(start)
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        if release:
            mouse.up()

    def touch(self, phase: str, *fingers: Spot) -> None:
        """Real touch input: the phase is Start, Move, End or Cancel."""
        points: list[Any] = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
        event = {"type": f"touch{phase}", "touchPoints": points}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def move(self, move: Move) -> None:
        if isinstance(move, Deal):
            self.click_on(self.page.locator("#deal"))
        else:
            self.drag(self.spot(move.source + 1, move.count), self.spot(move.target + 1))

    def play(self, line: Line) -> None:
        for move in line:
            self.move(move)

    def _let_pass(self, seconds: float, since: float) -> None:
        time.sleep(max(0, since + seconds - time.monotonic()))

    def _keep_apart(self, spot: Spot) -> None:
        """Wait only where this press would be the second of a double tap."""
        if math.dist(spot, self._pressed_at) < _APART_PIXELS:
            self._let_pass(_APART_SECONDS, self._pressed_when)
        self._pressed_at = math.inf, math.inf

    @contextmanager
    def _single_press(self, spot: Spot) -> Iterator[None]:
        self._keep_apart(spot)
        yield
        self._pressed_at, self._pressed_when = spot, time.monotonic()
