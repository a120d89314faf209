"""The game's sounds, as tones and as the samples that they add up to, and its vibrations."""

import cmath
import math
from typing import NamedTuple

from ui.kit.sounds import Sound

SAMPLE_RATE = 24_000
_ATTACK_SAMPLES = 72  # a sound that starts at full level clicks
_FADES_TO = 0.004


class Tone(NamedTuple):
    """Something struck once, which then dies away."""

    hertz: float
    seconds: float
    level: float  # 1 is the loudest that a speaker can play
    start: float = 0.0
    rustle: bool = False  # noise about that pitch, like paper, in place of a note


def _chime(notes: tuple[float, ...], gap: float, seconds: float) -> tuple[Tone, ...]:
    return tuple(Tone(hertz, seconds, 0.09, index * gap) for index, hertz in enumerate(notes))


_C5, _E5, _G5, _C6, _E6 = 523.25, 659.26, 783.99, 1046.5, 1318.51

TONES: dict[Sound, tuple[Tone, ...]] = {
    Sound.MOVE: (Tone(1500, 0.06, 0.12, rustle=True), Tone(210, 0.08, 0.13, 0.008)),
    Sound.FLIP: (Tone(2300, 0.05, 0.07, rustle=True), Tone(3200, 0.06, 0.1, 0.04, rustle=True)),
    Sound.DEAL: tuple(
        Tone(1700 + 90 * card, 0.05, 0.1, 0.04 * card, rustle=True) for card in range(10)
    ),
    Sound.RUN: _chime((_E5, _G5, _C6), 0.08, 0.5),
    Sound.REFUSE: (Tone(294, 0.11, 0.12), Tone(247, 0.16, 0.12, 0.09)),
    Sound.UNDO: (Tone(1700, 0.05, 0.07, rustle=True), Tone(900, 0.08, 0.11, 0.035, rustle=True)),
    Sound.WIN: (
        *_chime((_C5, _E5, _G5, _C6), 0.11, 0.5),
        Tone(_G5, 1.0, 0.06, 0.52),
        Tone(_E6, 1.0, 0.08, 0.52),
    ),
}

# Milliseconds on, off, on and so forth.
VIBRATIONS: dict[Sound, tuple[int, ...]] = {
    Sound.MOVE: (8,),
    Sound.FLIP: (8,),
    Sound.DEAL: (8, 60, 8, 60, 8),
    Sound.RUN: (15, 60, 30),
    Sound.REFUSE: (25, 50, 25),
    Sound.UNDO: (6,),
    Sound.WIN: (20, 90, 20, 90, 20, 90, 90),
}


def samples(sound: Sound) -> list[float]:
    """The sound at SAMPLE_RATE, from -1 to 1."""
    mix: list[float] = []
    for tone in TONES[sound]:
        first = round(tone.start * SAMPLE_RATE)
        wave = _wave(tone)
        mix += [0.0] * (first + len(wave) - len(mix))
        for index, value in enumerate(wave, first):
            mix[index] += value
    return mix


def _wave(tone: Tone) -> list[float]:
    count = round(tone.seconds * SAMPLE_RATE)
    turn = cmath.rect(1, math.tau * tone.hertz / SAMPLE_RATE)
    carrier = _rustle(turn, count) if tone.rustle else [(turn**n).imag for n in range(count)]
    fade = _FADES_TO ** (1 / count)
    wave = [value * tone.level * fade**n for n, value in enumerate(carrier)]
    for n in range(_ATTACK_SAMPLES):
        wave[n] *= n / _ATTACK_SAMPLES
    return wave


def _rustle(turn: complex, count: int) -> list[float]:
    """Noise from the Lehmer generator, through a resonator that passes a broad band."""
    wave = []
    seed, ringing = 1, 0j
    for _ in range(count):
        seed = seed * 75 % 65537
        ringing = ringing * turn * 0.75 + (seed / 32768 - 1)
        wave.append(ringing.imag)
    return wave
