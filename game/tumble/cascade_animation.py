"""Draws a cascade's steps and sounds their impacts, as the loop's cascade clock reaches them."""

from __future__ import annotations

from math import cos, pi, sin

from game.audio.cue import Cue
from game.board.view import BoardView
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.effects import FLASH_GAP_MS, ease_in_out, ease_out
from game.graphics.grid import Grid, Pile, piled
from game.graphics.theme import GOLD, WHITE
from game.play.cascade_clock import IMPACT, CascadeClock
from game.play.events import Impact
from game.rules.bricks import CLEAN_CHARGE, RUBBLE, Board, charge
from game.rules.cascade import Explosion, Fall, Merge, Step, Turn
from game.rules.pieces import Cell
from game.tumble.bricks import BRICK_COLOURS, draw_bricks, draw_new_brick, paint_brick

MOST_RAYS = 16
SEMITONES_BY_WAVE = (0, 2, 4, 7, 9, 12, 14, 16, 19)
SHAPE_NAMES = {"c": "circle", "t": "triangle"}


def _bystanders(before: Board, step: Step) -> Pile:
    """The bricks that a step leaves alone."""
    if isinstance(step, Turn):
        return {}
    moved = step.moves if isinstance(step, Fall) else {}
    return piled(
        item for item in before.items() if step.board.get(item[0]) == item[1] and item[0] not in moved
    )


def mark_explosion(
    canvas: Canvas, grid: Grid, cell: Cell, size: int, strength: float, tint: bool = True
) -> None:
    """Outline the nine cells of a blast."""
    left, right, bottom = max(0, cell[0] - 1), min(size, cell[0] + 2), max(0, cell[1] - 1)
    area = grid.area(left, bottom, right - left, cell[1] + 2 - bottom)
    if tint:
        canvas.panel(area, 8, WHITE, 0.3 * strength)
    canvas.panel(area, 8, WHITE, strength, 2)


