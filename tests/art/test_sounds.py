from itertools import pairwise

import pytest

from ui.art.tones import SAMPLE_RATE, TONES, VIBRATIONS, samples
from ui.kit.sounds import Sound


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_quiet_and_short_and_has_no_click_at_either_end(sound):
    wave = samples(sound)
    assert 0.03 < max(map(abs, wave)) < 0.25
    assert len(wave) < SAMPLE_RATE * (2 if sound is Sound.WIN else 0.7)
    assert max(abs(wave[0]), abs(wave[-1])) < 0.002


def test_a_note_has_its_pitch():
    first, second = TONES[Sound.REFUSE]
    wave = samples(Sound.REFUSE)[: round(second.start * SAMPLE_RATE)]
    cycles = sum(before < 0 <= after for before, after in pairwise(wave))
    assert cycles == pytest.approx(first.hertz * second.start, abs=1)


@pytest.mark.parametrize("sound", Sound)
def test_a_vibration_is_brief_and_does_not_end_on_a_pause(sound):
    assert len(VIBRATIONS[sound]) % 2 == 1
    assert sum(VIBRATIONS[sound]) < 500
