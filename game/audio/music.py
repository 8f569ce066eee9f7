"""The tune. As levels rise it quickens, gains a voice at a time, and at last climbs through the keys."""

from __future__ import annotations

from game.audio.sounds import note
from game.host.protocol import Tone

FIRST_LEVELS = (1, 3, 6, 9, 13, 18)
"""Where each stage begins."""
SECONDS = (40, 36, 34, 32, 30, 28)
LEVELS_A_KEY = 5
KEYS = (0, 2, 3, 5)
BEATS = 64

# Two sections of eight bars. Each chord is a bass and three upper notes; 0 in the melody is a rest.
_CHORDS = (
    *((45, 60, 64, 71), (41, 60, 64, 69), (48, 59, 64, 67), (43, 59, 62, 69)) * 2,
    *((50, 60, 65, 69), (45, 60, 64, 67), (41, 60, 65, 72), (40, 59, 64, 68)) * 2,
)
_MELODY = (
    (76, 0, 0, 79, 0, 76, 74, 0),
    (72, 0, 0, 0, 0, 69, 72, 74),
    (76, 0, 0, 79, 0, 0, 83, 0),
    (81, 0, 79, 0, 74, 0, 0, 0),
    (76, 0, 0, 81, 0, 79, 76, 0),
    (77, 0, 76, 0, 72, 0, 0, 69),
    (67, 0, 72, 0, 76, 0, 74, 72),
    (74, 0, 0, 0, 71, 0, 0, 0),
    (74, 0, 77, 0, 81, 0, 0, 79),
    (76, 0, 0, 0, 72, 0, 76, 0),
    (77, 0, 81, 0, 84, 0, 0, 81),
    (83, 0, 0, 80, 0, 0, 76, 0),
    (86, 0, 84, 0, 81, 0, 77, 0),
    (79, 0, 76, 0, 0, 72, 0, 76),
    (77, 0, 0, 76, 0, 0, 72, 0),
    (71, 0, 0, 0, 68, 0, 71, 0),
)


def stage_of(level: int) -> int:
    last = len(FIRST_LEVELS) - 1
    if level < FIRST_LEVELS[last]:
        return sum(level >= first for first in FIRST_LEVELS) - 1
    return last + (level - FIRST_LEVELS[last]) // LEVELS_A_KEY % len(KEYS)


def seconds(stage: int) -> int:
    return SECONDS[min(stage, len(SECONDS) - 1)]


def tune(stage: int) -> list[Tone]:
    beat, key = seconds(stage) / BEATS, KEYS[max(0, stage - len(SECONDS) + 1)]
    tones = []
    for bar, ((bass, *chord), line) in enumerate(zip(_CHORDS, _MELODY, strict=True)):
        start = 4 * beat * bar
        tones += [note(key + bass, start, 3.0, 0.22), note(key + bass + 7, start + 2.5 * beat, 1.6, 0.12)]
        for half, pitch in enumerate(line):
            at = start + half * beat / 2
            if stage >= 1 or half % 2 == 0:
                tones.append(note(key + chord[(0, 1, 2, 1)[half % 4]], at, 0.9, 0.06, "sine"))
            if pitch:
                tones.append(note(key + pitch, at, 1.8, 0.12, "triangle" if stage >= 4 else "sine"))
            tones += _rhythm(stage, half, round(at, 3), key + bass)
    return tones


def _rhythm(stage: int, half_beat: int, at: float, bass: int) -> list[Tone]:
    if stage >= 2 and half_beat % 4 == 0:
        return [Tone("sine", at + 0.01, 0.25, 130, 45, 0.24)]
    if stage >= 3 and half_beat % 4 == 2:
        return [Tone("noise", at, 0.14, 5200, 3000, 0.07)]
    if stage >= 5 and half_beat % 2:
        return [note(bass + 12, at, 0.25, 0.12)]
    return []