class CascadeAnimation:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._before: Board = {}
        self._still: tuple[Step | None, Pile] = None, {}

    def strike(self, impact: Impact) -> None:
        step, self._before = impact
        if isinstance(step, Fall):
            self._view.cues.append(Cue("land"))
        elif isinstance(step, Merge):
            self._strike_merge(step)
        elif isinstance(step, Explosion):
            self._strike_explosion(step)

    def _strike_merge(self, step: Merge) -> None:
        effects = self._view.effects
        for group in step.groups:
            x, y = group.cells[0]
            effects.points(x, y, f"+{group.points:,}", step.wave)
            effects.sparks(x, y, (BRICK_COLOURS[group.brick[0]], WHITE), 6, 4, 420)
        made = [SHAPE_NAMES.get(group.brick[1], f"charge {group.brick[1:]} bomb") for group in step.groups]
        sound = "bomb" if any(charge(group.brick) for group in step.groups) else "merge"
        self._view.cues.append(Cue(sound, _pitch(step.wave), f"Merged into {', '.join(made)}"))

    def _strike_explosion(self, step: Explosion) -> None:
        view, (x, y), colour = self._view, step.cell, BRICK_COLOURS[step.bomb[0]]
        clean = charge(step.bomb) >= CLEAN_CHARGE
        if clean:
            view.celebrate("Clean boom!", y)
        else:
            view.effects.shake(0.18)
        view.effects.ripple(x, y, 12 if clean else 3.5, GOLD if clean else colour)
        view.effects.points(x, y, f"+{step.points:,}", step.wave)
        for cell in step.blasted + step.swept:
            view.effects.sparks(*cell, (BRICK_COLOURS[self._before[cell][0]],), 2)
        speech = f"Bomb blasts {len(step.blasted)} and sweeps {len(step.swept)}"
        view.cues.append(Cue("clean" if clean else "blast", _pitch(step.wave), speech))

    def draw(self, canvas: Canvas, grid: Grid, clock: CascadeClock) -> None:
        step, t, self._before = clock.step, clock.progress, clock.before
        if self._still[0] is not step:
            self._still = step, _bystanders(self._before, step)
        grid.draw(canvas, paint_brick, self._still[1])
        if isinstance(step, Turn):
            self._draw_turn(canvas, grid, step, t)
        elif isinstance(step, Fall):
            falling = (
                ((x, y + (end - y) * t * t), self._before[x, y]) for (x, y), (_, end) in step.moves.items()
            )
            grid.draw(canvas, paint_brick, piled(falling))
        elif isinstance(step, Merge):
            self._draw_merge(canvas, grid, step, t)
        elif isinstance(step, Explosion):
            self._draw_explosion(canvas, grid, step, t, clock.step_ms)
        else:
            grid.draw(canvas, paint_brick, {RUBBLE: list(step.cells)}, scale=ease_out(t))

    def _draw_turn(self, canvas: Canvas, grid: Grid, step: Turn, t: float) -> None:
        if self._view.effects.reduced_motion:
            draw_bricks(canvas, grid, step.board)
            return
        size = self._view.shape.columns
        angle = ease_in_out(t) * pi / 2 * (1 if step.direction == "cw" else -1)
        # The arena shrinks as it swings, so that its corners stay clear of the band.
        scale = 1 / (abs(cos(angle)) + abs(sin(angle)))
        arena = grid.area(0, 0, size, size)
        plate = Box.around(arena.cx, arena.cy, arena.w * scale, arena.h * scale)
        canvas.icon("plate", plate, canvas.theme.band, 1, 128, angle * 180 / pi)
        middle, along, across = (size - 1) / 2, cos(angle) * scale, sin(angle) * scale
        offsets = ((x - middle, y - middle, brick) for (x, y), brick in self._before.items())
        swung = (
            ((middle + x * along + y * across, middle - x * across + y * along), b) for x, y, b in offsets
        )
        grid.draw(canvas, paint_brick, piled(swung), scale=scale**1.6)

    def _draw_merge(self, canvas: Canvas, grid: Grid, step: Merge, t: float) -> None:
        if t >= IMPACT:
            settled = (t - IMPACT) / (1 - IMPACT)
            squash = 0.22 * (1 - settled) * cos(settled * 5) * grid.cell
            for group in step.groups:
                box = grid.box(*group.cells[0]).inset(-squash, squash)
                draw_new_brick(canvas, group.brick, box, grid.cell, settled)
            return
        pull = (t / IMPACT) ** 3
        closing = [
            ((x + (group.cells[0][0] - x) * pull, y + (group.cells[0][1] - y) * pull), self._before[x, y])
            for group in step.groups
            for x, y in group.cells
        ]
        grid.draw(canvas, paint_brick, piled(closing))
        grid.mark(canvas, "frame", [place for place, _ in closing], WHITE)

    def _draw_explosion(self, canvas: Canvas, grid: Grid, step: Explosion, t: float, ms: int) -> None:
        aim, left = min(1, t / IMPACT), min(1, (1 - t) / (1 - IMPACT))
        taken = piled((cell, self._before[cell]) for cell in step.blasted + step.swept)
        grid.draw(canvas, paint_brick, taken, scale=left * left)
        slow_enough = ms >= FLASH_GAP_MS and not self._view.effects.reduced_motion
        mark_explosion(canvas, grid, step.cell, self._view.shape.columns, aim * left, slow_enough)
        if t >= IMPACT:
            return
        bomb, reach = grid.box(*step.cell), min(1, 2 * aim)
        for cell in step.swept[:MOST_RAYS]:
            target = grid.box(*cell)
            tip = (bomb.cx + (target.cx - bomb.cx) * reach, bomb.cy + (target.cy - bomb.cy) * reach)
            canvas.line((bomb.cx, bomb.cy), tip, 2, BRICK_COLOURS[step.bomb[0]])
        grid.mark(canvas, "frame", step.swept, WHITE, reach, 1.1)
        grid.draw(canvas, paint_brick, {step.bomb: [step.cell]}, scale=1 + 0.3 * aim)


def _pitch(wave: int) -> int:
    return SEMITONES_BY_WAVE[min(wave, len(SEMITONES_BY_WAVE)) - 1]
