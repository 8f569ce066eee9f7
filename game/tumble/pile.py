"""Bricks as they stand on a board: matches joined, and bombs on top."""

from __future__ import annotations

from collections.abc import Iterable

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, Pile, piled
from game.graphics.pen import Point
from game.graphics.theme import GOLD, WHITE, mix
from game.rules.bricks import RUBBLE, SHAPES, Board, charge
from game.rules.pieces import Cell
from game.tumble.bricks import BOMB_SIZE, BRICK_COLOURS, paint_brick, paint_link

_LINKS = ((1, 0, "-"), (0, 1, "|"), (1, 1, "/"), (1, -1, "\\"))
HALO = 2.3
"""In cells."""
MOST_LIT = 10
"""More lights than these would wash the bricks out."""
_HALOS = {hue: mix(colour, WHITE, 0.6) for hue, colour in BRICK_COLOURS.items()}


class BrickPile:
    """Sorted once for drawing many times."""

    def __init__(self, board: Board) -> None:
        self.bricks: Pile = {}
        self.bombs: Pile = {}
        self.links: Pile = {}
        self.primed: list[Cell] = []
        """Bombs that touch one of their colour, and so are one short of merging."""
        self._drawn = False
        for cell, brick in board.items():
            if brick == RUBBLE:
                self.bricks.setdefault(brick, []).append(cell)
                continue
            (x, y), is_bomb = cell, brick[1] not in SHAPES
            (self.bombs if is_bomb else self.bricks).setdefault(brick, []).append(cell)
            for dx, dy, direction in _LINKS:
                other = board.get((x + dx, y + dy))
                if other == brick and not is_bomb:
                    self.links.setdefault(brick[0] + direction, []).append((x + dx / 2, y + dy / 2))
                elif is_bomb and other and other[0] == brick[0] and other[1] not in SHAPES:
                    self.primed += [cell, (x + dx, y + dy)]

    def draw(self, canvas: Canvas, grid: Grid, alpha: float = 1, glow: float = 0, spin: float = 0) -> None:
        """`glow` lights the bombs, and `spin` turns the rays of those that are one short."""
        # A pile that is drawn only once is not worth recording.
        show = canvas.cached if self._drawn else lambda draw, *arguments: draw(canvas, *arguments)
        self._drawn = True
        show(self._draw_bricks, grid, alpha)
        if glow:
            self._draw_lights(canvas, grid, glow, spin)
        show(self._draw_bombs, grid, alpha)

    def _draw_bricks(self, canvas: Canvas, grid: Grid, alpha: float) -> None:
        grid.draw(canvas, paint_brick, self.bricks, alpha)
        grid.draw(canvas, paint_link, self.links, alpha)

    def _draw_lights(self, canvas: Canvas, grid: Grid, glow: float, spin: float) -> None:
        if sum(map(len, self.bombs.values())) <= MOST_LIT:
            for bomb, cells in self.bombs.items():
                for cell in cells:
                    canvas.light("glow", grid.box(*cell, HALO), _HALOS[bomb[0]], glow)
        for cell in self.primed[:MOST_LIT]:
            canvas.light("rays", grid.box(*cell, 3.2), WHITE, 0.8, spin)

    def _draw_bombs(self, canvas: Canvas, grid: Grid, alpha: float) -> None:
        grid.mark(canvas, "disc", self.primed, GOLD, alpha, BOMB_SIZE + 0.18)
        grid.draw(canvas, paint_brick, self.bombs, alpha, size=BOMB_SIZE)


def draw_bricks(canvas: Canvas, grid: Grid, board: Board, alpha: float = 1) -> None:
    BrickPile(board).draw(canvas, grid, alpha)


def draw_moving(canvas: Canvas, grid: Grid, bricks: Iterable[tuple[Point, str]]) -> None:
    """Bricks between cells, which join nothing."""
    for brick, places in piled(bricks).items():
        grid.draw(canvas, paint_brick, {brick: places}, size=BOMB_SIZE if charge(brick) else 1)


def draw_loose_piece(canvas: Canvas, piece: Board, box: Box, largest_cell: float) -> None:
    columns, rows = 1 + max(x for x, _ in piece), 1 + max(y for _, y in piece)
    cell = canvas.whole(min(box.w / columns, box.h / rows, largest_cell))
    draw_bricks(canvas, Grid.centred(box, columns, rows, cell), piece)
