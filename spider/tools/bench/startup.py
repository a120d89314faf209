"""`spider bench startup`: how soon the board is live, against stock Pyodide on an empty page."""

import argparse
import gzip
from functools import cache
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from spider.errors import SpiderError
from spider.tools.commands.common import Commands, count

if TYPE_CHECKING:
    from playwright.sync_api import BrowserContext, CDPSession

    from spider.tools.bench.browser import SiteHost

_STOCK_PAGE = b"""<!doctype html><html data-state="loading"><link rel="icon" href="data:,">
<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.state = "playing";
</script>"""
_NOTE_LIVE = """new MutationObserver(() => {
  if (document.documentElement.dataset.state !== "loading") window.liveAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
_TIMINGS = """() => ({
  live: window.liveAt,
  complete: performance.getEntriesByName("complete")[0]?.startTime ?? 0,
  painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0,
  files: performance.getEntriesByType("resource").map((file) => [file.name, file.responseEnd]),
})"""
_SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8}
_SLOWDOWN = 4
# Lets the site make its offline copy.
_SETTLED = "async () => void (window.spiderBoot && (await navigator.serviceWorker.ready))"


class Visit(NamedTuple):
    live: float  # seconds until input works
    cpu: float  # seconds of the main thread's time by then, which other work disturbs less
    complete: float  # seconds until every feature is there too
    painted: float  # seconds until the table shows
    bytes_to_live: int
    bytes_to_paint: int


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser("startup", help="time to a live board, and bytes downloaded")
    parser.add_argument("--runs", type=count, default=9, metavar="N", help="default: 9")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    try:
        from spider.tools.bench.browser import SiteHost, new_profile
    except ModuleNotFoundError:
        raise SpiderError("This benchmark needs Playwright: pip install playwright") from None
    from spider.tools.site.build import assemble
    from spider.tools.site.runtime import load_runtime

    runtime = load_runtime()
    with SiteHost(assemble(runtime)) as host:
        host.alter = compress
        stock = host.publish(runtime.pyodide | {"index.html": _STOCK_PAGE}, "stock/")
        for content in host.files.values():
            _gzipped(content)
        urls = (host.url, stock)
        first: dict[str, list[Visit]] = {url: [] for url in urls}
        later: dict[str, list[Visit]] = {url: [] for url in urls}
        for url in urls * args.runs:
            with new_profile() as profile:
                first[url].append(visit(profile, host, url))
                later[url].append(visit(profile, host, url))
        slow = []
        for url in urls:
            with new_profile() as profile:
                slow.append(visit(profile, host, url, slowly=True))

    print(f"{f'Time to a live board, median of {args.runs}':44}Spider   Stock   Ratio")
    for label, visits in (("First visit", first), ("Later visit", later)):
        _compare(label, *(median(each.live for each in visits[url]) for url in urls))
        _compare("  main-thread CPU", *(median(each.cpu for each in visits[url]) for url in urls))
        print(f"{'  every feature':43}{median(each.complete for each in visits[urls[0]]):5.2f} s")
    _compare(f"First visit, 10 Mbit/s, CPU / {_SLOWDOWN} (once)", slow[0].live, slow[1].live)
    print(f"{'  every feature':43}{slow[0].complete:5.2f} s")
    print(f"The table shows on that slow visit after    {slow[0].painted:.2f} s")
    ours = [*first[host.url], slow[0]]
    before_play = max(each.bytes_to_live for each in ours)
    before_table = max(each.bytes_to_paint for each in ours)
    print(f"Downloaded before play, gzipped             {before_play / 1e6:.2f} MB")
    print(f"Downloaded before the table shows           {before_table / 1e3:.0f} KB")
    return 0


def _compare(label: str, ours: float, stock: float) -> None:
    print(f"{label:43}{ours:5.2f} s {stock:5.2f} s {ours / stock:7.2f}")


def visit(profile: "BrowserContext", host: "SiteHost", url: str, slowly: bool = False) -> Visit:
    from spider.tools.bench.browser import wait_until_complete, wait_until_started

    with profile.new_page() as page:
        page.add_init_script(_NOTE_LIVE)
        page.wait_for_timeout(1000)  # a browser that has just started is still busy
        tools = profile.new_cdp_session(page)
        tools.send("Performance.enable")
        if slowly:
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", _SLOW_LINE | {"uploadThroughput": -1})
            tools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        cpu_before = _thread_time(tools)
        page.goto(url)
        if wait_until_started(page) != "playing":
            raise SpiderError(f"The page did not start: {page.inner_text('#loading')}")
        cpu = _thread_time(tools) - cpu_before
        if url == host.url:
            wait_until_complete(page)
        timings = page.evaluate(_TIMINGS)
        page.evaluate(_SETTLED)

    def bytes_by(moment: float) -> int:
        arrived = {f"{url}index.html"} | {name for name, end in timings["files"] if end <= moment}
        return sum(len(_gzipped(host.files.get(name.split("/", 3)[3], b""))) for name in arrived)

    live, complete, painted = timings["live"], timings["complete"], timings["painted"]
    return Visit(
        live / 1000, cpu, complete / 1000, painted / 1000, bytes_by(live), bytes_by(painted)
    )


def _thread_time(tools: "CDPSession") -> float:
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return float(next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime"))


def compress(path: str, headers: dict[str, str], content: bytes) -> bytes:
    """As a well-set-up host would, for both pages alike."""
    headers["Content-Encoding"] = "gzip"
    if not path.endswith(("index.html", "sw.js")):
        headers["Cache-Control"] = "max-age=31536000"
    return _gzipped(content)


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
