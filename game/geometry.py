"""Rectangles for layout and hit tests. `y` points down."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple, Self

TARGET = 48
"""The smallest side of anything that is pressed."""
GAP = 8


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> Box:
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def wide(self) -> bool:
        return self.w > self.h

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float) -> Box:
        """A box in the middle of this one, as large as asked for if that fits."""
        return Box.around(self.cx, self.cy, min(w, self.w), min(h, self.h))

    def kept_inside(self, outer: Box) -> Box:
        x, y = clamp(self.x, outer.x, outer.right - self.w), clamp(self.y, outer.y, outer.bottom - self.h)
        return Box(x, y, self.w, self.h)

    def cut_top(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        """The strip and what is left. The other three cuts return the same pair."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, weights: int | Sequence[float], gap: float = 0) -> list[Box]:
        return [Box(x, self.y, w, self.h) for x, w in _shares(self.x, self.w, weights, gap)]

    def rows(self, weights: int | Sequence[float], gap: float = 0) -> list[Box]:
        return [Box(self.x, y, self.w, h) for y, h in _shares(self.y, self.h, weights, gap)]

    def distance(self, x: float, y: float) -> float:
        """From a point to the nearest edge; 0 inside."""
        return hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))

    def contains(self, x: float, y: float) -> bool:
        return not self.distance(x, y)

    def overlaps(self, other: Box) -> bool:
        (x, y, w, h), (left, top, width, height) = self, other
        return 0.01 - height < top - y < h - 0.01 and 0.01 - width < left - x < w - 0.01


class CellGrid(NamedTuple):
    """Turns board cells, with `y` up from the floor, into places on the screen."""

    left: float
    floor: float
    cell: float

    @classmethod
    def filling(cls, box: Box, columns: int) -> Self:
        return cls(box.x, box.bottom, box.w / columns)

    @classmethod
    def centred(cls, box: Box, columns: float, rows: float, cell: float) -> Self:
        return cls(box.cx - columns * cell / 2, box.cy + rows * cell / 2, cell)

    def box(self, x: float, y: float, scale: float = 1) -> Box:
        left, floor, cell = self
        side = cell * scale
        return Box(left + (x + 0.5) * cell - side / 2, floor - (y + 0.5) * cell - side / 2, side, side)

    def area(self, x: float, y: float, columns: float, rows: float) -> Box:
        return Box(
            self.left + x * self.cell,
            self.floor - (y + rows) * self.cell,
            columns * self.cell,
            rows * self.cell,
        )


def _shares(
    start: float, length: float, weights: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    parts = [1.0] * weights if isinstance(weights, int) else weights
    unit = (length - gap * (len(parts) - 1)) / sum(parts)
    spans = []
    for part in parts:
        spans.append((start, part * unit))
        start += part * unit + gap
    return spans


def nearest(boxes: dict[str, Box], x: float, y: float, reach: float) -> str | None:
    """The name of the closest box within `reach`, so that the gaps between buttons are not dead."""
    name = min(boxes, key=lambda name: boxes[name].distance(x, y), default=None)
    return name if name is not None and boxes[name].distance(x, y) <= reach else None
