"""The pictures of Tumble's bricks: squares of clay, round pearls, cut gems, and bombs.

Besides its hue, each colour has a face: red stares, yellow smiles and blue has two tall dark eyes.
A red bomb has a few large spikes, a yellow one many small ones, and a blue one knobs.
"""

from __future__ import annotations

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.finishes import paint_finished, square
from game.graphics.pen import Pen, Point, on_circle
from game.graphics.theme import BLACK, INK, STONE, WHITE, Colour, mix, rgb
from game.rules.bricks import CLEAN_CHARGE, ICE, RUBBLE, charge
from game.tumble.shapes import MIDDLES, fill_shape

BOMB_SIZE = 1.34
"""In cells. Bombs bulge over their neighbours."""
# These stay apart under all three kinds of colour blindness, as red and green would not.
BRICK_COLOURS = {"r": rgb(0xFA5F63), "g": rgb(0xFBD277), "b": rgb(0x5C94F7), "#": mix(STONE, INK, 0.36)}
BRICK_COLOURS["*"] = FROST = rgb(0xD4F7F4)
# Shadows and lights lean to another hue, since black and white would only make them grey.
SHADOWS = {"r": rgb(0x861A48), "g": rgb(0xB06A1E), "b": rgb(0x28309A)}
LIGHTS = {"r": rgb(0xFFC6C0), "g": rgb(0xFFFBE0), "b": rgb(0xC0F2FF)}
RUBBLE_EDGE = mix(STONE, WHITE, 0.12)
"""Its body is dark, so as not to pass for red. This sets it off from the well."""
FLAME = rgb(0xFF9A2E)
_PEARL_STEPS = 12


def body_colour(brick: str) -> Colour:
    """The lowest rank is the dullest."""
    hue = brick[0]
    return mix(BRICK_COLOURS[hue], SHADOWS[hue], 0.24 if brick[1] == "s" else 0)


def paint_body(pen: Pen, brick: str) -> None:
    """All of a square, circle or triangle but its face."""
    hue, shape = brick[0], brick[1]
    colour, shadow, light = body_colour(brick), SHADOWS[hue], LIGHTS[hue]
    pen.clear(colour)
    fill_shape(pen, shape, mix(colour, shadow, 0.4))
    if shape == "s":
        # The world's own stuff. The pearl and the jewel are the same everywhere.
        paint_finished(pen, square(0.07, 0.17), colour)
    elif shape == "c":
        for step in range(1, _PEARL_STEPS):
            t = step / _PEARL_STEPS
            tone = mix(colour, shadow, 0.4 - 1.6 * t) if t < 0.25 else mix(colour, light, 0.8 * (t - 0.25))
            fill_shape(pen, shape, tone, 1 - 0.7 * t, -0.1 * t, -0.17 * t)
        pen.stroke([on_circle(degrees, 0.35) for degrees in range(218, 260, 10)], 0.075)
    else:
        fill_shape(pen, shape, light)
        rim = [(0.5, 0.085), (0.94, 0.895), (0.06, 0.895)]
        table = [(0.5, 0.29), (0.77, 0.785), (0.23, 0.785)]
        facets = mix(colour, shadow, 0.2), mix(colour, shadow, 0.6), mix(colour, light, 0.7)
        for side, tone in enumerate(facets):
            pen.polygon([rim[side - 2], rim[side], table[side], table[side - 2]], 0, tone)
        pen.polygon(table, 0, mix(colour, light, 0.25))
        pen.polygon(_star(4, 0.16, 0.04, 0.63, 0.24))


