"""The coach playing behind the menu, each game in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.modes import MAIN_MODES, family_of, view_for
from game.play.job import PLAY_BUDGET_MS, Job
from game.rules.rng import MASK
from game.rules.setup import Setup

if TYPE_CHECKING:
    from game.coach.advice import Advice

START_DELAY_MS = 500
"""The coach is not even imported until the menu has shown."""
PIECES_A_GAME = 36
MOVE_MS = 70
ROW_MS = 28


class Demo:
    def __init__(self, seed: int, now: int) -> None:
        self._seed = seed
        self._round = 0
        self._now, self._due = now, now + START_DELAY_MS
        self._start()

    def _start(self) -> None:
        self._setup = Setup.checked(
            MAIN_MODES[self._round % len(MAIN_MODES)], self._seed + self._round & MASK
        )
        self._round += 1
        game = self._setup.start()
        family_of(self._setup).demo_pile(game)
        self.view = view_for(self._setup, game)
        self.view.bare = True
        self._commands: list[str] = []
        self._thinking: Job[Advice] | None = None

    def _follow(self, advice: Advice) -> None:
        self._commands, self._thinking = list(advice.commands), None

    def update(self, now: int) -> bool:
        """True if the picture has changed."""
        view, game = self.view, self.view.game
        view.update(min(100, now - self._now))
        view.cues.clear()
        self._now = now
        if view.busy or now < self._due:
            return view.busy or view.effects.active
        if game.over or game.pieces >= PIECES_A_GAME:
            self._start()
        elif not self._commands:
            self._thinking = self._thinking or Job(family_of(self._setup).coach().advise(game), self._follow)
            self._thinking.run(PLAY_BUDGET_MS)
        elif self._commands[0] == "drop" and game.apply("down"):
            # Lowering it row by row lets the eye follow.
            self._due = now + ROW_MS
        else:
            game.apply(self._commands.pop(0))
            self._due = now + MOVE_MS
        view.absorb()
        return True

    def draw(self, canvas: Canvas, stage: Box) -> None:
        """The board stands on the stage's floor, and runs off its top."""
        shape = self.view.shape
        cell = canvas.whole(min((stage.w - 28) / shape.columns, max(18, stage.h / 12)))
        width, height = cell * shape.columns, cell * shape.rows
        self.view.draw(canvas, Box(stage.cx - width / 2, stage.bottom - height, width, height))
