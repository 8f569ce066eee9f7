"""The arena's quarter turn: it leans back, swings as one body, and slams into place."""

from __future__ import annotations

from math import cos, radians, sin

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.effects import ease_out
from game.graphics.grid import Grid, Pile
from game.graphics.pen import Point
from game.graphics.theme import MIST, mix
from game.play.cascade_clock import IMPACT
from game.tumble.bricks import BOMB_SIZE, paint_brick
from game.tumble.pile import BrickPile, draw_links

WIND_UP = 0.4
REBOUND_DEGREES = 3.5


def _degrees(t: float) -> float:
    if t < IMPACT:
        share = t / IMPACT
        return 90 * share * ((1 + WIND_UP) * share - WIND_UP)
    after = (t - IMPACT) / (1 - IMPACT)
    return 90 - REBOUND_DEGREES * sin(radians(180 * min(1, 1.6 * after)))


def draw_swing(
    canvas: Canvas, grid: Grid, size: int, pile: BrickPile, clockwise: bool, t: float, bare: bool
) -> None:
    """`pile` is the board before the turn, and `t` runs from 0 to 1."""
    angle = _degrees(t) * (1 if clockwise else -1)
    # It shrinks as it swings, so that its corners stay clear of the band and the pad.
    scale = 1 / (abs(cos(radians(angle))) + abs(sin(radians(angle))))
    middle, along, across = (size - 1) / 2, cos(radians(angle)) * scale, sin(radians(angle)) * scale

    def swung(x: float, y: float) -> Point:
        x, y = x - middle, y - middle
        return middle + x * along + y * across, middle - x * across + y * along

    def moved(sprites: Pile) -> Pile:
        return {name: [swung(*place) for place in places] for name, places in sprites.items()}

    def on_screen(x: float, y: float) -> Point:
        box = grid.box(*swung(x - 0.5, y - 0.5))
        return box.cx, box.cy

    if not bare:
        theme, arena = canvas.theme, grid.area(0, 0, size, size)
        plate = Box.around(arena.cx, arena.cy, arena.w * scale, arena.h * scale)
        canvas.icon("plate", plate, theme.well, 1, 32, angle)
        for line in (*range(1, size), 0, size):
            rim = line in (0, size)
            width, colour = (5, mix(theme.band, MIST, 0.6)) if rim else (1, theme.grid)
            canvas.line(on_screen(line, 0), on_screen(line, size), width, colour)
            canvas.line(on_screen(0, line), on_screen(size, line), width, colour)
    # Bricks ride the arena, and right themselves once it has stopped.
    tilt = angle * (1 - ease_out(max(0, (t - IMPACT) / (1 - IMPACT))))
    draw_links(canvas, grid, moved(pile.links), 1, scale, angle)
    grid.draw(canvas, paint_brick, moved(pile.bricks), 1, scale, tilt)
    grid.draw(canvas, paint_brick, moved(pile.bombs), 1, scale, tilt, BOMB_SIZE)
