"""A way to play, as a row: its picture, title, sentence and standing."""

from __future__ import annotations

from game.geometry import Box
from game.graphics.canvas import LEFT, LINE_SPACING, Canvas
from game.graphics.theme import INK, MINT
from game.language import clauses, sentences
from game.screens.parts.mode_pictures import paint_mode
from game.ui.page import Column
from game.ui.widgets import Action, Button

PICTURE, MARGIN, MARK = 56, 8, 24
SENTENCE_SIZE = 13
NARROW = 260


class ModeRow(Button):
    def __init__(
        self,
        name: str,
        title: str,
        standing: str,
        action: Action,
        picture: str = "",
        sentence: str = "",
        look: str = "row",
        lit: bool = False,
        done: bool = False,
    ) -> None:
        """The picture is the name's, unless another is given. `lit` makes the standing stand out."""
        spoken = clauses(title, sentences(sentence, standing))
        super().__init__(name, title, action, look=look, caption=standing, spoken=spoken)
        self._picture, self._sentence, self._lit, self._done = picture or name, sentence, lit or done, done
        self._lines: list[str] = []

    def add_to(self, column: Column) -> None:
        """As high as its sentence needs."""
        if self._sentence:
            width = self._parts(Box(0, 0, column.width, PICTURE + 2 * MARGIN))[1].w
            self._lines = column.canvas.wrap(self._sentence, width, SENTENCE_SIZE)
        column.add(max(PICTURE, self._height_of_words()) + 2 * MARGIN, self)

    def _height_of_words(self) -> float:
        return 24 + len(self._lines) * SENTENCE_SIZE * LINE_SPACING + 18 * bool(self.caption)

    def _parts(self, face: Box) -> tuple[Box, Box, Box]:
        """A narrow row leaves the mark's room to the words."""
        side = min(PICTURE, self.box.h - 2 * MARGIN) if self.box.h else PICTURE
        picture, rest = face.inset(MARGIN, 0).cut_left(side, 12)
        mark, words = rest.cut_right(MARK if face.w > NARROW else 0, 2)
        return picture.centred(side, side), words, mark.centred(MARK, MARK)

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, soft_ink = self.draw_face(canvas, self.box, pressed)
        picture, words, mark = self._parts(face)
        paint_mode(self._picture, canvas, picture)
        title, rest = words.centred(words.w, self._height_of_words()).cut_top(24)
        standing, sentence = rest.cut_bottom(18 * bool(self.caption))
        canvas.text(self.text, title, 22 if self.look == "primary" else 18, ink, LEFT, "display")
        canvas.lines(self._lines, sentence, SENTENCE_SIZE, soft_ink, LEFT)
        canvas.text(self.caption, standing, 13, canvas.theme.highlight if self._lit else soft_ink, LEFT)
        if self._done:
            canvas.icon("disc", mark, MINT)
            canvas.icon("check", mark.centred(16, 16), INK)
        elif mark.w:
            canvas.icon("play", mark.centred(20, 20), soft_ink)
