"""The coach playing at home, each game in turn."""

from __future__ import annotations

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.kinds import RELAXED
from game.modes import MAIN_MODES, family_of
from game.play.loop import GameLoop
from game.rules.rng import MASK
from game.rules.setup import latest
from game.run import Run

START_DELAY_MS = 500
"""The coach is not even imported until the menu has shown."""
PIECES_A_GAME = 36
LONGEST_FRAME_MS = 100


class Demo:
    def __init__(self, seed: int, now: int) -> None:
        self._seed = seed
        self._round = 0
        self._now = now + START_DELAY_MS
        self._start()

    def _start(self) -> None:
        setup = latest(MAIN_MODES[self._round % len(MAIN_MODES)], self._seed + self._round & MASK)
        self._round += 1
        self._family = family_of(setup)
        self._loop = GameLoop(Run(setup._replace(position=self._family.demo_position), RELAXED))
        self.view = self._family.view(self._loop.game)
        self.view.bare = True
        self.view.follow(self._loop)

    def update(self, now: int) -> bool:
        """True if the picture has changed."""
        loop = self._loop
        if now <= self._now:
            return False
        if not loop.sources:
            from game.play.bot import Bot

            loop.sources[0] = Bot(loop, self._family.coach().advise)
        loop.advance(min(LONGEST_FRAME_MS, now - self._now))
        self.view.take_cues()
        self._now = now
        if loop.ended or (loop.game.pieces >= PIECES_A_GAME and not loop.busy):
            self._start()
        return True

    def draw(self, canvas: Canvas, stage: Box) -> None:
        """The board stands on the stage's floor, and is cut off at its top."""
        shape = self.view.shape
        cell = canvas.whole(min((stage.w - 28) / shape.columns, max(16, stage.h / 11)))
        width, height = cell * shape.columns, cell * shape.rows
        well = stage.centred(width + 12, stage.h)
        canvas.panel(well, 14, canvas.theme.well, canvas.theme.glass)
        opening = well.inset(6)
        canvas.look_through(opening)
        self.view.draw(canvas, Box(0, opening.h - height, width, height))
        canvas.look_through(None)
