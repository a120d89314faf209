"""The worker's side: runs jobs in slices, so that a cancellation is heard within one."""

from collections.abc import Callable
from typing import Any

from spider.jobs import Job
from spider.requests import Order, Report, Request, Standing, from_wire, to_wire

SLICE_SECONDS = 0.02
HEARTBEAT_SECONDS = 0.5


class Runner:
    def __init__(self, send: Callable[[str], object], clock: Callable[[], float]) -> None:
        self._send, self._clock = send, clock
        self._urgent: dict[int, Job[object]] = {}
        self._background: dict[int, Job[object]] = {}
        self._last_sent = clock()

    @property
    def busy(self) -> bool:
        return bool(self._urgent or self._background)

    def receive(self, message: str) -> None:
        order: Order = from_wire(message)
        job = self._urgent.pop(order.tag, None) or self._background.pop(order.tag, None)
        if order.request:
            queue = self._background if order.background else self._urgent
            queue[order.tag] = job or _start(order.request)
        elif job:
            job.close()

    def run_slice(self) -> None:
        """Give the job that has waited longest its turn."""
        queue = self._urgent or self._background
        if not queue:
            return
        tag = next(iter(queue))
        job = queue.pop(tag)
        progress = None
        deadline = self._clock() + SLICE_SECONDS
        try:
            while self._clock() < deadline:
                if (yielded := next(job)) is not None:
                    progress = yielded
        except StopIteration as stop:
            self._report(Report(tag, Standing.DONE, stop.value))
        except Exception as error:  # one job's fault must not take the others with it
            self._report(Report(tag, Standing.FAILED, repr(error)))
        else:
            queue[tag] = job
            if progress is not None or self._clock() - self._last_sent > HEARTBEAT_SECONDS:
                self._report(Report(tag, Standing.WORKING, progress))

    def _report(self, report: Report) -> None:
        self._last_sent = self._clock()
        self._send(to_wire(report))


def _start(request: Request[Any]) -> Job[object]:
    """Runs nothing before its first turn, so that even a failed import is that job's alone."""
    return (yield from request.run())
