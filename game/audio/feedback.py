"""Turns cues into sound, vibration and speech, as the settings allow."""

from __future__ import annotations

from functools import partial

from game.audio import music, sounds
from game.audio.cue import Cue
from game.host.protocol import Host
from game.language import sentences
from game.settings import Settings

MOVE_TUNE = (0, 2, 4, 7, 9, 7, 4, 2)
"""A piece's moves play these, from the first."""


class Feedback:
    def __init__(self, host: Host, settings: Settings) -> None:
        self._host = host
        self._settings = settings
        self._world, self._moves = 1, 0
        self._music = 1, 0.0, 1
        """The world, the volume and the layers that the host was last asked for."""

    def _loudness(self, percent: int) -> float:
        # Squaring makes a slider's steps sound even.
        return 0 if self._settings.muted else (percent / 100) ** 2

    def give(self, *cues: Cue) -> None:
        volume, key = self._loudness(self._settings.effects_volume), music.TUNES[self._world - 1].key
        for name, semitones in dict.fromkeys(cue[:2] for cue in cues if cue.sound and volume):
            shift = sounds.in_key(name, semitones)
            if name == "move":
                shift, self._moves = MOVE_TUNE[self._moves % len(MOVE_TUNE)], self._moves + 1
            elif name in ("drop", "timeout", "hold"):
                self._moves = 0
            self._host.play_sound(name, sounds.effect(name), key + shift, volume)
        buzz = max((sounds.VIBRATION_MS.get(cue.sound, 0) for cue in cues), default=0)
        if buzz and self._settings.vibration:
            self._host.vibrate(buzz)
        if speech := sentences(*[cue.speech for cue in cues]):
            self._host.announce(speech)

    def music(self, playing: bool, world: int, heat: int) -> None:
        """Each call adds one layer at most, so that no frame has a whole tune to compose."""
        self._world, (last_world, _, layers) = world, self._music
        volume = self._loudness(self._settings.music_volume) if playing else 0
        if volume:
            layers = min(heat, layers if world == last_world else 0) + 1
        else:
            world = last_world
        if (world, volume, layers) != self._music:
            self._music, seconds = (world, volume, layers), music.TUNES[world - 1].seconds
            self._host.play_music(f"music-{world}", partial(music.compose, world), seconds, volume, layers)
