"""A card with a few words and buttons, over the screen beneath."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.geometry import GAP, Box
from game.graphics.canvas import CENTRE, Canvas
from game.ui.screen import Screen
from game.ui.widgets import Action, Button, Heading, Picture, Text, Widget, in_row
from game.ui.window import Window

PADDING = 16
TITLE_HEIGHT = 40
ROW_HEIGHT = 56


def _paint_card(canvas: Canvas, box: Box) -> None:
    canvas.panel(box.inset(-1.5), 25, canvas.theme.button)
    canvas.card(box, canvas.theme.panel, 24)


class Dialog(Screen):
    floating = True
    message = ""

    def rows(self) -> list[list[Widget]]:
        raise NotImplementedError

    def build(self) -> list[Widget]:
        area, rows = self.window.area.inset(12, 6), self.rows()
        width = min(area.w, 400 if area.wide else 340)
        message = Text(self.message, 15, align=CENTRE)
        words = message.height(self.window.canvas, width - 2 * PADDING) + 2
        card = area.centred(width, 2 * PADDING + TITLE_HEIGHT + words + 6 + len(rows) * (ROW_HEIGHT + GAP))
        title, rest = card.inset(PADDING).cut_top(TITLE_HEIGHT)
        text, rest = rest.cut_top(words, 6 + GAP)
        widgets = [
            Picture("", _paint_card).at(card),
            Heading(self.title, 28, align=CENTRE).at(title),
            message.at(text),
        ]
        for row, box in zip(rows, rest.rows(len(rows), GAP), strict=True):
            widgets += in_row(row, box)
        return widgets


class Answer(NamedTuple):
    name: str
    label: str
    action: Action | None = None
    """What happens once the question has closed."""


class Question(Dialog):
    """The first answer is the safe one. Going back gives `dismissed`, or no answer."""

    name = "question"

    def __init__(
        self,
        window: Window,
        title: str,
        message: str,
        answers: Sequence[Answer],
        dismissed: Action | None = None,
    ) -> None:
        super().__init__(window)
        self.title, self.message = title, message
        self._answers, self._dismissed = answers, dismissed

    def rows(self) -> list[list[Widget]]:
        return [
            [Button(name, label, partial(self._close, action), look="plain" if index else "primary")]
            for index, (name, label, action) in enumerate(self._answers)
        ]

    def back(self) -> None:
        self._close(self._dismissed)

    def _close(self, action: Action | None) -> None:
        self.window.close_screen()
        if action:
            action()
