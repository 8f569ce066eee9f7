"""A QR code, black on white in every theme."""

from __future__ import annotations

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.theme import BLACK, WHITE

MARGIN = 4
"""Of white around a code, in its squares."""


def draw_code(canvas: Canvas, box: Box, rows: tuple[str, ...]) -> None:
    canvas.panel(box, 10, WHITE)
    cell = canvas.whole(box.w / (len(rows) + 2 * MARGIN))
    left, top = (canvas.whole(middle - cell * len(rows) / 2) for middle in (box.cx, box.cy))
    for y, row in enumerate(rows):
        x = 0
        for run in row.split("."):
            canvas.fill(Box(left + x * cell, top + y * cell, len(run) * cell, cell), BLACK)
            x += len(run) + 1
