"""`make other-browsers`: play, go offline and update, in Chromium, Firefox and WebKit.

Playwright drives only its own builds of the last two, so they are driven by WebDriver.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Error

from spider.deal_ids import parse_deal_id
from spider.rules import legal_moves
from spider.tools.bench import programs
from spider.tools.bench.browser import SiteHost, new_profile
from spider.tools.bench.driver import Driver
from spider.tools.site.server import HOST
from tests.browser.offline import DEAL, READY, wait_for, worker_wins
from tests.hosting.ports import free_port, wait_for_port
from tests.hosting.sites import build_data, built_site, files_in, next_release

BROWSERS = {
    "firefox": (
        ["geckodriver"],
        {"moz:firefoxOptions": {"args": ["-headless"]}},
        "Install Firefox and geckodriver.",
    ),
    "webkit": (
        ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
        {},
        "On Debian: apt-get install webkit2gtk-driver xvfb xauth",
    ),
}
STATE = "document.documentElement.dataset.state"
MOVES = "document.getElementById('moves').textContent"

VERSION = "() => JSON.parse(document.getElementById('build').textContent).version"
FETCH_UPDATE = """async () => {
  (await navigator.serviceWorker.getRegistration()).update();
  await new Promise((offered) => spiderBoot.onUpdate(offered));
}"""


class DriverPage:
    """A WebDriver session, with an `evaluate` like Playwright's."""

    def __init__(self, port, options):
        self._url = f"http://{HOST}:{port}/session"
        wanted = {**options, "timeouts": {"script": 180_000}}
        session = self.send("", capabilities={"alwaysMatch": wanted})
        self._url += f"/{session['sessionId']}"
        self.name = "{browserName} {browserVersion}".format(**session["capabilities"])

    def send(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(
            self._url + path, data, {"Content-Type": "application/json"}, method=method
        )
        try:
            with build_opener(ProxyHandler({})).open(request) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def evaluate(self, function, *args):
        return self.send("/execute/sync", script=f"return ({function})(...arguments)", args=args)

    def goto(self, url):
        self.send("/url", url=url)

    def drag(self, *spots):
        down, up = ({"type": name, "button": 0} for name in ("pointerDown", "pointerUp"))
        start, end = (
            {"type": "pointerMove", "duration": 150, "x": round(x), "y": round(y)} for x, y in spots
        )
        self._act("pointer", start, down, end, up)

    def press(self, key):
        self._act("key", {"type": "keyDown", "value": key}, {"type": "keyUp", "value": key})

    def _act(self, kind, *actions):
        self.send("/actions", actions=[{"type": kind, "id": kind, "actions": actions}])


class ChromiumPage:
    def __init__(self, profile):
        self._page = page = profile.new_page()
        self.goto, self.evaluate, self.press = page.goto, page.evaluate, page.keyboard.press
        self.name = f"chromium {profile.browser.version}"

    def drag(self, start, end):
        mouse = self._page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=5)
        mouse.up()


@contextmanager
def drive(name):
    if name == "chromium":
        with new_profile() as profile:
            yield ChromiumPage(profile)
        return
    command, options, advice = BROWSERS[name]
    for program in {command[0], command[-1]}:
        if not programs.find(program):
            sys.exit(f"{program} is not on the PATH. {advice}")
    port = free_port()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, f"--port={port}"], start_new_session=True, **quiet) as process:
        try:
            wait_for_port(port, process)
            page = DriverPage(port, options)
            yield page
            page.send("", method="DELETE")
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def visit(page, url):
    # WebDriver's own refresh is a forced one in Firefox, which goes round the service worker.
    page.goto("about:blank")
    page.goto(url)
    wait_for(page, f"{STATE} != 'loading'")
    text = page.evaluate("() => document.getElementById('loading').innerText")
    assert page.evaluate(f"() => {STATE}") == "playing", text


def play(page, url):
    """Makes two moves and stays for the offline copy. Gives the table."""
    board = Driver(page)
    visit(page, url + DEAL)
    move = next(legal_moves(parse_deal_id(DEAL.partition("=")[2]).opening().table))
    page.drag(board.spot(move.source + 1), board.spot(move.target + 1))
    wait_for(page, f"{MOVES} == '1'")
    page.press("d")
    wait_for(page, f"{MOVES} == '2'")
    assert sum(map(len, board.columns())) == 64
    page.evaluate(READY)
    return board.columns()


def play_on_offline(page, host, url, table):
    host.stop()
    visit(page, url)
    assert Driver(page).columns() == table
    page.press("u")
    wait_for(page, "document.querySelectorAll('#board [data-card]').length == 54")
    page.press("?")
    wait_for(page, "document.getElementById('dialog').open")
    assert worker_wins(page)
    host.start()


def wait_for_release(page, version):
    for _ in range(600):
        with suppress(AssertionError, Error):  # the page is reloading
            if page.evaluate(VERSION) == version:
                return
        time.sleep(0.2)
    raise AssertionError("the update was not taken")


def check(page, host, earlier):
    play_on_offline(page, host, host.url, play(page, host.url))

    url = host.publish(earlier, "updated/")
    table = play(page, url)
    host.publish(built_site(), "updated/")
    visit(page, url)
    page.evaluate(FETCH_UPDATE)
    page.evaluate("() => void setTimeout(spiderBoot.applyUpdate, 100)")
    wait_for_release(page, build_data(built_site())["version"])
    play_on_offline(page, host, url, table)
    assert page.evaluate(VERSION) == build_data(built_site())["version"]


def main():
    names = ["chromium", *BROWSERS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=names)
    parser.add_argument(
        "--earlier", type=Path, metavar="FOLDER", help="a built site to update from"
    )
    args = parser.parse_args()
    earlier = files_in(args.earlier) if args.earlier else next_release()
    for name in [args.only] if args.only else names:
        with SiteHost(built_site()) as host, drive(name) as page:
            check(page, host, earlier)
            print(f"{page.name}: played, went offline, used the worker and updated.", flush=True)


if __name__ == "__main__":
    main()
