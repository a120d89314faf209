"""`spider bench solver`: wins, speed, line lengths, memory, and the browser against CPython."""

import argparse
import sys
import time
from collections.abc import Iterable

from spider.deal_ids import DealId
from spider.errors import SpiderError
from spider.jobs import run as run_job
from spider.tools.commands.common import Commands, count

SECONDS = 10
# Thought to be unwinnable, so the beam and the complete search both grow as large as they may.
_HARDEST = DealId(4, 14934, "pysol")
_MEMORY_SECONDS = (SECONDS, 100)
_WARM_UP_DEALS, _WORKER_DEALS = 10, 40
_WORKER_POSITIONS = 400_000


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser("solver", help="the solver's wins, speed and memory")
    option = parser.add_argument
    option("--only", choices=_PARTS, action="append", help="only this part; may be repeated")
    option("--deals", type=count, metavar="N", help="at most N deals in each set")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    for part in args.only or _PARTS:
        _PARTS[part](args.deals)
    return 0


def _wins(most: int | None) -> None:
    from statistics import median

    from spider.solver.solve import solving

    for name, deals in (
        ("PySolFC, four suits", _deals(4, 100, most, "pysol")),
        ("Two suits", _deals(2, 200, most)),
        ("One suit", _deals(1, 200, most)),
    ):
        seconds, lengths, positions = [], [], 0
        for deal in deals:
            job = solving(deal.opening(), seconds=SECONDS, clock=time.process_time)
            started = time.process_time()
            solution = run_job(job)
            seconds.append(time.process_time() - started)
            lengths += [len(solution.line)] if solution.line else []
            positions += solution.positions
        print(
            f"{name}: {len(lengths)} of {len(deals)} won; CPU time median {median(seconds):.3f} s,"
            f" longest {max(seconds):.2f} s; median line {median(lengths or [0]):g} moves;"
            f" {positions / sum(seconds):,.0f} positions a second",
            flush=True,
        )


def _worker(most: int | None) -> None:
    """The same deals by turns, so that a busy machine slows both sides alike."""
    from spider.solver.requests import ProveDeal
    from spider.solver.solve import solve
    from spider.tools.bench.worker import worker

    def race(deals: Iterable[DealId]) -> tuple[float, float]:
        here = there = 0.0
        for deal in deals:
            line, seconds = ask(ProveDeal(deal, _WORKER_POSITIONS))
            started = time.perf_counter()
            solution = solve(deal.opening(), positions=_WORKER_POSITIONS)
            here, there = here + time.perf_counter() - started, there + seconds
            if line != solution.line:
                raise SpiderError(f"The worker and CPython found different lines for {deal}.")
        return here, there

    deals = _deals(4, _WORKER_DEALS, most, "pysol")
    with worker() as ask:
        race(_deals(4, _WARM_UP_DEALS, most, "kpat"))
        here, there = race(deals)
    print(
        f"Worker: {there:.2f} s against CPython's {here:.2f} s, {there / here:.2f} times,"
        f" for the same lines on {len(deals)} deals",
        flush=True,
    )


def _memory(_: int | None) -> None:
    import multiprocessing

    if sys.platform == "win32":
        raise SpiderError("Memory is only measured on Linux and macOS.")
    with multiprocessing.get_context("spawn").Pool(1) as fresh_process:
        for seconds, megabytes in fresh_process.apply(_peaks).items():
            print(f"Memory: at most {megabytes:.0f} MB in {seconds} s on {_HARDEST}", flush=True)


def _peaks() -> dict[int, float]:
    """The most that this process has held, in MB, at each mark in one long search."""
    import resource

    from spider.solver.solve import solving

    unit = 1 if sys.platform == "darwin" else 1024
    search, peaks = solving(_HARDEST.opening()), {}
    for mark in _MEMORY_SECONDS:
        while time.process_time() < mark and next(search, None) is not None:
            pass
        peaks[mark] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    return peaks


def _deals(suits: int, usual: int, most: int | None, program: str = "") -> list[DealId]:
    return [DealId(suits, number + 1, program) for number in range(min(usual, most or usual))]


_PARTS = {"wins": _wins, "memory": _memory, "worker": _worker}
