"""`ui.kit.host.Host` in a real browser."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

import js
from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import when

from ui.browser.languages import BrowserLanguages
from ui.kit.host import Cancel, Shared, StorageHabit
from ui.kit.sounds import Sound

if TYPE_CHECKING:
    from ui.browser.sound import Speaker

T = TypeVar("T")

_DOWNLOAD_SECONDS = 60  # how long the browser has to pick a download up


class BrowserHost:
    """Proxies live until they are destroyed, so each kind of callback shares one."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw, self._location = redraw, js.location
        self.languages = BrowserLanguages(redraw)
        self._timers: dict[int, Callable[[], object]] = {}
        self._numbers = count()
        self._on_timer = create_proxy(self._fire)
        self._tasks: set[asyncio.Future[None]] = set()
        self._dark = js.matchMedia("(prefers-color-scheme: dark)")
        when("change", self._dark)(lambda _event: redraw())
        self._still = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._file_wanted: tuple[int, Callable[[bytes], object]] | None = None

    @property
    def address(self) -> str:
        return str(self._location.href).partition("#")[0]

    @property
    def prefers_dark(self) -> bool:
        return bool(self._dark.matches)

    @property
    def reduced_motion(self) -> bool:
        return bool(self._still.matches)

    @cached_property
    def storage(self) -> StorageHabit:
        # Every browser on iOS is Safari underneath, and names Apple as its vendor.
        if not str(js.navigator.vendor).startswith("Apple"):
            return "kept"
        installed = js.matchMedia("(display-mode: standalone)").matches
        return "separate" if installed else "cleared when unused"

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, callback: Callable[[], object]) -> Cancel:
        number = next(self._numbers)
        self._timers[number] = callback
        timer = js.setTimeout(self._on_timer, seconds * 1000, number)

        def cancel() -> None:
            if self._timers.pop(number, None):
                js.clearTimeout(timer)

        return cancel

    def set_fragment(self, fragment: str) -> None:
        if self._location.hash != fragment:
            js.history.replaceState(js.history.state, "", fragment)

    @property
    def entry_note(self) -> str:
        return note if isinstance(note := js.history.state, str) else ""

    def note_entry(self, note: str) -> None:
        js.history.replaceState(note, "")

    def add_entry(self, note: str) -> None:
        js.history.pushState(note, "")

    def go(self, steps: int) -> None:
        js.history.go(steps)

    def fetch(self, asset: str, done: Callable[[str | None], object]) -> None:
        async def text() -> str | None:
            with suppress(JsException):
                response = await js.fetch(js.spiderBoot.url(asset))
                if response.ok:
                    return str(await response.text())
            return None

        self._when_done(text(), done)

    def fetch_features(self, done: Callable[[bool], object]) -> None:
        def fetched(fault: object) -> None:
            done(not fault)
            if not fault:
                js.performance.mark("complete")  # for benchmarks
                # For tests too, whose pretend clock swallows marks.
                js.spiderComplete = True
                js.document.dispatchEvent(js.Event.new("spidercomplete"))

        self._when_done(js.spiderBoot.fetchFeatures(), fetched)

    def choose_file(self, limit: int, done: Callable[[bytes], object]) -> None:
        self._file_wanted = limit, done
        self._file_input.value = ""
        self._file_input.click()

    def read_file(self, file: Any, limit: int, done: Callable[[bytes], object]) -> None:
        async def content() -> bytes:
            with suppress(JsException):  # a folder, or a file that has gone, reads as empty
                return bytes((await file.slice(0, limit + 1).arrayBuffer()).to_bytes())
            return b""

        self._when_done(content(), done)

    def download(self, filename: str, text: str) -> None:
        link = js.document.createElement("a")
        link.href = address = js.URL.createObjectURL(js.Blob.new(to_js([text])))
        link.download = filename
        link.click()
        self.later(_DOWNLOAD_SECONDS, lambda: js.URL.revokeObjectURL(address))

    def share(self, text: str, done: Callable[[Shared], object]) -> None:
        def answered(error: str | None) -> None:
            if error is None:
                done("shared")
            elif "AbortError" in error:
                done("cancelled")
            else:
                self.copy(text, done)

        self._attempt(lambda: js.navigator.share(text=text), answered)

    def copy(self, text: str, done: Callable[[Shared], object]) -> None:
        self._attempt(
            lambda: js.navigator.clipboard.writeText(text),
            lambda error: done("copied" if error is None else "failed"),
        )

    def keep_storage(self) -> None:
        self._attempt(lambda: js.navigator.storage.persist(), lambda _error: None)

    def start_worker(
        self, on_message: Callable[[str], object], on_failure: Callable[[], object]
    ) -> "_Worker":
        def on_event(event: Any) -> None:
            if event.type == "message":
                on_message(event.data)
            else:
                event.preventDefault()
                on_failure()
            self._redraw()

        return _Worker(on_event, lambda: self.later(0, on_failure))

    def apply_update(self) -> None:
        js.spiderBoot.applyUpdate()

    def unlock_sound(self) -> None:
        self._speaker.unlock()

    def play(self, sound: Sound) -> None:
        self._speaker.play(sound)

    def vibrate(self, sound: Sound) -> None:
        self._speaker.vibrate(sound)

    @cached_property
    def _speaker(self) -> "Speaker":
        from ui.browser.sound import Speaker

        return Speaker()

    @cached_property
    def _file_input(self) -> Any:
        def chosen(_event: Any) -> None:
            if self._file_wanted and field.files.length:
                self.read_file(field.files.item(0), *self._file_wanted)

        field = js.document.createElement("input")
        field.type, field.hidden = "file", True
        when("change", field)(chosen)
        js.document.body.appendChild(field)
        return field

    def _fire(self, number: int) -> None:
        if callback := self._timers.pop(number, None):
            callback()
            self._redraw()

    def _attempt(self, call: Callable[[], Any], done: Callable[[str | None], object]) -> None:
        """Call what a browser may lack or refuse, while the press that allows it still counts."""

        async def error_of(promise: Any) -> str | None:
            try:
                await promise
            except JsException as error:
                return str(error)
            return None

        try:
            promise = call()
        except (JsException, AttributeError, TypeError) as error:
            done(str(error))
        else:
            self._when_done(error_of(promise), done)

    async def finish_quietly(self) -> None:
        """Wait for whatever is being fetched, and draw nothing when it comes."""
        redraw, self._redraw = self._redraw, lambda: None
        await asyncio.gather(*self._tasks)
        self._redraw = redraw

    def _when_done(self, work: Awaitable[T], done: Callable[[T], object]) -> None:
        async def run() -> None:
            done(await work)
            self._redraw()

        task = asyncio.ensure_future(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


class _Worker:
    def __init__(self, on_event: Callable[[Any], None], on_refusal: Callable[[], object]) -> None:
        # Not `when`, whose proxy could never be destroyed: workers come and go.
        self._on_event = create_proxy(on_event)
        self._worker: Any = None
        try:
            self._worker = js.spiderBoot.startWorker()
        except (JsException, AttributeError):
            on_refusal()
        else:
            self._worker.onmessage = self._worker.onerror = self._on_event

    def post(self, message: str) -> None:
        if self._worker:
            self._worker.postMessage(message)

    def stop(self) -> None:
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._on_event.destroy()
