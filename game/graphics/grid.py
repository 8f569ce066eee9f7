"""Draws many sprites on the cells of a board."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.geometry import CellGrid
from game.graphics.canvas import Canvas
from game.graphics.icons import paint_icon
from game.graphics.pen import Pen, Point
from game.graphics.theme import Colour

Pile = dict[str, list[Point]]
"""Cells by what is in them. A run of one texture reaches the GPU as one call."""


def piled(cells: Iterable[tuple[Point, str]]) -> Pile:
    pile: Pile = {}
    for cell, content in cells:
        pile.setdefault(content, []).append(cell)
    return pile


class Grid(CellGrid):
    """A grid that draws."""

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
            self.draw(canvas, paint_icon, {icon: marked}, alpha, scale, colour=colour)

    def draw(
        self,
        canvas: Canvas,
        painter: Callable[[Pen, str], None],
        pile: Pile,
        alpha: float = 1,
        scale: float = 1,
        angle: float = 0,
        size: float = 1,
        colour: Colour | None = None,
        squash: float = 0,
    ) -> None:
        """The fast path for many sprites. They are painted `size` cells wide, and then scaled.

        A `colour` tints a white sprite. `squash` flattens each by that share, and spreads it.
        """
        if not pile:
            return
        scale *= size
        x, y, _, _ = self.box(0, 0, scale)
        left: float = int(x * canvas.scale + 0.5)
        top: float = int(y * canvas.scale + 0.5)
        step = int(self.cell * canvas.scale + 0.5)
        width = height = step * scale
        if squash:
            left, top = left - width * squash / 4, top + height * squash
            width, height = width * (1 + squash / 2), height * (1 - squash)
        for content, cells in pile.items():
            texture = canvas.sprite(painter, content, self.cell * size)
            texture.alpha = int(255 * alpha)
            if colour:
                texture.color = colour
            draw = texture.draw
            for x, y in cells:
                draw(None, (left + x * step, top - y * step, width, height), angle)
