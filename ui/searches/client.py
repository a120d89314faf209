"""The page's side: tags requests, drops stale replies, and replaces a worker that fails."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from ui.host import Cancel, Host, Worker

ATTEMPTS = 3
# A worker that the system kills says nothing, so silence counts as failure.
SILENT_CHECKS_WHEN_UP = 3
SILENT_CHECKS_WHEN_STARTING = 30
CHECK_SECONDS = 2


@dataclass(slots=True)
class _Request:
    order: str
    done: Callable[[Any], object]
    progress: Callable[[dict[str, Any]], object] | None
    failed: Callable[[], object] | None
    attempts: int = 1


class Searches:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._worker: Worker | None = None
        self._requests: dict[int, _Request] = {}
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
        job: str,
        request: Mapping[str, object],
        done: Callable[[Any], object],
        *,
        progress: Callable[[dict[str, Any]], object] | None = None,
        failed: Callable[[], object] | None = None,
        background: bool = False,
    ) -> Cancel:
        """Start a job of `ui.jobs`. Once it is cancelled, none of the callbacks is called."""
        tag = next(self._tags)
        order = json.dumps({"tag": tag, "job": job, "request": request, "background": background})
        self._requests[tag] = _Request(order, done, progress, failed)
        self.warm_up().post(order)
        self._watch()
        return partial(self._cancel, tag)

    def _cancel(self, tag: int) -> None:
        if self._requests.pop(tag, None) and self._worker:
            self._worker.post(json.dumps({"tag": tag}))

    def _receive(self, message: str) -> None:
        self._checks_left = SILENT_CHECKS_WHEN_UP
        reply = json.loads(message)
        request = self._requests.get(reply["tag"])
        if request is None:
            return
        if "result" in reply:
            del self._requests[reply["tag"]]
            request.done(reply["result"])
        elif "error" in reply:
            self._give_up(reply["tag"])
        elif "progress" in reply and request.progress:
            request.progress(reply["progress"])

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
                self.warm_up().post(request.order)
