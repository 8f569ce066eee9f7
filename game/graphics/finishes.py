"""What bricks are made of in each world. A finish fits any convex outline."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import hypot

from game.graphics.pen import Pen, Point, on_circle
from game.graphics.theme import BLACK, WHITE, Colour, mix

Outline = Sequence[Point]
"""Clockwise."""


def square(margin: float, radius: float, steps: int = 5) -> Outline:
    """With rounded corners, or with one step, cut ones."""
    near, far = margin + radius, 1 - margin - radius
    centres = (far, far), (near, far), (near, near), (far, near)
    return [
        on_circle(90 * (corner + step / steps), radius, *centre)
        for corner, centre in enumerate(centres)
        for step in range(steps + 1)
    ]


class _Brick:
    """Places count from its middle, in its own width. Tones run from -1, black, to 1, white."""

    def __init__(self, pen: Pen, outline: Outline, colour: Colour) -> None:
        self.pen, self._outline, self._colour = pen, outline, colour
        xs, ys = zip(*outline, strict=True)
        self._x, self._y = sum(xs) / len(xs), sum(ys) / len(ys)
        # Of the largest circle that fits, so that details stay inside a triangle too.
        self._size = 2 * min(
            abs((bx - ax) * (self._y - ay) - (by - ay) * (self._x - ax)) / hypot(bx - ax, by - ay)
            for (ax, ay), (bx, by) in pairwise([*outline, outline[0]])
            if (ax, ay) != (bx, by)
        )

    def ink(self, tone: float) -> Colour:
        return mix(self._colour, WHITE if tone > 0 else BLACK, abs(tone))

    def at(self, x: float, y: float) -> Point:
        return self._x + x * self._size, self._y + y * self._size

    def shrunk(self, scale: float, down: float = 0) -> list[Point]:
        cx, cy = self.at(0, down)
        return [(cx + (x - self._x) * scale, cy + (y - self._y) * scale) for x, y in self._outline]

    def face(self, scale: float, *tones: float, down: float = 0) -> None:
        """A smaller copy of the outline, in stripes of these tones from the top down."""
        points = self.shrunk(scale, down)
        top, bottom = min(y for _, y in points), max(y for _, y in points)
        for index, tone in enumerate(tones):
            self.pen.below(top + (bottom - top) * index / len(tones) if index else 0)
            self.pen.polygon(points, 0, self.ink(tone))
        self.pen.below(0)

    def bevel(self, outer: float, inner: float, light: float, shade: float) -> None:
        """Facets between two copies, lit from the upper left."""
        rings = list(zip(self.shrunk(outer), self.shrunk(inner), strict=True))
        for (a, inner_a), (b, inner_b) in pairwise([*rings, rings[0]]):
            dx, dy = b[0] - a[0], b[1] - a[1]
            lit = (0.9 * dx - 0.44 * dy) / (hypot(dx, dy) or 1)
            self.pen.polygon([a, b, inner_b, inner_a], 0, self.ink(lit * (light if lit > 0 else shade)))

    def line(self, start: Point, end: Point, width: float, tone: float) -> None:
        self.pen.stroke([self.at(*start), self.at(*end)], width * self._size, self.ink(tone))

    def dot(self, x: float, y: float, radius: float, tone: float) -> None:
        self.pen.disc(*self.at(x, y), radius * self._size, self.ink(tone))


def _ramp(start: float, end: float) -> list[float]:
    return [start + (end - start) * step / 9 for step in range(10)]


def _soft(brick: _Brick) -> None:
    brick.face(1, -0.32)
    brick.face(0.94, 0.38, 0.1, 0, down=-0.03)
    brick.face(0.88, 0, down=-0.015)
    brick.face(0.6, 0.17, down=-0.02)
    brick.line((-0.3, -0.3), (-0.16, -0.3), 0.08, 0.72)


def _glass(brick: _Brick) -> None:
    brick.face(1, *_ramp(0.3, -0.2))
    brick.face(0.9, -0.2, -0.18, -0.14, -0.09, -0.03, 0.04, 0.12, 0.22, 0.33, 0.45)
    brick.line((-0.17, -0.25), (0.06, -0.25), 0.15, 0.7)
    brick.dot(0.23, -0.22, 0.055, 0.7)


def _clay(brick: _Brick) -> None:
    brick.bevel(1, 0.8, 0.3, 0.42)
    brick.face(0.86, 0.14, 0.14, 0.14, -0.1, 0.03, 0.03, 0.03, 0.03, -0.17, -0.07, -0.07, -0.07)
    for x, y in ((-0.22, 0.02), (0.2, -0.3), (0.12, 0.04), (-0.05, 0.31)):
        brick.line((x - 0.04, y), (x + 0.04, y), 0.04, -0.2)


def _ice(brick: _Brick) -> None:
    brick.bevel(1, 0.6, 0.68, 0.36)
    brick.face(0.62, *_ramp(0, 0.3))
    brick.line((-0.2, 0.06), (0.06, -0.2), 0.07, 0.66)
    brick.line((-0.1, 0.14), (0.16, -0.12), 0.03, 0.66)


def _metal(brick: _Brick) -> None:
    brick.bevel(1, 0.8, 0.5, 0.55)
    brick.face(0.85, 0.06, 0.16, 0.28, 0.36, 0.2, 0.02, -0.08, -0.15, -0.18, -0.14, -0.08, 0)
    for x in (-0.27, 0.27):
        for y in (-0.27, 0.27):
            brick.dot(x, y + 0.012, 0.066, -0.5)
            brick.dot(x - 0.006, y - 0.006, 0.045, 0.5)


def _neon(brick: _Brick) -> None:
    for scale, tone in ((1, -0.1), (0.93, 0.55), (0.83, 0.08), (0.75, -0.08), (0.66, -0.17), (0.56, -0.24)):
        brick.face(scale, tone)
    rays = [on_circle(45 * step, 0.05 if step % 2 else 0.19, 0, 0) for step in range(8)]
    brick.pen.polygon([brick.at(*ray) for ray in rays], 0, brick.ink(0.6))


# With the radius and steps of a square's corners.
_FINISHES: dict[str, tuple[Callable[[_Brick], None], float, int]] = {
    "soft": (_soft, 0.2, 5),
    "glass": (_glass, 0.29, 6),
    "clay": (_clay, 0.11, 3),
    "ice": (_ice, 0.14, 1),
    "metal": (_metal, 0.07, 2),
    "neon": (_neon, 0.17, 5),
}


def paint_finished(pen: Pen, outline: Outline, colour: Colour) -> None:
    """Fill the outline with a brick of this colour, in the current world's finish."""
    _FINISHES[pen.take_finish()][0](_Brick(pen, outline, colour))


def paint_block(pen: Pen, colour: Colour, margin: float = 0.03) -> None:
    pen.clear(mix(colour, BLACK, 0.32))
    paint_finished(pen, square(margin, *_FINISHES[pen.take_finish()][1:]), colour)
