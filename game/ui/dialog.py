"""A card with a few words and buttons, over the screen beneath."""

from __future__ import annotations

from collections.abc import Callable, Sequence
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
PICTURE_SIDE = 260


def paint_card(canvas: Canvas, box: Box) -> None:
    canvas.panel(box.inset(-1.5), 25, canvas.theme.button)
    canvas.card(box, canvas.theme.panel, 24)


class Dialog(Screen):
    floating = True
    comes_from = 0, 1
    message = ""
    widest = 400
    picture: Widget | None = None
    """Over the title; or, on a wide screen, beside it."""

    def rows(self) -> list[list[Widget]]:
        raise NotImplementedError

    def place(self, area: Box, width: float, height: float) -> Box:
        return area.centred(width, height)

    def build(self) -> list[Widget]:
        area, rows = self.window.area.inset(12, 6), self.rows()
        width = min(area.w, self.widest if area.wide and not self.picture else 340)
        message = Text(self.message, 15, align=CENTRE)
        words = message.height(self.window.canvas, width - 2 * PADDING) + 2
        card = self.place(
            area, width, 2 * PADDING + TITLE_HEIGHT + words + 6 + len(rows) * (ROW_HEIGHT + GAP)
        )
        card, pictures, inside = self._with_picture(area, card)
        title, rest = inside.inset(PADDING).cut_top(TITLE_HEIGHT)
        text, rest = rest.cut_top(words, 6 + GAP)
        widgets = [
            Picture("", paint_card).at(card),
            *pictures,
            Heading(self.title, 28, align=CENTRE).at(title),
            message.at(text),
        ]
        for row, box in zip(rows, rest.rows(len(rows), GAP), strict=True):
            widgets += in_row(row, box)
        return widgets

    def _with_picture(self, area: Box, card: Box) -> tuple[Box, list[Widget], Box]:
        """The card, grown by what the screen can spare; the picture; and the place of the rest."""
        spare = min(PICTURE_SIDE, area.w - card.w if area.wide else area.h - card.h)
        if self.picture is None or spare < PICTURE_SIDE / 3:
            return card, [], card
        if area.wide:
            height, card = card.h, area.centred(card.w + spare, max(card.h, PICTURE_SIDE))
            room, rest = card.cut_left(spare)
            return (
                card,
                [self.picture.at(room.inset(PADDING / 2).moved(PADDING / 2, 0))],
                rest.centred(rest.w, height),
            )
        card = area.centred(card.w, card.h + spare)
        room, rest = card.cut_top(spare)
        return card, [self.picture.at(room.inset(4).moved(0, PADDING / 2))], rest


class Answer(NamedTuple):
    name: str
    label: str
    action: Action | None = None
    """What happens once the question has closed."""
    stays: bool = False
    """Whether the question stays open instead."""


class Query(NamedTuple):
    """The first answer is the safe one. Going back gives `dismissed`, or no answer."""

    title: str
    message: str
    answers: Sequence[Answer]
    dismissed: Action | None = None
    picture: Widget | None = None


class Question(Dialog):
    """It is worded whenever it is built, since the language can change while it is open."""

    name = "question"

    def __init__(self, window: Window, query: Callable[[], Query]) -> None:
        super().__init__(window)
        self._query = query

    def build(self) -> list[Widget]:
        self.title, self.message, self._answers, self._dismissed, self.picture = self._query()
        return super().build()

    def rows(self) -> list[list[Widget]]:
        """Four rows are too many for a phone on its side."""
        rows: list[list[Widget]] = [
            [Button(each.name, each.label, partial(self._answer, each), look="plain" if index else "primary")]
            for index, each in enumerate(self._answers)
        ]
        return [*rows[:-2], rows[-2] + rows[-1]] if len(rows) > 3 else rows

    def _answer(self, answer: Answer) -> None:
        answer.action() if answer.stays and answer.action else self._close(answer.action)

    def back(self) -> None:
        self._close(self._dismissed)

    def _close(self, action: Action | None) -> None:
        self.window.close_screen()
        if action:
            action()
