"""Turns tones into samples for SDL's mixer, as the page does with Web Audio."""

from __future__ import annotations

import math
from array import array
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import pygame

from game.host.protocol import Tone

RATE = 22050
ATTACK_SECONDS = 0.005
FADED = 0.001
LAYERS = 4


def _noise(phase: float) -> float:
    return math.sin(int(phase * 2) ** 2 * 12.9898) * 43758.5453 % 2 - 1


WAVES: dict[str, Callable[[float], float]] = {
    "sine": lambda phase: math.sin(phase * math.tau),
    "triangle": lambda phase: 4 * abs((phase - 0.25) % 1 - 0.5) - 1,
    "square": lambda phase: 1.0 if phase % 1 < 0.5 else -1.0,
    "noise": _noise,
}


def _samples(tone: Tone, pitch: float) -> list[float]:
    wave, count, samples = WAVES[tone.wave], int(tone.length * RATE), []
    glide, fade = (tone.end_hertz / tone.hertz) ** (1 / count), FADED ** (1 / count)
    phase, step, gain = 0.0, tone.hertz * pitch / RATE, tone.gain
    for index in range(count):
        samples.append(wave(phase) * gain * min(1, index / (ATTACK_SECONDS * RATE)))
        phase, step, gain = phase + step, step * glide, gain * fade
    return samples


def synthesise(tones: Sequence[Tone], seconds: float, pitch: float = 1) -> array[int]:
    """16-bit mono samples. A tone that runs past the end wraps round, so loops have no seam."""
    mix, samples_of = [0.0] * math.ceil(seconds * RATE), cache(_samples)
    for tone in tones:
        for index, sample in enumerate(samples_of(tone._replace(start=0), pitch), int(tone.start * RATE)):
            mix[index % len(mix)] += sample
    return array("h", (int(32767 * math.tanh(sample)) for sample in mix))


class Speaker:
    """Stays silent on a machine with no sound device."""

    def __init__(self) -> None:
        self._sounds: dict[tuple[str, int], pygame.Sound] = {}
        self._tunes: dict[str, Future[list[array[int]]]] = {}
        self._wanted = self._playing = ""
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(24)
        pygame.mixer.set_reserved(LAYERS)

    def play(self, name: str, tones: Sequence[Tone], semitones: int, volume: float) -> None:
        if not pygame.mixer.get_init():
            return
        if (name, semitones) not in self._sounds:
            seconds = max(tone.start + tone.length for tone in tones)
            self._sounds[name, semitones] = pygame.Sound(
                buffer=synthesise(tones, seconds, 2 ** (semitones / 12))
            )
        sound = self._sounds[name, semitones]
        sound.set_volume(volume)
        sound.play()

    def loop(
        self, name: str, compose: Callable[[int], Sequence[Tone]], seconds: float, volume: float, layers: int
    ) -> None:
        if not pygame.mixer.get_init():
            return
        self._wanted, self._music_volume, self._layers = name, volume, layers
        if name not in self._tunes:
            # A tune takes seconds to make, which must not stall the game.
            self._tunes[name] = ThreadPoolExecutor(1).submit(
                lambda: [synthesise(compose(layer), seconds) for layer in range(LAYERS)]
            )
        self._follow_music()
        self._tunes[name].add_done_callback(lambda _: self._follow_music())

    def _follow_music(self) -> None:
        """The last tune plays on until the next has been made. All layers run, so they stay in step."""
        if not pygame.mixer.get_init():
            return
        channels, tune = [pygame.Channel(layer) for layer in range(LAYERS)], self._tunes[self._wanted]
        if not self._music_volume:
            for channel in channels:
                channel.stop()
            self._playing = ""
        elif self._playing != self._wanted and tune.done():
            self._playing = self._wanted
            for channel, sound in zip(
                channels, [pygame.Sound(buffer=each) for each in tune.result()], strict=True
            ):
                channel.play(sound, loops=-1)
        for layer, channel in enumerate(channels):
            channel.set_volume(self._music_volume * (layer < self._layers))
