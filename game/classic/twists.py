"""How the twists look in the well: gems, walls, a stack that fades, and one that rises or flips."""

from __future__ import annotations

from game.audio.cue import Cue
from game.board.view import BoardView
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid
from game.graphics.theme import BLACK, STONE, mix
from game.language import tr, trn
from game.rules.classic import VISIBLE_ROWS, WIDTH
from game.rules.engine import Event

SEEN_MS, FADE_MS = 500, 900
FLIP_MS = 320


def _draw_walls(canvas: Canvas, grid: Grid, columns: int, rows: int) -> None:
    for x in (0, WIDTH - columns):
        canvas.fill(grid.area(x, 0, columns, rows), mix(STONE, BLACK, 0.62))
        for y in range(rows):
            # Courses of long stones, so that nobody takes the wall for garbage.
            for start in range(-(y % 2), columns, 2):
                left, right = max(0, start), min(columns, start + 2)
                canvas.fill(grid.area(x + left, y, right - left, 1).inset(1), mix(STONE, BLACK, 0.45))


class WellTwists:
    def __init__(self, view: BoardView) -> None:
        self._view, self._twists = view, view.game.twists
        self._locked_at, self._flipped_at = 0.0, -float(FLIP_MS)

    def notice(self, event: Event) -> None:
        view, effects = self._view, self._view.effects
        if event.name in ("lock", "timeout"):
            self._locked_at = effects.now
        elif event.name == "garbage":
            effects.drop_marks()
            effects.shake(-0.12 * min(5, event.amount))
            view.cues.append(Cue("garbage", 0, trn("{count} row rises", "{count} rows rise", event.amount)))
        elif event.name == "mirror":
            self._flipped_at = effects.now
            effects.drop_marks()
            view.cues.append(Cue("swing", 0, tr("The stack flips")))

    @property
    def flip_left(self) -> float:
        """From 1 as the stack begins to flip, to 0."""
        effects = self._view.effects
        return 0 if effects.reduced_motion else max(0, 1 - (effects.now - self._flipped_at) / FLIP_MS) ** 2

    def draw_over_pile(self, canvas: Canvas, grid: Grid) -> None:
        view, rows = self._view, min(VISIBLE_ROWS, self._view.shape.rows)
        if self._twists.fading and view.loop and view.clock_runs and not view.game.over:
            faded = min(1, (view.effects.now - self._locked_at - SEEN_MS) / FADE_MS)
            if faded > 0:
                canvas.fill(grid.area(0, 0, WIDTH, rows), canvas.theme.well, faded)
        if self._twists.narrow:
            canvas.cached(_draw_walls, grid, self._twists.narrow, view.shape.rows if view.game.over else rows)
