"""One piece of feedback."""

from __future__ import annotations

from typing import NamedTuple


class Cue(NamedTuple):
    """A sound, and what a screen reader says with it."""

    sound: str
    semitones: int = 0
    speech: str = ""
