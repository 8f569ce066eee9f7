"""The pictures of Tumble's bricks. Besides its hue, each colour has its own way of drawing a mark.

Red is solid white, yellow is solid black and blue is hollow. A bomb's rim is plain, studded or doubled.
"""

from __future__ import annotations

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, paint_block, piled
from game.graphics.pen import Ink, Pen, on_circle
from game.graphics.theme import BLACK, INK, STONE, WHITE, mix, rgb
from game.rules.bricks import CLEAN_CHARGE, RUBBLE, Board, charge

# These stay apart under all three kinds of colour blindness, as red and green would not.
BRICK_COLOURS = {"r": rgb(0xE8432E), "g": rgb(0xFFDF5A), "b": rgb(0x3684FF), "#": STONE}


def _paint_mark(pen: Pen, shape: str, shrink: float, ink: Ink) -> None:
    if shape == "s":
        pen.box(0.28 + shrink, 0.25 + shrink, 0.44 - 2 * shrink, 0.44 - 2 * shrink, 0.03, ink)
    elif shape == "c":
        pen.disc(0.5, 0.47, 0.26 - shrink, ink)
    else:
        corners = [on_circle(degrees, 0.32 - 2 * shrink, 0.5, 0.54) for degrees in (-90, 30, 150)]
        pen.polygon(corners, 0.02, ink)


def _paint_rubble(pen: Pen) -> None:
    dark = mix(STONE, BLACK, 0.45)
    pen.clear(dark)
    rock = [(0.2, 0.12), (0.62, 0.08), (0.9, 0.26), (0.92, 0.72), (0.76, 0.92), (0.2, 0.92), (0.08, 0.6)]
    pen.polygon(rock, 0.04, dark)
    pen.polygon([(x, min(y, 0.8)) for x, y in rock], 0.03, STONE)
    pen.stroke([(0.48, 0.1), (0.42, 0.36), (0.6, 0.52), (0.52, 0.8)], 0.06, dark)
    pen.stroke([(0.42, 0.36), (0.14, 0.5)], 0.05, dark)
    pen.stroke([(0.6, 0.52), (0.88, 0.46)], 0.05, dark)


def _surface_of(level: float) -> float:
    """How far down a bomb its fill begins."""
    return 0.85 - 0.66 * min(1, level / CLEAN_CHARGE)


def _paint_bomb(pen: Pen, bomb: str, level: int) -> None:
    hue = bomb[0]
    colour = BRICK_COLOURS[hue]
    pen.clear(colour)
    pen.stroke([(0.72, 0.28), (0.87, 0.13)], 0.17, colour)
    pen.disc(0.89, 0.11, 0.08, WHITE)
    pen.disc(0.5, 0.52, 0.46, colour)
    if hue == "g":
        for stud in range(10):
            pen.disc(*on_circle(36 * stud + 9, 0.44, 0.5, 0.52), 0.055, INK)
    elif hue == "b":
        pen.disc(0.5, 0.52, 0.395, WHITE)
    pen.disc(0.5, 0.52, 0.355, INK)
    pen.below(_surface_of(level))
    pen.disc(0.5, 0.52, 0.33, colour)
    pen.caption(bomb[1:], 0.52, 0.58)


def _paint_empty_bomb(pen: Pen, bomb: str) -> None:
    _paint_bomb(pen, bomb, 0)


def paint_brick(pen: Pen, brick: str) -> None:
    hue = brick[0]
    if brick == RUBBLE:
        _paint_rubble(pen)
    elif brick[1].isdigit():
        _paint_bomb(pen, brick, charge(brick))
    else:
        paint_block(pen, BRICK_COLOURS[hue])
        _paint_mark(pen, brick[1], 0, INK if hue == "g" else WHITE)
        if hue == "b":
            _paint_mark(pen, brick[1], 0.085, mix(BRICK_COLOURS[hue], BLACK, 0.3))


def draw_bricks(canvas: Canvas, grid: Grid, board: Board, alpha: float = 1) -> None:
    grid.draw(canvas, paint_brick, piled(board.items()), alpha)


def draw_new_brick(canvas: Canvas, brick: str, box: Box, cell: float, filled: float) -> None:
    """A bomb fills up as `filled` goes from 0 to 1."""
    canvas.stamp(canvas.sprite(paint_brick, brick, cell), box)
    if charge(brick):
        empty = canvas.sprite(_paint_empty_bomb, brick, cell)
        x, y, w, h = canvas.pixels(box)
        dry = _surface_of(filled * charge(brick))
        empty.draw((0, 0, empty.width, int(empty.height * dry)), (x, y, w, h * dry))


def draw_loose_piece(canvas: Canvas, piece: Board, box: Box, largest_cell: float) -> None:
    columns, rows = 1 + max(x for x, _ in piece), 1 + max(y for _, y in piece)
    cell = canvas.whole(min(box.w / columns, box.h / rows, largest_cell))
    draw_bricks(canvas, Grid.centred(box, columns, rows, cell), piece)
