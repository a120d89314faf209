"""The built site's own worker in a real Chromium, given jobs as the page gives them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

from spider.errors import SpiderError

# Takes a job's name and request. Gives its result, and the seconds that the page waited for it.
Ask: TypeAlias = Callable[[str, Mapping[str, object]], tuple[Any, float]]

_ASK = """([job, request]) => new Promise((done, fail) => {
  const worker = (window.benchWorker ??= spiderBoot.startWorker());
  const began = performance.now();
  worker.onerror = () => fail(new Error("The worker did not start"));
  worker.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    if (reply.error) fail(new Error(reply.error));
    if ("result" in reply) done([reply.result, (performance.now() - began) / 1000]);
  };
  worker.postMessage(JSON.stringify({ tag: 1, job, request, background: false }));
})"""


@contextmanager
def worker() -> Iterator[Ask]:
    """The first job also pays for the worker's start."""
    try:
        from spider.tools.bench.browser import Host, chromium, wait_until_started
    except ModuleNotFoundError:
        raise SpiderError("This benchmark needs Playwright: pip install playwright") from None
    from spider.tools.site.build import assemble
    from spider.tools.site.runtime import load_runtime

    with Host(assemble(load_runtime())) as host, chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.goto(host.url)
        wait_until_started(page)

        def ask(job: str, request: Mapping[str, object]) -> tuple[Any, float]:
            result, seconds = page.evaluate(_ASK, [job, request])
            return result, seconds

        yield ask
