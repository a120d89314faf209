"""Scripts that look into a page's workers and caches, in any browser."""

import json

DEAL = "#deal=2s-42"
READY = "() => navigator.serviceWorker.ready.then(() => {})"
_ORDER = {
    "tag": 1,
    "job": "prove_deal",
    "request": {"deal": "1s-1", "positions": 300_000},
    "background": False,
}
_ASK_NEW_WORKER = """(order) => new Promise((resolve, reject) => {
  const worker = spiderBoot.startWorker();
  worker.onerror = (event) => reject(new Error(`the worker failed: ${event.message}`));
  worker.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    if (!("result" in reply || "error" in reply)) return;
    worker.terminate();
    resolve(reply);
  };
  worker.postMessage(order);
})"""


def worker_wins(page):
    """Whether a worker that is started now can solve an easy deal."""
    return bool(page.evaluate(_ASK_NEW_WORKER, json.dumps(_ORDER))["result"])


def cache_names(page):
    return sorted(page.evaluate("() => caches.keys()"))


def wait_for(page, condition):
    """Wait until an expression, which may use `await`, is true."""
    page.evaluate(
        f"""async () => {{
          for (let tries = 0; tries < 3000; tries++) {{
            if ({condition}) return;
            await new Promise((resume) => setTimeout(resume, 50));
          }}
          throw new Error("still not true");
        }}"""
    )


def deal_a_row(player):
    """Gives the number of moves made by then."""
    player.press("Deal")
    return player.figure("moves")


def visit_and_keep(visit, url, start=DEAL):
    """A player who has stayed until the site is ready to work offline."""
    player = visit(start, url=url, service_workers="allow")
    player.page.evaluate(READY)
    return player
