"""How a picture catches up with a game that has already moved on. With reduced motion, it never lags."""

from __future__ import annotations

from math import cos

from game.geometry import clamp
from game.graphics.effects import Effects
from game.graphics.grid import Grid
from game.rules.pieces import Cells

GLIDE_MS = 90
LONGEST_LAG = 0.45
"""In cells. A piece is always nearer to where it is than to where it was."""
SETTLE_MS = 260
TICK_MS = 66


class _Motion:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._end, self._ms = 0.0, 1.0

    def _start(self, ms: float, delay: float = 0) -> None:
        if not self._effects.reduced_motion:
            self._end, self._ms = self._effects.now + delay + ms, ms
            self._effects.stay_active(self._end)

    @property
    def left(self) -> float:
        """Falls from 1 to 0."""
        return max(0, (self._end - self._effects.now) / self._ms)


class Glide(_Motion):
    """The falling piece."""

    _number = -1
    _cells: Cells = ()
    _lag: tuple[float, float, float] = 0, 0, 0

    def follow(self, number: int, cells: Cells) -> None:
        """A piece with a new `number` comes in from above."""
        if cells == self._cells and number == self._number:
            return
        before, (x, y, angle) = self._cells, self.lag()
        if number != self._number or not (before and cells):
            x, y, angle = 0, LONGEST_LAG, 0
        else:
            for (old_x, old_y), (new_x, new_y) in zip(before, cells, strict=True):
                x, y = x + (old_x - new_x) / 4, y + (old_y - new_y) / 4
        if self._number >= 0:
            self._lag = clamp(x, -LONGEST_LAG, LONGEST_LAG), clamp(y, -LONGEST_LAG, LONGEST_LAG), angle
            self._start(GLIDE_MS)
        self._number, self._cells = number, cells

    def spin(self, degrees: float) -> None:
        """The piece has turned clockwise, and has this much still to show."""
        self._lag = *self.lag()[:2], -degrees
        self._start(GLIDE_MS)

    def lag(self) -> tuple[float, float, float]:
        """Across and up in cells, and clockwise in degrees."""
        (x, y, angle), left = self._lag, self.left**2
        return x * left, y * left, angle * left

    def moved(self, grid: Grid) -> Grid:
        if not self.left:
            return grid
        x, y, _ = self.lag()
        return Grid(grid.left + x * grid.cell, grid.floor - y * grid.cell, grid.cell)


class Settling(_Motion):
    """What has just landed flattens, springs back and comes to rest."""

    cells: Cells = ()
    _force = 0.0

    def land(self, cells: Cells, force: float, delay: float = 0) -> None:
        self.cells, self._force = cells, force
        self._start(SETTLE_MS, delay)

    def squash(self) -> float:
        left = self.left
        return self._force * left * left * cos(8 * (1 - left)) if 0 < left <= 1 else 0


class Tally(_Motion):
    """Points that the score has yet to count up. It ticks, since each new figure has to be laid out."""

    _owed = 0

    def add(self, points: int) -> None:
        self._owed = self.owed() + points
        self._start(TICK_MS * min(13, 2 * len(str(self._owed)) + 2))

    def owed(self) -> int:
        ticks = (self._end - self._effects.now) // TICK_MS
        return int(self._owed * (ticks * TICK_MS / (self._ms + TICK_MS)) ** 2) if ticks > 0 else 0
