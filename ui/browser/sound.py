"""Plays the game's sounds through WebAudio, and its vibrations."""

from array import array
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from ui.kit.sounds import SAMPLE_RATE, VIBRATIONS, Sound, samples


class Speaker:
    """Stays silent, and raises nothing, where the browser lacks or refuses sound or vibration."""

    def __init__(self) -> None:
        # Made at the first sound: browsers allow audio only after the player has acted.
        self._context: Any = None
        self._buffers: dict[Sound, Any] = {}

    def play(self, sound: Sound) -> None:
        with suppress(AttributeError, JsException):
            if self._context is None:
                self._context = js.AudioContext.new()
            if self._context.state != "running":
                # Called from JavaScript's side, a promise that never settles holds no proxy.
                js.queueMicrotask(self._context.resume.bind(self._context))
            source = self._context.createBufferSource()
            source.buffer = self._buffer(sound)
            source.connect(self._context.destination)
            source.start()

    def vibrate(self, sound: Sound) -> None:
        with suppress(AttributeError, JsException):
            js.navigator.vibrate(to_js(VIBRATIONS[sound]))

    def _buffer(self, sound: Sound) -> Any:
        if sound not in self._buffers:
            wave = array("f", samples(sound))
            buffer = self._context.createBuffer(1, len(wave), SAMPLE_RATE)
            buffer.getChannelData(0).assign(wave)
            self._buffers[sound] = buffer
        return self._buffers[sound]
