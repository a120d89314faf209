"""The built site, served under a sub-path, and a Chromium whose every complaint fails the test."""

import re
from urllib.parse import urlsplit

import pytest

from spider.tools.bench.browser import SiteHost, chromium
from tests.browser.player import visit as visit
from tests.browser.seeding import arrive as arrive
from tests.hosting.sites import built_site

# Long enough for a machine that is busy with other work. No test waits this long to pass.
PATIENCE_MS = 60_000


class Complaints:
    """Page errors, console errors and requests to another origin."""

    def __init__(self):
        self.seen = []
        self._expected = []

    def expect(self, *patterns):
        """Let errors that match one of these regular expressions pass."""
        self._expected += patterns

    def watch(self, context):
        context.on("weberror", lambda event: self.seen.append(f"page error: {event.error}"))
        context.on("console", self._on_console)
        context.on("request", self._on_request)

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self._expected)]

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"console error: {message.text} ({message.location.get('url')})")

    def _on_request(self, request):
        if request.service_worker or not request.url.startswith("http"):
            return
        if request.is_navigation_request() and request.frame.parent_frame is None:
            return
        if urlsplit(request.url).netloc != urlsplit(request.frame.url).netloc:
            self.seen.append(f"request to another origin: {request.url}")


@pytest.fixture(scope="session")
def site():
    """The built site's files, by path."""
    return built_site()


@pytest.fixture(scope="session")
def site_url(site):
    """The address of the site, on a server that all tests share. It ends with a slash."""
    with SiteHost(site) as shared:
        yield shared.url


@pytest.fixture
def host(site, browser):
    """A server for this test alone: `url`, `stop()`, `start()`, `publish()`, `alter`."""
    with SiteHost(site) as own:
        yield own
        # A page that outlived its server would complain of whatever it was still fetching.
        for context in browser.contexts:
            context.close()


@pytest.fixture(scope="session")
def browser():
    # Optimising the WebAssembly doubles the cost of a page load, and few tests last to gain by it.
    with chromium("--js-flags=--liftoff-only") as launched:
        yield launched


@pytest.fixture
def complaints():
    heard = Complaints()
    yield heard
    assert heard.unexpected() == []


@pytest.fixture
def new_context(browser, complaints):
    """Makes a fresh profile from Playwright's options. Offline needs `service_workers="allow"`."""
    contexts = []

    def make(**options):
        context = browser.new_context(**{"service_workers": "block", "locale": "en-GB", **options})
        context.set_default_timeout(PATIENCE_MS)
        complaints.watch(context)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
