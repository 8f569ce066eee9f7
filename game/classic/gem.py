"""The picture of a buried gem."""

from __future__ import annotations

from game.graphics.pen import Pen
from game.graphics.theme import BLACK, WHITE, mix, rgb

GEM_COLOUR = rgb(0xFF5CC8)


def paint_gem(pen: Pen) -> None:
    left, top_left, top_right, right, tip = (
        (0.06, 0.38),
        (0.26, 0.12),
        (0.74, 0.12),
        (0.94, 0.38),
        (0.5, 0.92),
    )
    pen.polygon([left, top_left, top_right, right, tip], 0.05, WHITE)
    pen.polygon([left, right, tip], 0, mix(GEM_COLOUR, BLACK, 0.2))
    pen.polygon([left, top_left, top_right, right], 0, mix(GEM_COLOUR, WHITE, 0.35))
    pen.polygon([(0.32, 0.38), (0.68, 0.38), tip], 0, GEM_COLOUR)
    pen.polygon([(0.32, 0.38), (0.5, 0.12), (0.68, 0.38)], 0, mix(GEM_COLOUR, WHITE, 0.75))
