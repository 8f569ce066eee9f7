"""Progress, and a way out, while long work is spread over frames."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Generic, TypeVar

from game.errors import BadInput
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.play.job import WAITING_BUDGET_MS, Job
from game.rules.playback import Timeline
from game.rules.record import Record
from game.ui.dialog import Dialog
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.widgets import Button, Picture, Widget

T = TypeVar("T")
BAR_STEPS = 40


class Waiting(Dialog, Generic[T]):
    """Gives way to the screen that `then` makes of the work's result."""

    name = "waiting"
    animating = True

    def __init__(
        self, shell: Shell, title: str, work: Generator[float, None, T], then: Callable[[T], Screen]
    ) -> None:
        super().__init__(shell)
        self.title = title
        self._job = Job(work, lambda result: shell.replace(then(result)))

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
            self.shell.close()
            self.shell.say(f"That replay cannot be played: {error}.")
        return int(self._job.progress * BAR_STEPS) != shown


def scan(shell: Shell, record: Record, then: Callable[[Timeline], Screen]) -> None:
    """Play a record through the rules, which is the only source of its score."""

    def work() -> Generator[float, None, Timeline]:
        timeline = Timeline(record)
        yield from timeline.scan()
        return timeline

    shell.open(Waiting(shell, "Checking the moves", work(), then))
