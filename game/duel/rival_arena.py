"""The rival's arena in small. Its cascades are shown step by step, with nothing moving between steps."""

from __future__ import annotations

from game.board.layout import BoardShape
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid
from game.graphics.theme import WHITE, Colour
from game.play.cascade_clock import IMPACT, CascadeClock
from game.rules.cascade import Explosion, Merge, Step
from game.rules.duel import MOST_LANDING, DuelSide
from game.rules.match import Match
from game.rules.pieces import Cell, Cells
from game.tumble.pile import draw_bricks
from game.versus.rival_panel import RivalPanel, draw_frame, draw_meter

TROUBLE_PERCENT, GLOATING_PERCENT = 60, 70
"""Of its own arena, and of the player's."""


def draw_ice_meter(canvas: Canvas, arena: Box, due: int, ice: int) -> None:
    """A full meter is as much as can land at once."""
    draw_meter(canvas, arena, due, ice, MOST_LANDING, arena.h / MOST_LANDING)


def _fullness(side: DuelSide) -> int:
    return 100 * len(side.board) // side.size**2


def _taken_by(step: Step) -> Cells:
    if isinstance(step, Merge):
        return (*step.melted, *(cell for group in step.groups for cell in group.cells))
    return (step.cell, *step.blasted, *step.swept) if isinstance(step, Explosion) else ()


def _draw_arena(
    canvas: Canvas, box: Box, size: int, bricks: tuple[tuple[Cell, str], ...], lit: Cells, edge: Colour
) -> None:
    grid = Grid.filling(box, size)
    draw_frame(canvas, box, edge)
    draw_bricks(canvas, grid, {cell: brick for cell, brick in bricks if cell[1] < size})
    grid.mark(canvas, "disc", [cell for cell in lit if cell[1] < size], WHITE, 0.9, 1.15)


class RivalArena(RivalPanel[DuelSide]):
    def __init__(self, match: Match[DuelSide], shape: BoardShape) -> None:
        super().__init__(match, shape._replace(rows=match.rival.size))
        self._cascade = match.rival.cascade
        self._showing: tuple[CascadeClock, float] | None = None
        """With when it began."""

    def is_in_trouble(self) -> bool:
        return _fullness(self._match.rival) >= TROUBLE_PERCENT

    def is_gloating(self) -> bool:
        return _fullness(self._match.player) >= GLOATING_PERCENT

    def draw_board(self, canvas: Canvas, board: Box, edge: Colour, now: float) -> None:
        rival, clock = self._match.rival, self._clock(now)
        bricks, lit = rival.board, Cells()
        if clock:
            bricks, lit = (
                (clock.before, _taken_by(clock.step)) if clock.progress < IMPACT else (clock.step.board, ())
            )
        canvas.cached(_draw_arena, board, rival.size, tuple(bricks.items()), lit, edge)
        if rival.incoming:
            draw_ice_meter(canvas, board, rival.waiting(rival.time), rival.waiting())

    def _clock(self, now: float) -> CascadeClock | None:
        cascade = self._match.rival.cascade
        if cascade and cascade is not self._cascade:
            self._cascade, self._showing = cascade, (CascadeClock(cascade), now)
        if self._showing:
            clock, began = self._showing
            clock.advance(int(now - began) - clock.elapsed_ms)
            if clock.remaining_ms and not self._match.over:
                return clock
            self._showing = None
        return None
