"""A bar, and a way out, while long work is spread over frames or the rest of the game arrives."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.language import phrase, tr
from game.screens.parts.offers import Offers
from game.ui.dialog import Dialog
from game.ui.widgets import Action, Button, Picture, Widget
from game.ui.window import Window
from game.work import Job

BAR_STEPS = 16


class Progress(Dialog):
    name = "waiting"
    animating = watched = True
    progress = 0.0

    def rows(self) -> list[list[Widget]]:
        return [[Picture(tr("Working"), self._paint)], [Button("cancel", tr("Cancel"), self.back)]]

    def details(self) -> dict[str, object]:
        return {"progress": self.progress}

    def _move_to(self, progress: float) -> bool:
        """Drawing only when the bar has moved leaves the frames in between to the work."""
        before, self.progress = self.progress, progress
        return int(progress * BAR_STEPS) != int(before * BAR_STEPS)

    def _paint(self, canvas: Canvas, box: Box) -> None:
        bar = box.centred(box.w, 12)
        canvas.panel(bar, 6, canvas.theme.button)
        canvas.panel(bar.cut_left(max(12, bar.w * self.progress))[0], 6, canvas.theme.highlight)


class Working(Progress):
    """`go_on` does a slice of the job, and tells whether there is more."""

    def __init__(self, window: Window, title: str, job: Job[Any], go_on: Callable[[], bool]) -> None:
        super().__init__(window)
        self._title, self.job, self._go_on = title, job, go_on

    def build(self) -> list[Widget]:
        self.title = tr(self._title)
        return super().build()

    def think(self) -> bool:
        return self._go_on()

    def update(self, now: int) -> bool:
        return self.job is not None and self._move_to(self.job.progress)


class Downloading(Progress):
    title = phrase("Almost there")
    message = phrase("This part is still on its way. It needs a connection once; both games play without it.")
    shows_stored_data = True

    def __init__(self, window: Window, offers: Offers, then: Action) -> None:
        super().__init__(window)
        self._offers, self._then = offers, then

    def rows(self) -> list[list[Widget]]:
        bar, buttons = super().rows()
        if self._offers.update_ready:
            buttons.append(Button("update", tr("Update"), self._offers.apply_update, "install"))
        return [bar, buttons]

    def update(self, now: int) -> bool:
        if not self._offers.fully_downloaded:
            return self._move_to(self._offers.downloaded())
        self._then()
        return True
