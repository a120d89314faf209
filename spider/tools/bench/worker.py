"""The built site's own worker in a real Chromium, given jobs as the page gives them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Protocol

from spider.errors import SpiderError
from spider.requests import Order, Reply, Report, Request, Standing, from_wire, to_wire

_SEND = """(order) => {
  const worker = (window.ownWorker ??= spiderBoot.startWorker());
  const began = performance.now();
  const reports = new ReadableStream({
    start(stream) {
      worker.onerror = (event) => stream.error(new Error(`The worker failed: ${event.message}`));
      worker.onmessage = ({ data }) => stream.enqueue([data, (performance.now() - began) / 1000]);
    },
  });
  window.ownReports = reports.getReader();
  worker.postMessage(order);
}"""
_RECEIVE = "async () => (await ownReports.read()).value"


class Ask(Protocol):
    def __call__(
        self, request: Request[Reply], on_the_way: Callable[[tuple[Reply, float]], None] = ...
    ) -> tuple[Reply, float]:
        """The reply, and the seconds that the page waited for it. Earlier replies are passed on."""


def ask_in(
    page: Any,
    request: Request[Reply],
    on_the_way: Callable[[tuple[Reply, float]], None] = lambda _: None,
) -> tuple[Reply, float]:
    """Put a request to a worker of our own in a page that can `evaluate` scripts."""
    page.evaluate(_SEND, to_wire(Order(1, request)))
    while True:
        message, seconds = page.evaluate(_RECEIVE)
        report: Report = from_wire(message)
        if report.standing is Standing.DONE:
            return report.reply, seconds
        if report.standing is Standing.FAILED:
            raise SpiderError(report.reply)
        if report.reply is not None:
            on_the_way((report.reply, seconds))


@contextmanager
def worker() -> Iterator[Ask]:
    """The first job also pays for the worker's start."""
    try:
        from spider.tools.bench.browser import SiteHost, chromium, wait_until_complete
    except ModuleNotFoundError:
        raise SpiderError("This benchmark needs Playwright: pip install playwright") from None
    from spider.tools.site.build import assemble
    from spider.tools.site.runtime import load_runtime

    with SiteHost(assemble(load_runtime())) as host, chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.goto(host.url)
        wait_until_complete(page)
        yield partial(ask_in, page)
