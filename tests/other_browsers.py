"""`make other-browsers`: play, reload offline and use the worker, in Firefox and in WebKit.

Playwright drives only its own builds of these two, so this speaks WebDriver to the installed ones.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from spider.deal_ids import parse_deal_id
from spider.rules import legal_moves
from spider.tools.bench import programs
from spider.tools.bench.browser import SiteHost
from spider.tools.bench.driver import Driver
from spider.tools.site.server import HOST
from tests.browser.offline import DEAL, READY, wait_for, worker_wins
from tests.hosting.ports import free_port, wait_for_port
from tests.hosting.sites import built_site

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


class Page:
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

    def wait_until_live(self):
        wait_for(self, f"{STATE} != 'loading'")
        text = self.evaluate("() => document.getElementById('loading').innerText")
        assert self.evaluate(f"() => {STATE}") == "playing", text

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


@contextmanager
def drive(name):
    command, options, advice = BROWSERS[name]
    for program in {command[0], command[-1]}:
        if not programs.find(program):
            sys.exit(f"{program} is not on the PATH. {advice}")
    port = free_port()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, f"--port={port}"], start_new_session=True, **quiet) as process:
        try:
            wait_for_port(port, process)
            page = Page(port, options)
            yield page
            page.send("", method="DELETE")
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def check(page, host):
    board = Driver(page)
    page.send("/url", url=host.url + DEAL)
    page.wait_until_live()
    move = next(legal_moves(parse_deal_id(DEAL.partition("=")[2]).opening().table))
    page.drag(board.spot(move.source + 1), board.spot(move.target + 1))
    wait_for(page, f"{MOVES} == '1'")
    page.press("d")
    wait_for(page, f"{MOVES} == '2'")
    table = board.columns()
    assert sum(map(len, table)) == 64
    page.evaluate(READY)

    host.stop()
    # WebDriver's own refresh is a forced one in Firefox, which goes round the service worker.
    page.send("/url", url="about:blank")
    page.send("/url", url=host.url)
    page.wait_until_live()
    assert board.columns() == table
    assert worker_wins(page)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    only = parser.parse_args().only
    for name in [only] if only else BROWSERS:
        with SiteHost(built_site()) as host, drive(name) as page:
            check(page, host)
            print(f"{page.name}: played, reloaded offline and used the worker.")


if __name__ == "__main__":
    main()
