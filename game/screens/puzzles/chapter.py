"""The puzzles of one chapter. All are open, and the next one stands out."""

from __future__ import annotations

from functools import partial

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.language import clauses, tr
from game.library.address import PuzzleRequest
from game.library.library import Library
from game.puzzles import book
from game.screens.destinations import Go
from game.screens.parts.puzzle_words import CHAPTERS, title_of_rung
from game.screens.parts.stars import paint_stars
from game.text import words
from game.ui.page import Column, Page
from game.ui.widgets import Action, Button, Widget
from game.ui.window import Window

IN_A_ROW = 5


class _Rung(Button):
    def __init__(self, name: str, stars: int, is_next: bool, action: Action) -> None:
        number = name.rpartition("-")[2]
        spoken = clauses(title_of_rung(name), words.stars(stars) if stars else tr("unsolved"))
        super().__init__(name, number, action, look="primary" if is_next else "plain", spoken=spoken)
        self._stars = stars

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, _ = self.draw_face(canvas, self.box, pressed)
        canvas.text(self.text, face.moved(0, -8), 19, ink, face="display")
        stars = Box.around(face.cx, face.cy + 14, 39, 13)
        paint_stars(self._stars, canvas, stars, ink if self.look == "primary" else None)


class ChapterPage(Page):
    name = "puzzles"
    shows_stored_data = True

    def __init__(self, window: Window, go: Go, library: Library, chapter: str) -> None:
        super().__init__(window)
        self._go, self._library, self._chapter = go, library, chapter

    def build(self) -> list[Widget]:
        self.title = tr(CHAPTERS[self._chapter][0])
        return super().build()

    def fill(self, column: Column) -> None:
        stars, names = self._library.puzzles.ladder(), book.ids_in(self._chapter)
        unsolved = self._library.puzzles.next_among(names)
        column.text(tr(CHAPTERS[self._chapter][1]), "text", 16)
        for start in range(0, len(names), IN_A_ROW):
            cells = column.take(62, 6).columns(IN_A_ROW, 6)
            column.widgets += [
                _Rung(name, stars.get(name, 0), name == unsolved, partial(self._go, PuzzleRequest(name))).at(
                    cell
                )
                for name, cell in zip(names[start:], cells, strict=False)
            ]
        self.focus = self.focus or unsolved or ""
