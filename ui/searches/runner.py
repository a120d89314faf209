"""The worker's side: runs jobs in slices, so that a cancellation is heard within one."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from spider.jobs import Job
from ui.jobs import JOBS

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
        order = json.loads(message)
        if "job" in order:
            queue = self._background if order["background"] else self._urgent
            queue[order["tag"]] = _start(order["job"], order["request"])
            return
        for queue in (self._urgent, self._background):
            if job := queue.pop(order["tag"], None):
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
                if isinstance(yielded := next(job), dict):
                    progress = yielded
        except StopIteration as stop:
            self._reply(tag=tag, result=stop.value)
        except Exception as error:  # one job's fault must not take the others with it
            self._reply(tag=tag, error=repr(error))
        else:
            queue[tag] = job
            if progress is not None:
                self._reply(tag=tag, progress=progress)
            elif self._clock() - self._last_sent > HEARTBEAT_SECONDS:
                self._reply(tag=tag)

    def _reply(self, **reply: object) -> None:
        self._last_sent = self._clock()
        self._send(json.dumps(reply))


def _start(name: str, request: dict[str, Any]) -> Job[object]:
    module, function = JOBS[name].split(":")
    return (yield from getattr(import_module(module), function)(request))
