"""Progress, and a way out, while long work is spread over frames."""

from __future__ import annotations

from typing import Generic, TypeVar

from game.errors import BadInput
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.play.job import WAITING_BUDGET_MS, Job
from game.ui.dialog import Dialog
from game.ui.widgets import Button, Picture, Widget
from game.ui.window import Window

T = TypeVar("T")
BAR_STEPS = 40


class Progress(Dialog, Generic[T]):
    name = "waiting"
    animating = True

    def __init__(self, window: Window, title: str, job: Job[T]) -> None:
        super().__init__(window)
        self.title = title
        self._job = job

    def rows(self) -> list[list[Widget]]:
        return [[Picture("Working", self._paint_progress)], [Button("cancel", "Cancel", self.back)]]

    def details(self) -> dict[str, object]:
        return {"progress": self._job.progress}

    def _paint_progress(self, canvas: Canvas, box: Box) -> None:
        bar = box.centred(box.w, 12)
        canvas.panel(bar, 6, canvas.theme.button)
        canvas.panel(bar.cut_left(max(12, bar.w * self._job.progress))[0], 6, canvas.theme.highlight)

    def update(self, now: int) -> bool:
        """Drawing only when the bar has moved leaves the frames in between to the work."""
        shown = int(self._job.progress * BAR_STEPS)
        try:
            self._job.run(WAITING_BUDGET_MS)
        except BadInput as error:
            self.window.close_screen()
            self.window.say(f"That replay cannot be played: {error}.")
        return int(self._job.progress * BAR_STEPS) != shown
