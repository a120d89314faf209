"""Plays the game's sounds through WebAudio, and its vibrations."""

from array import array
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from ui.art.tones import SAMPLE_RATE, VIBRATIONS, samples
from ui.kit.sounds import Sound


class Speaker:
    """Stays silent, and raises nothing, where the browser lacks or refuses sound or vibration."""

    def __init__(self) -> None:
        # Made when first needed: browsers allow audio only after the player has acted.
        self._context: Any = None
        self._waiting: Any = None  # a sound that was started while the speaker was locked
        self._buffers: dict[Sound, Any] = {}

    def unlock(self) -> None:
        with suppress(AttributeError, JsException):
            self._wake()

    def play(self, sound: Sound) -> None:
        with suppress(AttributeError, JsException):
            running = self._wake()
            if self._waiting and not running:  # or all would sound together on unlocking
                self._waiting.stop()
            source = self._context.createBufferSource()
            source.buffer = self._buffer(sound)
            source.connect(self._context.destination)
            source.start()
            self._waiting = None if running else source

    def vibrate(self, sound: Sound) -> None:
        with suppress(AttributeError, JsException):
            js.navigator.vibrate(to_js(VIBRATIONS[sound]))

    def _wake(self) -> bool:
        """Whether it was awake already."""
        if self._context is None:
            self._context = js.AudioContext.new()
        if self._context.state == "running":
            return True
        # Called from JavaScript's side, a promise that never settles holds no proxy.
        js.queueMicrotask(self._context.resume.bind(self._context))
        return False

    def _buffer(self, sound: Sound) -> Any:
        if sound not in self._buffers:
            wave = array("f", samples(sound))
            buffer = self._context.createBuffer(1, len(wave), SAMPLE_RATE)
            buffer.getChannelData(0).assign(wave)
            self._buffers[sound] = buffer
        return self._buffers[sound]
