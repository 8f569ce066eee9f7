"""The end of a try. It stands high, and after a failure dims little, so that the board can be read."""

from __future__ import annotations

from game.audio.feedback import Feedback
from game.geometry import Box, clamp
from game.graphics.canvas import Canvas
from game.host.events import Key
from game.screens.destinations import PuzzleOver
from game.screens.parts.celebration import Celebration
from game.screens.parts.shortcuts import is_shortcut
from game.settings import Settings
from game.text import words
from game.ui.dialog import Question
from game.ui.widgets import Picture, Widget
from game.ui.window import Window

CROWN = 28
"""How far the stars reach into the card. They stand over its upper edge by what the screen can spare."""


class ResultCard(Question):
    comes_from = 0, -1

    def __init__(self, window: Window, settings: Settings, feedback: Feedback, over: PuzzleOver) -> None:
        super().__init__(window, over.query)
        self._settings, self._stars = settings, over.stars
        self.name, self.backs = ("solved", 0) if over.stars else ("failed", 1)
        self.scrim, self.widest = (0.76, 380) if over.stars else (0.3, 272)
        self._celebration = Celebration(window, feedback, over.stars, bool(over.stars))
        self.animating = self._celebration.running

    def key(self, event: Key) -> bool:
        for action, button in (("undo", "undo"), ("restart", "again")):
            if is_shortcut(self._settings.bindings, event, action):
                self.activate(button)
                return True
        return super().key(event)

    def details(self) -> dict[str, object]:
        return {"stars": self._stars, "verdict": self.message}

    def rows(self) -> list[list[Widget]]:
        first, *others = super().rows()
        rest = [button for row in others for button in row]
        cut = max(0, len(rest) - 3) if self._stars else len(rest) - 2
        return [first + rest[:cut], rest[cut:]]

    def place(self, area: Box, width: float, height: float) -> Box:
        card = area.centred(width, height)
        if self._stars:
            self._overhang = clamp(area.h - height + 16, 12, 60)
            room = area.cut_top(self._overhang)[1]
            card = room.centred(width, height)
            return card.moved(0, (room.y - card.y) * 0.3)
        return card._replace(x=area.x) if area.wide else card._replace(y=area.y)

    def build(self) -> list[Widget]:
        card, *widgets = super().build()
        if not self._stars:
            return [card, *widgets]
        self._crown = Box(card.box.x, card.box.y - self._overhang, card.box.w, self._overhang + CROWN)
        return [
            card,
            Picture(words.stars(self._stars), self._celebration.draw_stars).at(self._crown),
            *widgets,
        ]

    def update(self, now: int) -> bool:
        self.animating = self._celebration.update(now)
        return self.animating

    def draw(self, canvas: Canvas) -> None:
        if self._stars:
            self._celebration.draw_rays(canvas, self._crown.inset(-50), 0.3)
        super().draw(canvas)
        self._celebration.draw_confetti(canvas)
