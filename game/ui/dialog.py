"""A card with a few words and buttons, over the screen beneath."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.geometry import GAP, Box
from game.graphics.canvas import CENTRE, Canvas
from game.ui.screen import Screen
from game.ui.widgets import Heading, Picture, Text, Widget, in_row

if TYPE_CHECKING:
    from game.ui.shell import Shell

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
        area, rows = self.shell.area.inset(12, 6), self.rows()
        width = min(area.w, 400 if area.wide else 340)
        message = Text(self.message, 15, align=CENTRE)
        words = message.height(self.shell.canvas, width - 2 * PADDING) + 2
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


class Question(Dialog):
    """Going back answers nothing."""

    def __init__(
        self, shell: Shell, title: str, message: str, *answers: Widget, name: str = "question"
    ) -> None:
        super().__init__(shell)
        self.name, self.title, self.message = name, title, message
        self._answers = answers

    def rows(self) -> list[list[Widget]]:
        return [[answer] for answer in self._answers]
