"""A real Chromium and a host for the built site, for benchmarks and browser tests alike.

Needs Playwright, which comes with the `dev` extra.
"""

import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Self, TypeAlias

from playwright.sync_api import Browser, BrowserContext, BrowserType, Page, sync_playwright

from spider.errors import SpiderError
from spider.tools.bench import programs
from spider.tools.site.archives import Files
from spider.tools.site.server import HOST, Handler, Server

SUB_PATH = "games/spider/"
_NAMES = (
    "chromium-headless-shell",  # the same engine, and much cheaper to open a page in
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# No name resolves, so nothing but this machine can be reached. Names in .test stand for it.
_NO_OTHER_HOSTS = f"--host-resolver-rules=MAP *.test {HOST}, MAP * ~NOTFOUND, EXCLUDE {HOST}"
_ARGUMENTS = (_NO_OTHER_HOSTS, "--disable-gpu", "--disable-quic")
_START_LIMIT_MS = 120_000
_COMPLETE = """() => new Promise((resolve) => {
  if (window.spiderComplete) resolve();
  document.addEventListener("spidercomplete", () => resolve());
})"""

# Given a file's path, headers and content, gives the content to send. It may change the headers.
Alteration: TypeAlias = Callable[[str, dict[str, str], bytes], bytes]


class SiteHost:
    """Serves sites on loopback from a thread. It can be stopped, and started on the same port."""

    def __init__(self, site: Files) -> None:
        self.files: Files = {}
        self.requests: list[str] = []  # the path of each file sent
        self.alter: Alteration = lambda path, headers, content: content
        self._port = 0
        self._server: Server | None = None
        self.start()
        self.url = self.publish(site)

    def publish(self, site: Files, sub_path: str = SUB_PATH) -> str:
        """Put a site in place of whatever is under `sub_path`, and give its address."""
        for path in [path for path in self.files if path.startswith(sub_path)]:
            del self.files[path]
        self.files.update({sub_path + name: content for name, content in site.items()})
        return f"http://{HOST}:{self._port}/{sub_path}"

    def start(self) -> None:
        host = self

        class Altering(Handler):
            def deliver(self, name: str, headers: dict[str, str], content: bytes) -> None:
                host.requests.append(name)
                super().deliver(name, headers, host.alter(name, headers, content))

        self._server = Server(self.files, self._port, Altering)
        self._port = self._server.port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


@contextmanager
def chromium(*arguments: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        kind = playwright.chromium
        with kind.launch(
            executable_path=find_chromium(kind), args=_ARGUMENTS + arguments
        ) as browser:
            yield browser


@contextmanager
def new_profile() -> Iterator[BrowserContext]:
    """A Chromium with an empty profile on disk. A private context lacks a real user's caches."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        kind = playwright.chromium
        with kind.launch_persistent_context(
            folder, executable_path=find_chromium(kind), args=_ARGUMENTS
        ) as profile:
            yield profile


def wait_until_started(page: Page) -> str:
    """The state that the page is in once it has left `loading`."""
    root = page.locator("html[data-state]:not([data-state=loading])")
    return root.get_attribute("data-state", timeout=_START_LIMIT_MS) or ""


def wait_until_complete(page: Page) -> None:
    """Until the features that come after the board are there too."""
    if wait_until_started(page) != "failed":
        page.evaluate(_COMPLETE)


def find_chromium(kind: BrowserType) -> str:
    """The one that SPIDER_CHROMIUM names, or one on the PATH, or else one installed now."""
    if chosen := os.environ.get("SPIDER_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise SpiderError(f"SPIDER_CHROMIUM is {chosen}, which is not a program.")
    names = (*_NAMES, kind.executable_path)
    if not programs.find(*names):
        programs.install_with_apt("chromium")
    if not programs.find(*names):
        programs.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if found := programs.find(*names):
        return found
    raise SpiderError(
        "No Chromium was found, and none could be installed. Install Chromium or Chrome, and put"
        " it on the PATH or name it in SPIDER_CHROMIUM."
    )
