"""The pictures of Tumble's bricks. Besides its hue, each colour has its own way of drawing a mark.

Red is solid white, yellow is solid black and blue is hollow. A bomb's rim is plain, studded or doubled.
"""

from __future__ import annotations

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.finishes import paint_block
from game.graphics.pen import Ink, Pen, on_circle
from game.graphics.theme import BLACK, GOLD, INK, STONE, WHITE, mix, rgb
from game.rules.bricks import CLEAN_CHARGE, RUBBLE, charge

MARGIN = 0.07
"""Around a brick: wide enough that a link across it shows."""
BOMB_SIZE = 1.22
"""In cells. Bombs bulge over their neighbours."""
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
    return 0.83 - 0.62 * min(1, level / CLEAN_CHARGE)


def _paint_bomb(pen: Pen, bomb: str, level: int) -> None:
    hue = bomb[0]
    colour = BRICK_COLOURS[hue]
    pen.clear(WHITE)
    pen.stroke([(0.72, 0.28), (0.86, 0.14)], 0.2, WHITE)
    pen.disc(0.5, 0.52, 0.48, WHITE)
    pen.disc(0.87, 0.13, 0.12, WHITE)
    pen.disc(0.87, 0.13, 0.08, GOLD)
    pen.disc(0.5, 0.52, 0.435, colour)
    if hue == "g":
        for stud in range(10):
            pen.disc(*on_circle(36 * stud + 9, 0.39, 0.5, 0.52), 0.045, INK)
    elif hue == "b":
        pen.disc(0.5, 0.52, 0.375, WHITE)
    pen.disc(0.5, 0.52, 0.335, INK)
    pen.below(_surface_of(level))
    pen.disc(0.5, 0.52, 0.31, colour)
    pen.caption(bomb[1:], 0.52, 0.56)


def _paint_empty_bomb(pen: Pen, bomb: str) -> None:
    _paint_bomb(pen, bomb, 0)


def paint_brick(pen: Pen, brick: str) -> None:
    hue = brick[0]
    if brick == RUBBLE:
        _paint_rubble(pen)
    elif brick[1].isdigit():
        _paint_bomb(pen, brick, charge(brick))
    else:
        paint_block(pen, BRICK_COLOURS[hue], MARGIN)
        _paint_mark(pen, brick[1], 0, INK if hue == "g" else WHITE)
        if hue == "b":
            _paint_mark(pen, brick[1], 0.085, mix(BRICK_COLOURS[hue], BLACK, 0.3))


def paint_link(pen: Pen, link: str) -> None:
    """What joins two matching bricks: a colour, and then a direction as it looks."""
    colour = BRICK_COLOURS[link[0]]
    pen.clear(colour)
    if link[1] == "-":
        pen.box(0.3, 0.2, 0.4, 0.55, 0, colour)
    elif link[1] == "|":
        pen.box(0.22, 0.3, 0.56, 0.38, 0, colour)
    else:
        rise = 0.13 if link[1] == "/" else -0.13
        pen.stroke([(0.37, 0.49 + rise), (0.63, 0.49 - rise)], 0.27, colour)


def draw_new_brick(canvas: Canvas, brick: str, box: Box, cell: float, filled: float) -> None:
    """A bomb fills up as `filled` goes from 0 to 1."""
    if charge(brick):
        box, cell = box.inset(-box.w * (BOMB_SIZE - 1) / 2), cell * BOMB_SIZE
    canvas.stamp(canvas.sprite(paint_brick, brick, cell), box)
    if charge(brick):
        empty = canvas.sprite(_paint_empty_bomb, brick, cell)
        x, y, w, h = canvas.pixels(box)
        dry = _surface_of(filled * charge(brick))
        empty.draw((0, 0, empty.width, int(empty.height * dry)), (x, y, w, h * dry))
