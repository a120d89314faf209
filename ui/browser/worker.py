"""The worker's entry point."""

import gc
import time
from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.worker.runner import Runner


def serve() -> None:
    runner = Runner(js.postMessage, time.monotonic)
    # A message to ourselves lets the page's messages in between slices, without a timer's 4 ms.
    channel = js.MessageChannel.new()
    scheduled = False

    def schedule() -> None:
        nonlocal scheduled
        if runner.busy and not scheduled:
            scheduled = True
            channel.port2.postMessage(0)

    def on_turn(_event: Any) -> None:
        nonlocal scheduled
        scheduled = False
        runner.run_slice()
        schedule()

    def on_message(event: Any) -> None:
        runner.receive(event.data)
        schedule()

    channel.port1.onmessage = create_proxy(on_turn)
    js.addEventListener("message", create_proxy(on_message))
    gc.freeze()
    gc.enable()
