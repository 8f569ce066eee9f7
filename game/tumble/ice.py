"""The picture of a duel's ice."""

from __future__ import annotations

from game.graphics.pen import Pen, on_circle
from game.graphics.theme import WHITE, Colour, mix, rgb


def paint_ice(pen: Pen, frost: Colour) -> None:
    """The only pale brick, the only one with six sides, and it wears a snowflake in place of a face."""
    deep = rgb(0x1E8C9A)
    pen.clear(frost)
    pen.polygon([on_circle(degrees, 0.49) for degrees in range(30, 390, 60)], 0, mix(frost, deep, 0.45))
    pen.polygon([on_circle(degrees, 0.43, 0.5, 0.47) for degrees in range(30, 390, 60)], 0, frost)
    paint_snowflake(pen, "", deep)


def paint_snowflake(pen: Pen, _: str, ink: Colour = WHITE) -> None:
    for degrees in range(30, 390, 60):
        fork = on_circle(degrees, 0.19, 0.5, 0.48)
        pen.stroke([(0.5, 0.48), on_circle(degrees, 0.32, 0.5, 0.48)], 0.06, ink)
        pen.stroke(
            [on_circle(degrees - 55, 0.1, *fork), fork, on_circle(degrees + 55, 0.1, *fork)], 0.04, ink
        )
