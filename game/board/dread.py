"""The red light that fills a well as its pile nears the top."""

from __future__ import annotations

from math import sin, tau

from game.geometry import Box, clamp
from game.graphics.canvas import Canvas
from game.graphics.theme import ALARM, rgb

FADE_MS = 700
"""From calm to the worst. Danger that comes and goes with each piece must not flash."""
HEARTBEAT_MS = 900
RED = rgb(0xFF2846)
DEPTH = 0.6
"""How much of the well the light reaches down."""


class Dread:
    def __init__(self) -> None:
        self._level = 0.0
        self._at: float | None = None

    def follow(self, danger: float, now: float) -> float:
        step = 1 if self._at is None else (now - self._at) / FADE_MS
        self._level, self._at = clamp(danger, self._level - step, self._level + step), now
        return self._level


def heartbeat(now: float) -> float:
    """Between 0.7 and 1."""
    return 0.7 + 0.3 * max(0, sin(now / HEARTBEAT_MS * tau)) ** 2


def draw_dread(canvas: Canvas, box: Box, strength: float) -> None:
    """Red light from the top, behind the pile."""
    canvas.light("fade", box.cut_top(box.h * DEPTH)[0], RED, 0.42 * strength)
    canvas.panel(box.inset(-3), 8, ALARM, min(1, 1.4 * strength), 3)
