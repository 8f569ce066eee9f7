"""The tunes and effects, by their notes and their samples."""

from math import log2

import pytest

from game.audio import sounds
from game.audio.music import BARS, STEPS_A_BAR, TUNES, compose
from game.host import desktop_audio
from game.host.desktop_audio import LAYERS, RATE, synthesise
from game.worlds import WORLDS


def keys(tones, shift=0):
    """Of the notes, from C. Glides and noises have none."""
    steady = [tone.hertz for tone in tones if tone.hertz == tone.end_hertz]
    return {round(69 + shift + 12 * log2(hertz / 440)) % 12 for hertz in steady}


@pytest.mark.parametrize("world", WORLDS)
def test_every_layer_of_a_tune_is_in_its_key_and_fills_its_loop(world):
    tune = TUNES[world - 1]
    assert [len(bar) for bar in tune.melody.split()] == [STEPS_A_BAR] * BARS
    for layer in range(LAYERS):
        tones = compose(world, layer)
        assert keys(tones, -tune.key) <= set(sounds.SCALE)
        assert {int(tone.start / tune.seconds * BARS + 0.01) for tone in tones} == set(range(BARS))


def test_no_two_worlds_share_a_key_or_a_mode():
    assert len({tune.key for tune in TUNES}) == len({tune.chords[0] for tune in TUNES}) == len(WORLDS)


@pytest.mark.parametrize("name", [*sounds.VIBRATION_MS, "spin", "charge", "level", "threat", "cancel"])
def test_effects_stay_in_key_however_far_they_are_raised(name):
    shifts = [sounds.in_key(name, semitones) for semitones in range(-12, 20)]
    assert shifts == sorted(shifts) and sounds.in_key(name, 12) == 12
    assert all(keys(sounds.effect(name), shift) <= set(sounds.SCALE) for shift in shifts)


@pytest.mark.slow
@pytest.mark.parametrize("world", WORLDS)
def test_a_whole_tune_neither_clips_nor_falls_silent_nor_clicks_at_its_seam(world, soak, monkeypatch):
    seconds, rate = TUNES[world - 1].seconds, RATE if soak else RATE // 5
    monkeypatch.setattr(desktop_audio, "RATE", rate)
    samples = synthesise([tone for layer in range(LAYERS) for tone in compose(world, layer)], seconds)
    peaks = [max(map(abs, samples[at * rate : (at + 1) * rate])) for at in range(seconds)]
    assert 3000 < min(peaks) <= max(peaks) < 22000
    assert abs(samples[0] - samples[-1]) < 1000
