"""Draws a cascade's steps and sounds their impacts, as the loop's cascade clock reaches them."""

from __future__ import annotations

from math import cos

from game.audio.cue import Cue
from game.board.view import BoardView
from game.graphics.canvas import Canvas
from game.graphics.effects import overshoot
from game.graphics.grid import Grid, piled
from game.graphics.theme import MIST, STONE, WHITE
from game.language import later, listing, number, sentences, tr
from game.play.cascade_clock import IMPACT, CascadeClock, is_clean_boom
from game.play.events import Impact
from game.rules.bricks import CLEAN_CHARGE, ICE, RUBBLE, SHAPES, Board, charge
from game.rules.cascade import Explosion, Fall, Merge, Merged, Rubble, Step, Turn
from game.rules.pieces import Cell, Cells
from game.tumble.bricks import BOMB_SIZE, BRICK_COLOURS, LIGHTS, body_colour, draw_new_brick, paint_brick
from game.tumble.clean_boom import draw_clean_boom
from game.tumble.pile import BrickPile, draw_halos, draw_moving
from game.tumble.swing import draw_swing

MOST_RAYS = 16
BIGGEST = 5
SEMITONES = (0, 2, 4, 7, 9, 12, 14, 16, 19)
SHAPE_NAMES = {"c": later("circle"), "t": later("triangle")}


def _bystanders(before: Board, step: Step) -> Board:
    """The bricks that a step leaves alone."""
    moved, after = step.moves if isinstance(step, Fall) else {}, step.board
    return {cell: brick for cell, brick in before.items() if after.get(cell) == brick and cell not in moved}


def _weight(group: Merged, blows: int) -> int:
    """From 1 to `BIGGEST`. A merge grows with its rank, its bricks and the blows before it."""
    rank = SHAPES.index(group.brick[1]) if group.brick[1] in SHAPES else len(SHAPES)
    return min(BIGGEST, rank + len(group.cells) - 3 + blows - 1)


