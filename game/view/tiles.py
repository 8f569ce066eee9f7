"""The picture of a tile, and the grid that places tiles and bricks."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.geometry import Box
from game.view.canvas import Canvas
from game.view.icons import paint_icon
from game.view.pen import Pen, Point
from game.view.theme import BLACK, PIECE_COLOURS, WHITE, Colour, mix

Pile = dict[str, list[Point]]
"""Cells by what is in them. A run of one texture reaches the GPU as one call."""


def piled(cells: Iterable[tuple[Point, str]]) -> Pile:
    pile: Pile = {}
    for cell, content in cells:
        pile.setdefault(content, []).append(cell)
    return pile


class Grid(NamedTuple):
    """Turns board cells, with `y` up from the floor, into places on the screen."""

    left: float
    floor: float
    cell: float

    @classmethod
    def filling(cls, box: Box, columns: int) -> Grid:
        return cls(box.x, box.bottom, box.w / columns)

    @classmethod
    def centred(cls, box: Box, columns: float, rows: float, cell: float) -> Grid:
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

    def mark(
        self,
        canvas: Canvas,
        icon: str,
        cells: Iterable[Point],
        colour: Colour,
        alpha: float = 1,
        scale: float = 1,
    ) -> None:
        """Tinted icons on cells."""
        if marked := list(cells):
            canvas.sprite(paint_icon, icon, self.cell).color = colour
            self.draw(canvas, paint_icon, {icon: marked}, alpha, scale)

    def draw(
        self,
        canvas: Canvas,
        painter: Callable[[Pen, str], None],
        pile: Pile,
        alpha: float = 1,
        scale: float = 1,
    ) -> None:
        """The fast path for many sprites."""
        left, top, _, _ = canvas.pixels(self.box(0, 0, scale))
        step = int(self.cell * canvas.scale + 0.5)
        side, opacity = step * scale, int(255 * alpha)
        for content, cells in pile.items():
            texture = canvas.sprite(painter, content, self.cell)
            texture.alpha = opacity
            draw = texture.draw
            for x, y in cells:
                draw(None, (left + x * step, top - y * step, side, side))


def paint_block(pen: Pen, colour: Colour) -> None:
    """A rounded block, lit from above."""
    shade = mix(colour, BLACK, 0.32)
    pen.clear(shade)
    pen.box(0.03, 0.03, 0.94, 0.94, 0.2, shade)
    pen.box(0.03, 0.03, 0.94, 0.84, 0.2, mix(colour, WHITE, 0.35))
    pen.box(0.03, 0.08, 0.94, 0.79, 0.2, colour)


def paint_tile(pen: Pen, kind: str) -> None:
    colour = PIECE_COLOURS[kind]
    paint_block(pen, colour)
    pen.box(0.22, 0.24, 0.56, 0.48, 0.11, mix(colour, WHITE, 0.16))
    pen.stroke([(0.2, 0.2), (0.34, 0.2)], 0.08, mix(colour, WHITE, 0.7))
