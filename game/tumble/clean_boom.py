"""The high point of a game: the arena darkens, the bomb gathers its colour in, and everything goes."""

from __future__ import annotations

from math import hypot, sin

from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, piled
from game.graphics.theme import WHITE, mix
from game.play.cascade_clock import IMPACT
from game.rules.bricks import Board
from game.rules.cascade import Explosion
from game.tumble.bricks import BOMB_SIZE, BRICK_COLOURS, paint_brick
from game.tumble.pile import draw_halos

DARKEST = 0.72
THROW = 6
"""How many cells the bricks fly."""
MOST_RAYS = 24


def draw_clean_boom(
    canvas: Canvas, grid: Grid, size: int, before: Board, step: Explosion, t: float, still: bool
) -> None:
    """Over the bricks that it leaves alone. If `still`, nothing swells or flies."""
    gather, after = min(1, t / IMPACT), max(0, (t - IMPACT) / (1 - IMPACT))
    (x, y), taken = step.cell, step.blasted + step.swept
    arena = grid.area(0, 0, size, size)
    canvas.fill(arena, canvas.theme.well, DARKEST * min(1, 3 * gather) * (1 - after))
    if after:
        flight = 0 if still else THROW * after * (2 - after)
        thrown = []
        for at_x, at_y in taken:
            push = flight / hypot(at_x - x, at_y - y)
            thrown.append(((at_x + (at_x - x) * push, at_y + (at_y - y) * push), before[at_x, at_y]))
        grid.draw(canvas, paint_brick, piled(thrown), 1 - after**2, 1, 40 * flight)
        return
    light, bomb = mix(BRICK_COLOURS[step.bomb[0]], WHITE, 0.5), grid.box(x, y)
    reach = min(1, 1.6 * gather)
    for cell in step.swept[:MOST_RAYS]:
        target = grid.box(*cell)
        tip = bomb.cx + (target.cx - bomb.cx) * reach, bomb.cy + (target.cy - bomb.cy) * reach
        canvas.line((bomb.cx, bomb.cy), tip, 1.5 + 2 * gather, light)
    doomed = [(cell, before[cell]) for cell in taken]
    grid.draw(canvas, paint_brick, piled(doomed), squash=0 if still else 0.12 * gather * sin(24 * gather))
    draw_halos(canvas, grid, doomed, reach)
    if not still:
        canvas.light("glow", grid.box(x, y, 3 + 5 * gather), light, gather, within=arena)
        canvas.light("shock", grid.box(x, y, 1.5 + 9 * (1 - gather**2)), light, gather, within=arena)
    grid.draw(
        canvas, paint_brick, {step.bomb: [step.cell]}, 1, 1 if still else 1 + 0.9 * gather**2, size=BOMB_SIZE
    )
