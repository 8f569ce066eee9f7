"""Attacks in flight between the two boards of a match."""

from __future__ import annotations

from typing import NamedTuple

from game.board.neighbour import Side
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.effects import ease_out
from game.graphics.theme import ALARM, MINT, WHITE, mix
from game.rules.garbage import WAIT_MS

FLIGHT_MS = WAIT_MS - 50
TAIL = 5


class Bolt(NamedTuple):
    sent_at: float
    rows: int
    outward: bool


def draw_bolts(canvas: Canvas, bolts: list[Bolt], board: Box, shared: Side, now: float) -> None:
    for bolt in bolts:
        ends = (
            ((board.cx, board.bottom - board.h / 4), (shared.board.cx, shared.board.cy))
            if bolt.outward
            else ((shared.head.cx, shared.head.cy), (board.right, board.bottom))
        )
        _draw_bolt(canvas, bolt, *ends, (now - bolt.sent_at) / FLIGHT_MS, board.h / 3)


def _draw_bolt(
    canvas: Canvas, bolt: Bolt, start: tuple[float, float], end: tuple[float, float], age: float, arc: float
) -> None:
    colour, size = MINT if bolt.outward else ALARM, 14 + 2 * min(8, bolt.rows)
    for lag in reversed(range(TAIL)):
        t = max(0, (age + ease_out(age)) / 2 - 0.045 * lag)
        x = start[0] + (end[0] - start[0]) * t
        y = start[1] + (end[1] - start[1]) * t - 4 * arc * t * (1 - t)
        side = size * (1 - lag / (TAIL + 1))
        canvas.icon(
            "disc",
            Box.around(x, y, side, side),
            colour if lag else mix(colour, WHITE, 0.5),
            1 - lag / TAIL,
            32,
        )
    canvas.light("glow", Box.around(x, y, 4 * size, 4 * size), colour, 0.7)
