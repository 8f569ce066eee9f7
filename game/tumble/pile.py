"""Bricks as they stand on a board: matches joined, and bombs on top."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from game.geometry import Box
from game.graphics.canvas import KIN, Canvas
from game.graphics.grid import Grid, Pile, piled
from game.graphics.pen import Point
from game.graphics.theme import WHITE, mix
from game.rules.bricks import COLOURS, SHAPES, Board, charge
from game.rules.pieces import Cell
from game.tumble.bricks import BOMB_SIZE, BRICK_COLOURS, FLAME, LIGHTS, body_colour, paint_brick
from game.tumble.shapes import LINKS, paint_halo, paint_link, shape_of

HALO, PRIMED_HALO = 2.6, 3.1
"""In cells."""
MOST_LIT = 10
"""More lights than these would wash the bricks out."""
_HALOS = {hue: mix(BRICK_COLOURS[hue], light, 0.3) for hue, light in LIGHTS.items()}
_LINK_COLOURS = {hue + shape: body_colour(hue + shape) for hue in LIGHTS for shape in SHAPES}
_AHEAD = [(dx, dy, direction) for direction, (dx, dy) in LINKS.items()]
_PLAIN = [hue + shape for hue in COLOURS for shape in SHAPES]
KIN[paint_brick] = lambda brick: _PLAIN * (brick in _PLAIN)


class BrickPile:
    """Sorted once for drawing many times. The bricks at `loose` can be squashed."""

    def __init__(self, board: Board, loose: Collection[Cell] = ()) -> None:
        self.bricks: Pile = {}
        self.bombs: Pile = {}
        self.links: Pile = {}
        """By brick and direction."""
        self.primed: list[Cell] = []
        """Bombs that touch one of their colour, and so are one short of merging."""
        self._loose: Pile = {}
        self._drawn = False
        for cell, brick in board.items():
            (x, y), is_bomb = cell, brick[1].isdigit()
            kept = self.bombs if is_bomb else self._loose if cell in loose else self.bricks
            kept.setdefault(brick, []).append(cell)
            for dx, dy, direction in () if brick[0] not in COLOURS else _AHEAD:
                other = board.get((x + dx, y + dy))
                if other == brick and not is_bomb:
                    self.links.setdefault(brick + direction, []).append((x + dx / 2, y + dy / 2))
                elif is_bomb and other and other[0] == brick[0] and other[1] not in SHAPES:
                    self.primed += [cell, (x + dx, y + dy)]

    def draw(
        self, canvas: Canvas, grid: Grid, squash: float = 0, glow: float = 0, walls: Box | None = None
    ) -> None:
        """`glow` swells the bombs and lights them, as far as the `walls`."""
        # A pile that is drawn only once is not worth recording.
        show = canvas.cached if self._drawn else lambda draw, *arguments: draw(canvas, *arguments)
        self._drawn, glow = True, round(glow * 16) / 16
        show(self._draw_bricks, grid)
        if self._loose:
            show(self._draw_loose, grid, squash)
        if glow and self.bombs:
            show(self._draw_lights, grid, 0.7 * glow, walls)
        if self.bombs:
            show(self._draw_bombs, grid, 0.86 + 0.16 * glow if glow else 1)

    def _draw_bricks(self, canvas: Canvas, grid: Grid) -> None:
        draw_links(canvas, grid, self.links)
        grid.draw(canvas, paint_brick, self.bricks)

    def _draw_loose(self, canvas: Canvas, grid: Grid, squash: float) -> None:
        grid.draw(canvas, paint_brick, self._loose, squash=squash)

    def _draw_lights(self, canvas: Canvas, grid: Grid, glow: float, walls: Box | None) -> None:
        lit = [(cell, bomb) for bomb, cells in self.bombs.items() for cell in cells]
        for cell, bomb in lit if len(lit) <= MOST_LIT else ():
            reach = PRIMED_HALO if cell in self.primed else HALO
            canvas.light("glow", grid.box(*cell, reach), _HALOS[bomb[0]], glow, within=walls)

    def _draw_bombs(self, canvas: Canvas, grid: Grid, swell: float) -> None:
        grid.mark(canvas, "disc", self.primed, FLAME, 1, 0.98 * BOMB_SIZE * swell)
        grid.draw(canvas, paint_brick, self.bombs, 1, swell, size=BOMB_SIZE)


def links_to(some: Board, board: Board) -> Pile:
    """The links that `some` of a board's bricks have."""
    return piled(
        ((x + dx / 2, y + dy / 2), brick + direction)
        for (x, y), brick in some.items()
        if brick[1] in SHAPES
        for across, up, direction in _AHEAD
        for dx, dy in ((across, up), (-across, -up))
        if board.get((x + dx, y + dy)) == brick
    )


def draw_links(
    canvas: Canvas, grid: Grid, links: Pile, alpha: float = 1, scale: float = 1, angle: float = 0
) -> None:
    """Under the bricks that they join."""
    for link, places in links.items():
        colour = _LINK_COLOURS[link[:2]]
        grid.draw(canvas, paint_link, {link[1:]: places}, alpha, scale, angle, colour=colour)


def draw_halos(canvas: Canvas, grid: Grid, bricks: Iterable[tuple[Point, str]], alpha: float = 1) -> None:
    """A white line around each brick."""
    shapes = piled([(place, shape_of(brick)) for place, brick in bricks])
    grid.draw(canvas, paint_halo, shapes, alpha, 1.14, colour=WHITE)


def draw_bricks(canvas: Canvas, grid: Grid, board: Board) -> None:
    BrickPile(board).draw(canvas, grid)


def draw_moving(canvas: Canvas, grid: Grid, bricks: Iterable[tuple[Point, str]], squash: float = 0) -> None:
    """Bricks between cells, which join nothing."""
    for brick, places in piled(bricks).items():
        grid.draw(canvas, paint_brick, {brick: places}, size=BOMB_SIZE if charge(brick) else 1, squash=squash)


def draw_loose_piece(canvas: Canvas, piece: Board, box: Box, largest_cell: float) -> None:
    columns, rows = 1 + max(x for x, _ in piece), 1 + max(y for _, y in piece)
    cell = canvas.whole(min(box.w / columns, box.h / rows, largest_cell))
    draw_bricks(canvas, Grid.centred(box, columns, rows, cell), piece)
