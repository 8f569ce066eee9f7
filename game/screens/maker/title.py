"""Typing a puzzle's title. The host does the typing, so any keyboard and any script will do."""

from __future__ import annotations

from game.drafts.draft import LONGEST_TITLE, tidy_title
from game.geometry import Box
from game.graphics.canvas import LEFT, Canvas
from game.language import phrase, tr
from game.library.workbench import Workbench
from game.text.words import printable
from game.ui.dialog import Dialog
from game.ui.widgets import Button, TextBox, Widget
from game.ui.window import Window


class _Field(TextBox):
    def describe(self) -> dict[str, object]:
        return super().describe() | {"longest": LONGEST_TITLE}

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        """A browser covers this with its own."""
        canvas.panel(self.box.inset(1), 12, canvas.theme.highlight, thickness=2)
        canvas.text(f"{printable(self.text)}|", self.box.inset(10, 0), 16, canvas.theme.text, LEFT)


class TitleBox(Dialog):
    name = "maker-title"
    title = phrase("Title")

    def __init__(self, window: Window, bench: Workbench) -> None:
        super().__init__(window)
        self._bench, self._text = bench, bench.draft.title

    def place(self, area: Box, width: float, height: float) -> Box:
        """A phone's keyboard takes the lower half."""
        return area.centred(width, height)._replace(y=area.y)

    def rows(self) -> list[list[Widget]]:
        return [[_Field(self.title, self._text)], [Button("done", tr("Done"), self.back, look="primary")]]

    def typed(self, text: str) -> None:
        self._text = text[:LONGEST_TITLE]
        self._bench.change(self._bench.draft._replace(title=tidy_title(text)), "title")
        self.refresh()
