"""What stands for a game's result: a cup, and after a match the rival's face as that left it."""

from __future__ import annotations

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.pen import Pen, on_circle
from game.graphics.theme import BLACK, GOLD, WHITE, mix
from game.run import Run
from game.versus.faces import Mood, paint_mood


def _paint_cup(pen: Pen, _: None) -> None:
    shade, light = mix(GOLD, BLACK, 0.25), mix(GOLD, WHITE, 0.7)
    pen.clear(shade)
    for x in (0.2, 0.8):
        pen.disc(x, 0.31, 0.17, shade)
        pen.disc(x, 0.31, 0.1, (*shade, 0))
    pen.box(0.44, 0.55, 0.12, 0.3, 0, shade)
    pen.box(0.27, 0.8, 0.46, 0.15, 0.05, shade)
    pen.box(0.27, 0.8, 0.46, 0.1, 0.05, GOLD)
    bowl = [on_circle(degrees, 0.28, 0.5, 0.36) for degrees in range(0, 181, 10)]
    pen.polygon([(0.22, 0.1), (0.78, 0.1), *bowl], 0, GOLD)
    pen.box(0.18, 0.05, 0.64, 0.09, 0.045, light)
    pen.stroke([(0.29, 0.21), (0.29, 0.37)], 0.04, light)
    pen.polygon([on_circle(36 * i - 90, 0.06 if i % 2 else 0.13, 0.5, 0.37) for i in range(10)], 0.012, WHITE)


def draw_prize(canvas: Canvas, run: Run, box: Box, size: float, angle: float = 0) -> None:
    """It is painted at `size`, and scaled to the box."""
    is_match, number = run.setup.rules.is_match, run.setup.option
    if is_match and run.game.cause != "won":
        glad: tuple[int, Mood] = number, "glad"
        canvas.stamp(canvas.sprite(paint_mood, glad, size), box, angle=angle)
        return
    canvas.stamp(canvas.sprite(_paint_cup, None, size), box, angle=angle)
    if is_match:
        beaten: tuple[int, Mood] = number, "beaten"
        face = Box(box.x - 0.14 * box.w, box.cy - 0.04 * box.h, 0.6 * box.w, 0.6 * box.h)
        canvas.stamp(canvas.sprite(paint_mood, beaten, 0.6 * size), face, angle=-14 - 2 * angle)
