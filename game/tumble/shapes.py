"""The outlines of Tumble's bricks, and the white masks that are cut from them: halos and links."""

from __future__ import annotations

from math import hypot

from game.graphics.pen import ERASE, Ink, Pen, Point, on_circle
from game.graphics.theme import WHITE

MIDDLES = {"s": 0.5, "c": 0.5, "t": 0.63}
"""How far down its cell each shape's middle is."""
LINKS = {"-": (1, 0), "|": (0, 1), "/": (1, 1), "\\": (1, -1)}
"""From a cell to a neighbour, by how the link looks."""
_NECKS = {"s": (0.3, 0.44), "c": (0.21, 0.46), "t": (0.13, 0.24)}
"""Half a link's width: at its waist, and under the bricks."""
_CORNER_WAIST = 0.11
_TRIANGLE = [
    on_circle(heading + turn, 0.11, *corner)
    for heading, corner in ((-90, (0.5, 0.14)), (30, (0.88, 0.83)), (150, (0.12, 0.83)))
    for turn in range(-60, 61, 20)
]


def shape_of(brick: str) -> str:
    """Whatever has no rank of its own, as a bomb or rubble, counts as round."""
    return brick[1] if brick[1] in MIDDLES else "c"


def fill_shape(pen: Pen, shape: str, ink: Ink, scale: float = 1, dx: float = 0, dy: float = 0) -> None:
    middle = MIDDLES[shape]
    x, y = 0.5 + dx, middle + dy
    if shape == "s":
        half = 0.43 * scale
        pen.box(x - half, y - half, 2 * half, 2 * half, 0.17 * scale, ink)
    elif shape == "c":
        pen.disc(x, y, 0.455 * scale, ink)
    else:
        pen.polygon([(x + (a - 0.5) * scale, y + (b - middle) * scale) for a, b in _TRIANGLE], 0, ink)


def paint_halo(pen: Pen, shape: str) -> None:
    fill_shape(pen, shape, WHITE)
    fill_shape(pen, shape, ERASE, 0.8 if shape == "t" else 0.85)


def paint_link(pen: Pen, link: str) -> None:
    """A neck from the middle of one brick to the middle of the next: a shape, and then one of `LINKS`."""
    shape, (dx, dy) = link[0], LINKS[link[1]]
    (waist, end), length = _NECKS[shape], hypot(dx, dy)
    if dx and dy:
        waist, end = _CORNER_WAIST, 0.8 * end
    sink = 0.2 if link == "t-" else 0

    def edge(along: float, side: int) -> Point:
        across = side * (waist + (end - waist) * along * along) / length
        return 0.5 + dx * along / 2 + dy * across, 0.5 + sink - dy * along / 2 + dx * across

    pen.polygon([edge(side * step / 6, side) for side in (1, -1) for step in range(-6, 7)])
