"""Every sound, as lists of tones for the host to synthesise. Notes are white keys, as the tunes' are."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import log2

from game.host.protocol import Tone

SCALE = (0, 2, 4, 5, 7, 9, 11)
VIBRATION_MS = {
    "move": 4,
    "turn": 6,
    "hold": 8,
    "drop": 14,
    "merge": 10,
    "bomb": 20,
    "clear": 25,
    "blast": 45,
}
VIBRATION_MS |= {"four": 70, "clean": 140, "slam": 30, "over": 120, "best": 60, "garbage": 40, "ice": 40}


def note(key: int, start: float, length: float, gain: float, wave: str = "triangle") -> Tone:
    """`key` counts semitones as MIDI does: 69 is the A at 440 Hz."""
    hertz = round(440 * 2 ** ((key - 69) / 12), 2)
    return Tone(wave, round(start, 3), length, hertz, hertz, gain)


def _run(keys: Sequence[int], gap: float, length: float, gain: float, delay: float = 0) -> list[Tone]:
    return [note(key, delay + index * gap, length, gain) for index, key in enumerate(keys)]


@cache
def in_key(name: str, semitones: int) -> int:
    """The nearest shift that keeps all of an effect's notes in the scale."""
    keys = [round(69 + 12 * log2(tone.hertz / 440)) for tone in effect(name) if tone.hertz == tone.end_hertz]
    shifts = sorted(range(semitones - 6, semitones + 7), key=lambda shift: abs(shift - semitones - 0.1))
    return next((shift for shift in shifts if all((key + shift) % 12 in SCALE for key in keys)), semitones)


@cache
def effect(name: str) -> list[Tone]:
    thud = Tone("sine", 0, 0.22, 170, 48, 0.7)
    boom = [Tone("noise", 0, 0.7, 2400, 180, 0.45), Tone("sine", 0, 0.6, 120, 32, 0.8)]
    match name:
        case "move":
            return [note(60, 0, 0.13, 0.15), note(72, 0, 0.09, 0.07, "sine")]
        case "soft":
            return [note(57, 0, 0.05, 0.12, "sine")]
        case "turn":
            return _run((72, 79), 0.03, 0.14, 0.16)
        case "press" | "skip":
            return [note(76, 0, 0.09, 0.25, "sine")]
        case "count":
            return [note(72, 0, 0.25, 0.3)]
        case "hold":
            return _run((67, 62), 0.05, 0.14, 0.22)
        case "drop":
            return [thud, Tone("noise", 0, 0.09, 3000, 700, 0.16), note(55, 0, 0.16, 0.3)]
        case "timeout" | "land":
            return [Tone("triangle", 0, 0.11, 280, 130, 0.3)]
        case "swing":
            return [Tone("noise", 0, 0.9, 160, 900, 0.25), Tone("triangle", 0, 0.8, 70, 150, 0.35)]
        case "slam":
            return [Tone("sine", 0, 0.45, 130, 36, 0.8), Tone("noise", 0, 0.22, 1400, 200, 0.25)]
        case "refuse":
            return [Tone("triangle", start, 0.09, 210, 170, 0.25) for start in (0, 0.09)]
        case "charge":
            return [
                note(60 + 12 * (n // 7) + SCALE[n % 7], 0.055 * n, 0.2, 0.08 + 0.014 * n) for n in range(12)
            ]
        case "merge":
            return [Tone("sine", 0, 0.08, 330, 520, 0.3), *_run((72, 79), 0.05, 0.35, 0.28)]
        case "bomb":
            return [*_run((60, 67, 72, 79), 0.05, 0.4, 0.26), Tone("noise", 0.1, 0.3, 6000, 8000, 0.06)]
        case "clear":
            return _run((67, 72, 79), 0.05, 0.45, 0.28)
        case "blast":
            return boom
        case "four":
            return [thud, *_run((67, 72, 76, 79, 84, 88), 0.06, 0.8, 0.26)]
        case "clean":
            chord = _run((48, 60, 64, 67), 0, 2.2, 0.13, 0.05)
            return boom + chord + _run((72, 76, 79, 84, 88, 91, 96), 0.06, 1.0, 0.17, 0.1)
        case "spin":
            return [Tone("triangle", 0, 0.16, 500, 1300, 0.2), *_run((79, 86), 0.07, 0.35, 0.2, 0.08)]
        case "attack":
            return [Tone("triangle", 0, 0.42, 260, 1100, 0.22), Tone("noise", 0.4, 0.14, 2200, 500, 0.2)]
        case "threat":
            return [Tone("triangle", 0, 0.42, 1200, 380, 0.2), *_run((57, 57), 0.1, 0.12, 0.3, 0.42)]
        case "cancel":
            return [Tone("noise", 0, 0.1, 7000, 3000, 0.14), *_run((88, 83), 0.04, 0.25, 0.18)]
        case "ice":
            return [Tone("sine", 0, 0.2, 140, 60, 0.5), *_run((100, 95, 98, 91), 0.03, 0.2, 0.1)]
        case "garbage":
            return [Tone("sine", 0, 0.3, 60, 130, 0.7), Tone("noise", 0, 0.25, 200, 700, 0.25)]
        case "level":
            return _run((69, 74, 81), 0.09, 0.5, 0.24, 0.2)
        case "over":
            return _run((64, 60, 57, 52), 0.16, 0.9, 0.3)
        case "best":
            return _run((67, 72, 76, 79, 76, 79, 84), 0.11, 0.8, 0.28) + _run(
                (60, 64, 67), 0, 1.6, 0.18, 0.66
            )
    raise KeyError(name)