def _paint_face(pen: Pen, brick: str) -> None:
    hue, shape = brick[0], brick[1]
    y, size, ink = MIDDLES[shape], 0.82 if shape == "t" else 1, mix(SHADOWS[hue], BLACK, 0.68)
    for x in (0.5 - 0.15 * size, 0.5 + 0.15 * size):
        if hue == "r":
            pen.disc(x, y, 0.11 * size, mix(LIGHTS[hue], WHITE, 0.6))
            pen.disc(x, y + 0.015, 0.068 * size, ink)
        elif hue == "g":
            lid = [on_circle(degrees, 0.07 * size, x, y) for degrees in range(180, 361, 45)]
            pen.stroke(lid, 0.055 * size, ink)
        else:
            pen.box(x - 0.047 * size, y - 0.1 * size, 0.094 * size, 0.21 * size, 0.047 * size, ink)
    if hue == "g":
        pen.polygon(
            [on_circle(degrees, 0.075 * size, 0.5, y + 0.09 * size) for degrees in range(0, 181, 30)], 0, ink
        )


def _paint_rubble(pen: Pen) -> None:
    stone = BRICK_COLOURS["#"]
    dark = mix(stone, BLACK, 0.45)
    pen.clear(RUBBLE_EDGE)
    rock = [(0.2, 0.12), (0.62, 0.08), (0.9, 0.26), (0.92, 0.72), (0.76, 0.92), (0.2, 0.92), (0.08, 0.6)]
    pen.polygon(rock, 0.055, RUBBLE_EDGE)
    pen.polygon(rock, 0.01, dark)
    pen.polygon([(x, min(y, 0.8)) for x, y in rock], 0.01, stone)
    pen.stroke([(0.48, 0.1), (0.42, 0.36), (0.6, 0.52), (0.52, 0.8)], 0.06, dark)
    pen.stroke([(0.42, 0.36), (0.14, 0.5)], 0.05, dark)
    pen.stroke([(0.6, 0.52), (0.88, 0.46)], 0.05, dark)


def _surface_of(level: float) -> float:
    """How far down a bomb its fill begins."""
    return 0.79 - 0.58 * min(1, level / CLEAN_CHARGE)


def _star(points: int, outer: float, inner: float, x: float = 0.5, y: float = 0.5) -> list[Point]:
    return [on_circle(180 * i / points - 90, inner if i % 2 else outer, x, y) for i in range(2 * points)]


def _paint_bomb(pen: Pen, bomb: str, level: int) -> None:
    """The blackest and the whitest thing on a board."""
    hue = bomb[0]
    colour = BRICK_COLOURS[hue]
    pen.clear(WHITE)
    if hue == "b":
        for degrees in range(0, 360, 45):
            pen.disc(*on_circle(degrees + 22.5, 0.425), 0.07)
    else:
        pen.polygon(_star(9, 0.51, 0.33) if hue == "r" else _star(19, 0.49, 0.37))
    pen.disc(0.5, 0.5, 0.41)
    pen.stroke([(0.7, 0.3), (0.78, 0.22)], 0.22)
    pen.stroke([(0.7, 0.3), (0.78, 0.22)], 0.14, BLACK)
    pen.polygon(_star(7, 0.16, 0.085, 0.84, 0.16), 0, FLAME)
    pen.disc(0.84, 0.16, 0.055)
    pen.disc(0.5, 0.5, 0.355, colour)
    pen.disc(0.5, 0.5, 0.29, BLACK)
    pen.below(_surface_of(level))
    pen.disc(0.5, 0.5, 0.29, mix(colour, SHADOWS[hue], 0.45))
    pen.caption(bomb[1:], 0.5, 0.54)


def _paint_empty_bomb(pen: Pen, bomb: str) -> None:
    _paint_bomb(pen, bomb, 0)


def paint_brick(pen: Pen, brick: str) -> None:
    if brick == RUBBLE:
        _paint_rubble(pen)
    elif brick == ICE:
        # Only a duel has any, so it is not part of the first download.
        from game.tumble.ice import paint_ice

        paint_ice(pen, FROST)
    elif charge(brick):
        _paint_bomb(pen, brick, charge(brick))
    else:
        paint_body(pen, brick)
        _paint_face(pen, brick)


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
