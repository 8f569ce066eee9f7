"""Every sound and the tune, as lists of tones for the host to synthesise."""

from __future__ import annotations

from collections.abc import Sequence

from game.host.protocol import Tone

BEAT = 0.625
MUSIC_SECONDS = 32 * BEAT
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
VIBRATION_MS |= {"four": 70, "clean": 80, "over": 120, "best": 60}


def _note(key: int, start: float, length: float, gain: float, wave: str = "triangle") -> Tone:
    """`key` counts semitones as MIDI does: 69 is the A at 440 Hz."""
    hertz = round(440 * 2 ** ((key - 69) / 12), 2)
    return Tone(wave, round(start, 3), length, hertz, hertz, gain)


def _run(keys: Sequence[int], gap: float, length: float, gain: float, delay: float = 0) -> list[Tone]:
    return [_note(key, delay + index * gap, length, gain) for index, key in enumerate(keys)]


def effect(name: str) -> list[Tone]:
    thud = Tone("sine", 0, 0.22, 170, 48, 0.7)
    boom = [Tone("noise", 0, 0.7, 2400, 180, 0.45), Tone("sine", 0, 0.6, 120, 32, 0.8)]
    match name:
        case "move":
            return [Tone("triangle", 0, 0.05, 440, 400, 0.16)]
        case "soft":
            return [Tone("sine", 0, 0.04, 260, 220, 0.12)]
        case "turn":
            return [Tone("triangle", 0, 0.1, 520, 780, 0.2)]
        case "press" | "skip":
            return [Tone("sine", 0, 0.09, 620, 700, 0.25)]
        case "count":
            return [_note(72, 0, 0.25, 0.3)]
        case "hold":
            return _run((67, 62), 0.05, 0.14, 0.22)
        case "drop":
            return [thud, Tone("noise", 0, 0.09, 3000, 700, 0.16), Tone("triangle", 0, 0.1, 330, 130, 0.3)]
        case "timeout" | "land":
            return [Tone("triangle", 0, 0.11, 280, 130, 0.3)]
        case "swing":
            return [Tone("noise", 0, 0.6, 300, 2200, 0.2), Tone("sine", 0, 0.5, 196, 392, 0.25)]
        case "merge":
            return [Tone("sine", 0, 0.08, 330, 520, 0.3), *_run((72, 79), 0.05, 0.35, 0.28)]
        case "bomb":
            return [*_run((60, 67, 72, 76), 0.05, 0.4, 0.26), Tone("noise", 0.1, 0.3, 6000, 8000, 0.06)]
        case "clear":
            return _run((67, 72, 76), 0.05, 0.45, 0.28)
        case "blast":
            return boom
        case "four":
            return [thud, *_run((67, 72, 76, 79, 84, 88), 0.06, 0.8, 0.26)]
        case "clean":
            return boom + _run((72, 76, 79, 84, 88), 0.06, 0.9, 0.22, 0.1)
        case "level":
            return _run((69, 74, 81), 0.09, 0.5, 0.24, 0.2)
        case "over":
            return _run((64, 60, 57, 52), 0.16, 0.9, 0.3)
        case "best":
            return _run((67, 72, 76, 79, 76, 79, 84), 0.11, 0.8, 0.28) + _run(
                (60, 64, 67), 0, 1.6, 0.18, 0.66
            )
    raise KeyError(name)


def music() -> list[Tone]:
    """Eight slow bars: a bass, a broken chord and a sparse melody. 0 is a rest."""
    chords = ((45, 60, 64, 71), (41, 60, 64, 69), (48, 59, 64, 67), (43, 59, 62, 69))
    melody = (
        (76, 0, 0, 79, 0, 76, 74, 0),
        (72, 0, 0, 0, 0, 69, 72, 74),
        (76, 0, 0, 79, 0, 0, 83, 0),
        (81, 0, 79, 0, 74, 0, 0, 0),
        (76, 0, 0, 81, 0, 79, 76, 0),
        (77, 0, 76, 0, 72, 0, 0, 69),
        (67, 0, 72, 0, 76, 0, 74, 72),
        (74, 0, 0, 0, 71, 0, 0, 0),
    )
    tones = []
    for bar, line in enumerate(melody):
        bass, *chord = chords[bar % 4]
        start = 4 * BEAT * bar
        tones += [_note(bass, start, 3.0, 0.22), _note(bass + 7, start + 2.5 * BEAT, 1.6, 0.12)]
        for half_beat, key in enumerate(line):
            at = start + half_beat * BEAT / 2
            tones.append(_note(chord[(0, 1, 2, 1)[half_beat % 4]], at, 0.9, 0.06, "sine"))
            if key:
                tones.append(_note(key, at, 1.8, 0.12, "sine"))
    return tones
