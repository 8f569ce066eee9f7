"""A stage before play: its board, goal and twists, and what each star takes."""

from __future__ import annotations

from functools import partial

from game.geometry import GAP, Box
from game.graphics.canvas import Canvas
from game.journey.book import Stage
from game.language import labelled, later, sentences, series, tr
from game.modes import MODES, title_of
from game.screens.parts.score_card import board_picture
from game.screens.parts.stage_words import marks_in_words, task_of, twists_in_words
from game.text import words
from game.ui.dialog import paint_card
from game.ui.widgets import Heading, Picture, Text, Widget, in_row

HEIGHT = 240
MARKS_HEIGHT, BUTTONS_HEIGHT = 42, 54
_LEARN = later("Learn by playing")
_RULES = {
    "rows": later("Fill a row to clear it."),
    "merges": later("Three bricks of one colour and shape merge."),
    "explosions": later("Three triangles of one colour make a bomb."),
    "streak": later("A drop that merges raises your streak."),
}
"""For the first world's cards, which have no twist to tell."""


def _paint_marks(marks: list[str], earned: int, canvas: Canvas, box: Box) -> None:
    theme = canvas.theme
    for count, (mark, cell) in enumerate(zip(marks, box.columns(len(marks), 6), strict=True), 1):
        canvas.card(cell, theme.button, 10)
        stars, under = cell.inset(3, 0).centred(cell.w, 34).cut_top(18)
        for star in stars.centred(17 * count, 17).columns(count):
            canvas.icon("star", star, *((theme.highlight, 1) if count <= earned else (theme.muted, 0.55)))
        canvas.text(mark, under, 12, theme.text)


def marks_row(stage: Stage, earned: int) -> Widget:
    marks = marks_in_words(stage)
    spoken = series(labelled(words.stars(count), mark) for count, mark in enumerate(marks, 1))
    return Picture(spoken, partial(_paint_marks, marks, earned))


def stage_card(stage: Stage, earned: int, buttons: list[Widget], box: Box) -> list[Widget]:
    setup, mode = stage.setup, MODES[stage.setup.mode]
    row, rest = box.inset(10).cut_bottom(BUTTONS_HEIGHT, GAP)
    marks, rest = rest.cut_bottom(MARKS_HEIGHT, GAP)
    picture, rest = rest.cut_left(min(rest.h * 0.7, rest.w / 4), 10)
    title, rest = rest.cut_top(18)
    task, twists = rest.cut_top(28)
    return [
        Picture("", paint_card).at(box),
        board_picture(setup, setup.start(), "").at(picture),
        Text(f"{title_of(setup)} · {mode.title}", 13).at(title),
        Heading(task_of(stage), 22).at(task),
        Text(
            sentences(*twists_in_words(setup.twists)) or tr(_RULES.get(stage.goal.measure, _LEARN)),
            14,
            "highlight",
        ).at(twists),
        marks_row(stage, earned).at(marks),
        *in_row(buttons, row),
    ]
