"""Rows on their way out. The rules have already moved on; this only shows how the pile got there."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.classic.tiles import PIECE_COLOURS, paint_tile
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.graphics.grid import Grid, Pile, piled
from game.graphics.theme import GOLD, MIST, WHITE
from game.rules.classic import WIDTH

CLEAR_MS = 280
WIPE_SHARE = 0.55
"""The part of a clear in which the rows vanish; in the rest the pile drops."""
MIDDLE = WIDTH / 2 - 0.5


def pile_of(rows: Iterable[tuple[int, str]]) -> Pile:
    return piled(((x, y), kind) for y, row in rows for x, kind in enumerate(row) if kind != ".")


class Clearing:
    def __init__(self, effects: Effects, cleared: dict[int, str], well: Sequence[str]) -> None:
        self._effects, self._cleared, self._began = effects, cleared, effects.now
        self._flashes = effects.may_flash()
        old_heights = [y for y in range(len(well) + len(cleared)) if y not in cleared]
        rows = list(zip(old_heights, enumerate(well), strict=False))
        self._layers = [
            pile_of(row for old, row in rows if old - row[0] == fall) for fall in range(len(cleared) + 1)
        ]
        """The rows that stay, by how far they fall."""

    @property
    def showing(self) -> bool:
        return self._effects.now - self._began < CLEAR_MS and not self._effects.reduced_motion

    def burst(self, chain: int) -> None:
        """Each further row, and each clear of a combo, throws larger shards harder in more light."""
        effects, count = self._effects, len(self._cleared)
        size, middle = min(4, count + chain / 2), sum(self._cleared) / count
        for y, row in self._cleared.items():
            for x, kind in enumerate(row):
                effects.sparks(
                    x, y, (PIECE_COLOURS[kind],), 1, 1 + 3 * size, int(350 + 150 * size), 0.2 + 0.1 * size
                )
        if self._flashes:
            effects.beam(middle, count * size / 2 + 1.5, GOLD if count == 4 else MIST, int(200 + 90 * size))
        # Four rows are celebrated with a wave of their own.
        if size > 1 and count < 4:
            effects.ripple(MIDDLE, middle, 4 * size, WHITE)
            effects.shake(0.04 * size)
        if any(self._layers[1:]):
            effects.shake(0.05 * count, CLEAR_MS)

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        progress = (self._effects.now - self._began) / CLEAR_MS
        wipe = min(1, progress / WIPE_SHARE)
        height_left = 1 - max(0, (progress - WIPE_SHARE) / (1 - WIPE_SHARE)) ** 2
        for fall, pile in enumerate(self._layers):
            grid._replace(floor=grid.floor - fall * height_left * grid.cell).draw(canvas, paint_tile, pile)
        # The wipe runs from the middle outward.
        for x in range(WIDTH // 2):
            scale = min(1, 2 - 2 * wipe - x / 5 * min(1, 3 * wipe))
            if scale <= 0:
                break
            tiles = [((at, y), row[at]) for y, row in self._cleared.items() for at in (x, WIDTH - 1 - x)]
            if self._flashes:
                grid.mark(canvas, "block", [cell for cell, _ in tiles], WHITE, 1, scale)
            else:
                grid.draw(canvas, paint_tile, piled(tiles), 1, scale)
