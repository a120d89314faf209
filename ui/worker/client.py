"""The page's side: tags requests, drops stale replies, and replaces a worker that fails."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from spider.requests import Order, Reply, Report, Request, Standing, from_wire, to_wire
from ui.kit.host import Cancel, Host, Worker

ATTEMPTS = 3
# A worker that the system kills says nothing, so silence counts as failure.
SILENT_CHECKS_WHEN_UP = 3
SILENT_CHECKS_WHEN_STARTING = 30
CHECK_SECONDS = 2


@dataclass(slots=True)
class _Pending:
    order: Order
    done: Callable[[Any], object]
    progress: Callable[[Any], object] | None
    failed: Callable[[], object] | None
    attempts: int = 1


class Asked(NamedTuple):
    cancel: Cancel  # after which none of the callbacks is called
    hurry: Callable[[], None]  # brings a background request forward, with what it has done so far


class Searches:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._worker: Worker | None = None
        self._requests: dict[int, _Pending] = {}
        self._tags = count(1)
        self._checks_left = 0
        self._watching = False

    def warm_up(self) -> Worker:
        """Start the worker now, because a question is likely soon."""
        if self._worker is None:
            self._worker = self._host.start_worker(self._receive, self._replace_worker)
            self._checks_left = SILENT_CHECKS_WHEN_STARTING
        return self._worker

    def ask(
        self,
        request: Request[Reply],
        done: Callable[[Reply], object],
        *,
        progress: Callable[[Reply], object] | None = None,
        failed: Callable[[], object] | None = None,
        background: bool = False,
    ) -> Asked:
        tag = next(self._tags)
        order = Order(tag, request, background)
        self._requests[tag] = _Pending(order, done, progress, failed)
        self.warm_up().post(to_wire(order))
        self._watch()
        return Asked(partial(self._cancel, tag), partial(self._hurry, tag))

    def _hurry(self, tag: int) -> None:
        if (request := self._requests.get(tag)) and request.order.background:
            request.order = request.order._replace(background=False)
            self.warm_up().post(to_wire(request.order))

    def _cancel(self, tag: int) -> None:
        if self._requests.pop(tag, None) and self._worker:
            self._worker.post(to_wire(Order(tag, None)))

    def _receive(self, message: str) -> None:
        self._checks_left = SILENT_CHECKS_WHEN_UP
        report: Report = from_wire(message)
        request = self._requests.get(report.tag)
        if request is None:
            return
        if report.standing is Standing.DONE:
            del self._requests[report.tag]
            request.done(report.reply)
        elif report.standing is Standing.FAILED:
            self._give_up(report.tag)
        elif report.reply is not None and request.progress:
            request.progress(report.reply)

    def _give_up(self, tag: int) -> None:
        request = self._requests.pop(tag, None)
        if request and request.failed:
            request.failed()

    def _watch(self) -> None:
        if self._requests and not self._watching:
            self._watching = True
            self._host.later(CHECK_SECONDS, self._check)

    def _check(self) -> None:
        self._watching = False
        if self._requests:
            self._checks_left -= 1
            if self._checks_left <= 0:
                self._replace_worker()
        self._watch()

    def _replace_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None
        for tag, request in list(self._requests.items()):
            request.attempts += 1
            if request.attempts > ATTEMPTS:
                self._give_up(tag)
            else:
                self.warm_up().post(to_wire(request.order))