class CascadeAnimation:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._before: Board = {}
        self._still: tuple[Step | None, BrickPile] = None, BrickPile({})
        self._blows = 0
        """Merges and explosions so far. Each is higher and larger than the last."""

    def begin(self) -> None:
        self._blows = 0

    def strike(self, impact: Impact) -> None:
        step, self._before = impact
        if isinstance(step, Fall):
            self._strike_fall(step)
        elif isinstance(step, Turn):
            self._strike_turn()
        elif isinstance(step, Merge | Explosion):
            self._blows += 1
            self._strike_merge(step) if isinstance(step, Merge) else self._strike_explosion(step)

    def _strike_fall(self, step: Fall) -> None:
        view, clock = self._view, self._view.loop and self._view.loop.cascade
        # The bricks come down at the step's end. A slow frame may have passed that already.
        delay = (
            (1 - clock.progress) * clock.step_ms if clock and clock.remaining_ms and clock.step is step else 0
        )
        rows = [start[1] - end[1] for start, end in step.moves.items()]
        view.settling.land(tuple(step.moves.values()), min(0.3, 0.14 + 0.04 * max(rows)), delay)
        view.effects.shake(min(0.25, 0.004 * sum(rows)), delay)
        view.cues.append(Cue("land"))

    def _strike_turn(self) -> None:
        view = self._view
        view.effects.shake(0.32)
        for x in range(0, view.shape.columns, 2):
            view.effects.sparks(x + 0.5, -0.5, (STONE, MIST), 2, 4, 420)
        view.cues.append(Cue("slam"))

    def _strike_merge(self, step: Merge) -> None:
        view, effects = self._view, self._view.effects
        sizes = [_weight(group, self._blows) for group in step.groups]
        for group, size in zip(step.groups, sizes, strict=True):
            (x, y), hue = group.cells[0], group.brick[0]
            view.tally.add(group.points)
            effects.points(x, y, f"+{number(group.points)}", step.wave, size)
            effects.sparks(
                x,
                y,
                (BRICK_COLOURS[hue], LIGHTS[hue]),
                2 + 4 * size,
                2 + 1.5 * size,
                340 + 70 * size,
                0.2 + 0.05 * size,
            )
            effects.ripple(x, y, 1.6 * size, BRICK_COLOURS[hue])
            if size > 1:
                effects.blaze(x, y, 1 + 1.4 * size, LIGHTS[hue])
        for cell in step.melted:
            effects.sparks(*cell, (BRICK_COLOURS["*"], WHITE), 3, 4, 420, 0.26)
        effects.shake(0.06 * (max(sizes) - 1))
        if step.wave == 4:
            view.light_well(700)
        if step.wave >= 3:
            effects.banner(tr("Chain {number}", number=step.wave), view.shape.rows * 0.6)
        made = [
            tr(SHAPE_NAMES.get(group.brick[1], later("charge {charge} bomb")), charge=group.brick[1:])
            for group in step.groups
        ]
        sound = "bomb" if any(charge(group.brick) for group in step.groups) else "merge"
        view.cues.append(Cue(sound, _pitch(self._blows), tr("Merged into {bricks}", bricks=listing(made))))
        if any(charge(group.brick) >= CLEAN_CHARGE for group in step.groups):
            view.cues.append(Cue("charge"))

    def _strike_explosion(self, step: Explosion) -> None:
        view, (x, y), colour = self._view, step.cell, BRICK_COLOURS[step.bomb[0]]
        speech, size = (
            tr("Bomb blasts {blasted} and sweeps {swept}", blasted=len(step.blasted), swept=len(step.swept)),
            min(BIGGEST, charge(step.bomb) // 2 + self._blows - 1),
        )
        view.tally.add(step.points)
        if is_clean_boom(step):
            view.celebrate(tr("Clean boom!"), x, y, colour, 1200)
            view.effects.points(x, y, f"+{number(step.points)}", weight=BIGGEST)
            view.cues.append(Cue("clean", 0, sentences(tr("Clean boom!"), speech)))
            return
        view.effects.shake(0.1 + 0.05 * size)
        view.effects.ripple(x, y, 3 + 1.6 * size, colour)
        view.effects.blaze(x, y, 4 + size, LIGHTS[step.bomb[0]])
        view.effects.points(x, y, f"+{number(step.points)}", step.wave, size)
        # A long chain has enough in the air already.
        shards = 3 if self._blows < 3 else 1
        for cell in step.blasted + step.swept:
            view.effects.sparks(
                *cell, (BRICK_COLOURS[self._before[cell][0]],), shards, 5 + size, 480, 0.3 + 0.05 * size
            )
        view.cues.append(Cue("blast", _pitch(self._blows), speech))

    def draw(self, canvas: Canvas, grid: Grid, clock: CascadeClock) -> None:
        step, t, self._before = clock.step, clock.progress, clock.before
        size, still = self._view.shape.columns, self._view.effects.reduced_motion
        settling = self._view.settling
        if self._still[0] is not step:
            if isinstance(step, Turn):
                self._still = step, BrickPile(step.board if still else self._before)
            else:
                self._still = step, BrickPile(_bystanders(self._before, step), set(settling.cells))
        if isinstance(step, Turn) and not still:
            draw_swing(canvas, grid, size, self._still[1], step.direction == "cw", t, self._view.bare)
            return
        self._still[1].draw(canvas, grid, settling.squash())
        if isinstance(step, Explosion) and is_clean_boom(step):
            draw_clean_boom(canvas, grid, size, self._before, step, t, still)
        elif isinstance(step, Fall):
            falling = (
                ((x, y + (end - y) * t * t), step.board[x, end]) for (x, y), (_, end) in step.moves.items()
            )
            draw_moving(canvas, grid, falling, 0 if still else -0.16 * t)
        elif isinstance(step, Merge):
            self._draw_merge(canvas, grid, step, t)
        elif isinstance(step, Explosion):
            self._draw_explosion(canvas, grid, step, t)
        elif isinstance(step, Rubble):
            grid.draw(canvas, paint_brick, {RUBBLE: list(step.cells)}, scale=overshoot(t))

    def _draw_merge(self, canvas: Canvas, grid: Grid, step: Merge, t: float) -> None:
        if t >= IMPACT:
            settled = (t - IMPACT) / (1 - IMPACT)
            swell = (
                0
                if self._view.effects.reduced_motion
                else 0.26 * (1 - settled) * cos(settled * 5) * grid.cell
            )
            for group in step.groups:
                box = grid.box(*group.cells[0]).inset(-swell, -swell / 2)
                draw_new_brick(canvas, group.brick, box, grid.cell, settled)
            return
        pull = (t / IMPACT) ** 3
        if step.melted:
            grid.draw(canvas, paint_brick, {ICE: list(step.melted)}, 1 - pull / 2, 1 - pull / 3)
        closing = [
            ((x + (group.cells[0][0] - x) * pull, y + (group.cells[0][1] - y) * pull), self._before[x, y])
            for group in step.groups
            for x, y in group.cells
        ]
        places = dict(zip((cell for group in step.groups for cell in group.cells), closing, strict=True))
        for group in step.groups:
            heart, colour = grid.box(*group.cells[0]), body_colour(self._before[group.cells[0]])
            for cell in group.cells[1:]:
                box = grid.box(*places[cell][0])
                canvas.line((heart.cx, heart.cy), (box.cx, box.cy), grid.cell * (0.2 + 0.3 * pull), colour)
        draw_halos(canvas, grid, closing)
        draw_moving(canvas, grid, closing)

    def _draw_explosion(self, canvas: Canvas, grid: Grid, step: Explosion, t: float) -> None:
        (x, y), before = step.cell, self._before
        if t >= IMPACT:
            left = (1 - t) / (1 - IMPACT)
            throw = 0 if self._view.effects.reduced_motion else 1 - left
            taken = [((a + (a - x) * throw, b + (b - y) * throw), before[a, b]) for a, b in step.blasted]
            taken += [(cell, before[cell]) for cell in step.swept]
            grid.draw(canvas, paint_brick, piled(taken), 1, left * left)
            return
        canvas.cached(self._draw_targets, grid, step.cell, step.blasted, step.swept)
        bomb, aim = grid.box(x, y), t / IMPACT
        start, stride = (bomb.cx, bomb.cy), grid.cell * min(1, 2 * aim)
        for at_x, at_y in step.swept[:MOST_RAYS]:
            tip = start[0] + (at_x - x) * stride, start[1] - (at_y - y) * stride
            canvas.line(start, tip, 2, BRICK_COLOURS[step.bomb[0]])
        grid.draw(canvas, paint_brick, {step.bomb: [step.cell]}, scale=1 + 0.3 * aim, size=BOMB_SIZE)

    def _draw_targets(self, canvas: Canvas, grid: Grid, bomb: Cell, blasted: Cells, swept: Cells) -> None:
        """What a bomb is about to take: the nine cells of its blast, and each brick of its sweep."""
        (x, y), before = bomb, self._before
        grid.draw(canvas, paint_brick, piled([(cell, before[cell]) for cell in blasted + swept]))
        draw_halos(canvas, grid, [(cell, before[cell]) for cell in swept])
        left, right, bottom = max(0, x - 1), min(self._view.shape.columns, x + 2), max(0, y - 1)
        canvas.panel(grid.area(left, bottom, right - left, y + 2 - bottom), 8, WHITE, 0.7, 2)


def _pitch(blows: int) -> int:
    return SEMITONES[min(blows, len(SEMITONES)) - 1]
