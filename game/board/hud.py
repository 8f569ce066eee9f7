"""The figures beside the board, and a sentence on a card."""

from __future__ import annotations

from collections.abc import Callable

from game.geometry import Box, clamp
from game.graphics.canvas import LEFT, LINE_SPACING, Canvas
from game.graphics.theme import MINT
from game.language import current, upper

NOTE_HEIGHT = 46


class Hud:
    """A headline with its caption, and small figures: in a row, or on cards in a column."""

    def __init__(self, box: Box, count: int) -> None:
        self._box, self._count = box, count
        if box.h >= 96 and box.w < 2.4 * box.h:
            self._draw = self._draw_cards
        else:
            self._draw = self._draw_stacked if box.w < 250 and box.h > 60 else self._draw_row

    def draw(self, canvas: Canvas, stats: list[tuple[str, str]], caption: str) -> None:
        canvas.cached(self._draw, tuple(stats), caption)

    def _draw_stacked(self, canvas: Canvas, stats: tuple[tuple[str, str], ...], caption: str) -> None:
        theme, (headline, under, row) = canvas.theme, self._box.centred(self._box.w, 74).rows([27, 14, 33])
        canvas.figure(stats[0][1], headline, 27, theme.text, LEFT, "display")
        canvas.caption(caption, under, 12, theme.highlight, LEFT)
        for (label, value), cell in zip(stats[1:], row.columns(len(stats) - 1, 4), strict=True):
            name, figure = cell.inset(0, 1).cut_top(13)
            canvas.text(upper(label), name, 10, theme.muted, LEFT)
            canvas.figure(value, figure, 18, theme.text, LEFT, "display")

    def _draw_row(self, canvas: Canvas, stats: tuple[tuple[str, str], ...], caption: str) -> None:
        theme = canvas.theme
        (x, y, w, _), *cells = self._box.centred(self._box.w, 48).columns(
            [2.1, *[1.0] * (self._count - 1)], 4
        )
        canvas.figure(stats[0][1], Box(x, y + 2, w, 28), 27, theme.text, LEFT, "display")
        canvas.caption(caption, Box(x, y + 32, w, 14), 12, theme.highlight, LEFT)
        for (label, value), cell in zip(stats[1:], cells, strict=True):
            _draw_figure(canvas, cell, label, value, 20)

    def _draw_cards(self, canvas: Canvas, stats: tuple[tuple[str, str], ...], caption: str) -> None:
        theme, box, is_tall = canvas.theme, self._box, self._box.h >= 180
        first, rest = box.cut_top(76 if is_tall else min(box.h * 0.56, 66), 4)
        cells = (
            rest.rows(self._count - 1, 4)
            if is_tall
            else rest.cut_top(min(rest.h, 52))[0].columns(self._count - 1, 4)
        )
        for card in (first, *cells):
            canvas.card(card, theme.panel, 10)
        name, value, under = first.centred(first.w - 4, 62 if is_tall else 44).rows([16 * is_tall, 30, 14])
        canvas.text(upper(stats[0][0]) * is_tall, name, 10, theme.muted)
        canvas.figure(stats[0][1], value, 27, theme.text, face="display")
        canvas.caption(caption, under, 12, theme.highlight)
        for (label, figure), cell in zip(stats[1:], cells, strict=True):
            _draw_figure(canvas, cell.inset(1, 0), label, figure, 24 if is_tall else 19)


def _draw_figure(canvas: Canvas, cell: Box, label: str, value: str, size: int) -> None:
    name, figure = cell.centred(cell.w, size + 17).cut_top(14)
    canvas.text(upper(label) if cell.w >= 50 else label, name, 10, canvas.theme.muted)
    canvas.figure(value, figure, size, canvas.theme.text, face="display")


def room_on_board(board: Box, falling: list[Box], in_play: list[Box], labels: list[Box]) -> Box:
    """A strip of the board for a sentence: clear of all labels, and as clear as it can be of the play."""
    height = clamp(NOTE_HEIGHT * 190 / board.w, NOTE_HEIGHT, 66)
    top, middle, *lower = [
        Box(board.x + 4, board.y + (board.h - height - 4) * down, board.w - 8, height)
        for down in (0.02, 0.38, 1, 0.7, 0.54, 0.85)
    ]
    # Once the piece has come this far, the top stays free, so the sentence moves only once.
    first = top if any(box.bottom > middle.y for box in falling) else middle
    return min(
        (first, *lower, top, middle),
        key=lambda strip: (any(map(strip.overlaps, labels)), sum(map(strip.overlaps, in_play))),
    )


class Note:
    """A sentence on a card, at the largest size that fits."""

    def __init__(self, wording: Callable[[], str]) -> None:
        self._wording = wording
        self._fitted: tuple[object, list[str], float] | None = None

    @property
    def text(self) -> str:
        return self._wording()

    def draw(self, canvas: Canvas, room: Box) -> None:
        if self._fitted is None or self._fitted[0] != (room, current()):
            self._fitted = (room, current()), *canvas.fit(self.text, room.inset(8, 4), 16)
        _, lines, size = self._fitted
        box = (
            room
            if room.wide and room.h < 100
            else room.cut_top(min(room.h, (len(lines) + 1.5) * size * LINE_SPACING))[0]
        )
        canvas.card(box, canvas.theme.panel)
        canvas.panel(box, 14, MINT, thickness=2)
        canvas.lines(lines, box.inset(6, 0), size, canvas.theme.text)
