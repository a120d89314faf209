"""Scripts that look into a page's workers and caches, in any browser."""

from spider.deal_ids import DealId
from spider.solver.requests import ProveDeal
from spider.tools.bench.worker import ask_in

DEAL = "#deal=2s-42"
READY = "() => navigator.serviceWorker.ready.then(() => {})"


def worker_wins(page):
    """Whether a worker that is started now can solve an easy deal."""
    line, _ = ask_in(page, ProveDeal(DealId(1, 1), 300_000))
    page.evaluate("() => { ownWorker.terminate(); delete window.ownWorker; }")
    return bool(line)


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
