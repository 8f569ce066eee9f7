"""What home shows besides plain buttons."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.geometry import Box
from game.graphics.canvas import LEFT, RIGHT, Canvas
from game.graphics.theme import GOLD, INK, MINT
from game.language import sentences, tr
from game.tumble.ranks import Rank
from game.ui.widgets import Action, Button

LOGO = "Tumble", "well"


class Card(Button):
    """A picture, a title with a tally at its side, a caption, and a row of bars for what is done."""

    def __init__(
        self,
        name: str,
        title: str,
        caption: str,
        action: Action,
        picture: Callable[[Canvas, Box], None],
        tally: tuple[str, int, str],
        steps: Sequence[bool],
    ) -> None:
        """`tally` is an icon, its number, and both in words."""
        spoken = sentences(title, caption, tally[2] if tally[1] else "")
        super().__init__(name, title, action, look="row", caption=caption, spoken=spoken)
        self._picture, self._tally, self._steps = picture, tally, steps

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        theme = canvas.theme
        face, ink, soft_ink = self.draw_face(canvas, self.box, pressed)
        side = min(56, face.h - 16)
        picture, words = face.inset(8, 0).cut_left(side, 12)
        self._picture(canvas, picture.centred(side, side))
        head, caption, dots = words.cut_right(4)[1].centred(words.w, 54).rows([23, 18, 13])
        icon, number, _ = self._tally
        if number:
            figure, head = head.cut_right(canvas.width(str(number), 17, "display") + 2, 3)
            mark, head = head.cut_right(18, 4)
            canvas.text(str(number), figure, 17, ink, RIGHT, "display")
            canvas.icon(icon, mark.centred(18, 18), theme.highlight)
        canvas.text(self.text, head, 19, ink, LEFT, "display")
        canvas.text(self.caption, caption, 12, soft_ink, LEFT)
        for done, step in zip(self._steps, dots.columns(len(self._steps), 3), strict=True):
            canvas.panel(step.centred(step.w, 5), 2.5, theme.highlight if done else theme.button)


class Tile(Button):
    """Its caption is a tag on its upper edge, for what waits behind it."""

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        super().draw(canvas, pressed)
        if self.caption:
            box, width = self.box, min(self.box.w - 4, canvas.width(self.caption, 10) + 14)
            tag = Box(box.right - width - 2, box.y - 7, width, 15)
            canvas.panel(tag, 7.5, MINT)
            canvas.text(self.caption, tag.inset(4, 0), 10, INK)


def paint_path(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, 10, MINT)
    canvas.icon("path", box.inset(box.w * 0.14), INK)


def paint_calendar(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, 10, canvas.theme.well)
    canvas.icon("daily", box.inset(box.w * 0.2), GOLD)


def paint_logo(canvas: Canvas, box: Box) -> None:
    size = int(min(box.h * 0.8, box.w / 6.1))
    first, second = (canvas.width(word, size, "logo") + 1 for word in LOGO)
    left, right = Box.around(box.cx, box.cy, first + second, box.h).cut_left(first)
    canvas.text(LOGO[0], left, size, canvas.theme.text, LEFT, "logo")
    canvas.text(LOGO[1], right, size, canvas.theme.highlight, LEFT, "logo")


def paint_rank(rank: Rank, share: float, canvas: Canvas, box: Box) -> None:
    label, bar = box.cut_top(18, 1)
    bar = bar.cut_top(4)[0].cut_left(96)[0]
    canvas.text(tr("Rank: {rank}", rank=tr(rank.name)), label, 13, canvas.theme.text, LEFT)
    canvas.panel(bar, 2, canvas.theme.button)
    canvas.panel(bar.cut_left(max(4, bar.w * share))[0], 2, canvas.theme.highlight)


def paint_offline_mark(canvas: Canvas, box: Box) -> None:
    words = tr("Ready offline")
    label, rest = box.cut_top(18)[0].cut_right(min(box.w - 18, canvas.width(words, 12) + 2), 4)
    canvas.icon("check", rest.cut_right(13)[0].centred(13, 13), canvas.theme.highlight)
    canvas.text(words, label, 12, canvas.theme.muted, RIGHT)
