"""How to play both games, in pictures."""

from __future__ import annotations

from functools import partial

from game.classic.tiles import paint_tile
from game.geometry import Box
from game.graphics.canvas import RIGHT, Canvas
from game.graphics.grid import Grid, piled
from game.graphics.theme import GOLD, MIST
from game.input.bindings import ACTION_NAMES, GAMEPAD_SLOT, code_name
from game.rules.bricks import from_rows
from game.screens import routes
from game.tumble.bricks import draw_bricks
from game.ui.page import Column, Page
from game.ui.widgets import Button, Picture, Text, backing

CLASSIC_GESTURES = (
    ("sideways", "Swipe sideways to move the piece."),
    ("touch", "Tap anywhere to turn it."),
    ("down", "Drag down to lower it."),
    ("drop", "Flick down to drop it."),
    ("up", "Swipe up to hold it for later."),
)
TUMBLE_GESTURES = (
    ("sideways", "Swipe to slide, and flick to drop. Pieces do not turn."),
    ("touch", "Tap a bomb to set it off. Hold it to see what it would do."),
    ("cw", "Between pieces, hold a turn button for a preview. Let go to turn, or slide off."),
)
# Each lesson: the board before, the icon between, the board after, and the words.
CLASSIC_LESSONS = (
    (
        "......I/JJ.OO.I/JLLOOSI/JLZZSSI",
        "right",
        "......I/JJ.OO.I",
        "Fill a row to clear it. Four at once score the most. "
        "Every ten rows the pieces fall faster. Do not let the pile cross the rim.",
    ),
)
TUMBLE_LESSONS = (
    (
        ".. .. rs/rs rs bc",
        "right",
        "rc .. bc",
        "Three or more touching bricks of one colour and shape merge. Corners count.",
    ),
    (
        "gs gs gs/gc gc gc/gt gt gt",
        "right",
        "gc/gt/g3",
        "Squares become a circle, circles a triangle, and triangles a bomb. "
        "One merge can set off the next, for more points.",
    ),
    (
        "gs bc gc/rt b4 gs",
        "boom",
        ".. ## ..",
        "A bomb blasts its neighbours and sweeps away bricks of its colour. "
        "It leaves rubble, which only a blast removes.",
    ),
    (
        "r3 r4 r4",
        "boom",
        "",
        "Three bombs merge into a charge of 9 or more. "
        "That goes off by itself, sweeps most of its colour and leaves no rubble.",
    ),
    (
        "rs .. ../bc .. rs/gc bt rs",
        "cw",
        "gc .. ../bt .. ../rc bc ..",
        "After each piece you may turn the arena. Skipping builds a streak worth up to ×3. "
        "A brick left in the band ends the game.",
    ),
)


def _paint_tiles(rows: list[str], canvas: Canvas, box: Box) -> None:
    cells = (
        ((x, y), kind) for y, row in enumerate(reversed(rows)) for x, kind in enumerate(row) if kind != "."
    )
    _grid(canvas, box, 7, 4).draw(canvas, paint_tile, piled(cells))


def _paint_bricks(rows: list[str], canvas: Canvas, box: Box) -> None:
    board = from_rows(rows, 3)
    grid = _grid(canvas, box, 3, 3)
    width = 1 if len(rows[0]) == 2 else 3
    draw_bricks(canvas, Grid.centred(box, width, len(rows), grid.cell), board)
    if not board:
        canvas.icon("star", box.centred(40, 40), GOLD)


def _grid(canvas: Canvas, box: Box, columns: int, rows: int) -> Grid:
    cell = canvas.whole(min(box.w / columns, box.h / rows))
    return Grid.centred(box, columns, rows, cell)


def _paint_lesson(before: str, icon: str, after: str, canvas: Canvas, box: Box) -> None:
    canvas.panel(box, 12, canvas.theme.well)
    left, middle, right = box.inset(8).centred(300, box.h).columns([3, 1, 3])
    paint = _paint_bricks if " " in before else _paint_tiles
    paint(before.split("/"), canvas, left)
    canvas.icon(icon, middle.centred(24, 24), MIST)
    paint(after.split("/"), canvas, right)


def _paint_gesture(icon: str, canvas: Canvas, box: Box) -> None:
    canvas.panel(box.centred(44, 44), 12, canvas.theme.button)
    canvas.icon(icon, box.centred(26, 26), canvas.theme.highlight)


class Help(Page):
    name = "help"
    title = "How to play"

    def fill(self, column: Column) -> None:
        shell = self.shell
        column.heading("Classic")
        self._explain(column, CLASSIC_LESSONS, CLASSIC_GESTURES)
        column.text("Sprint is a race to 40 rows. Ultra is your best score in two minutes.")
        column.heading("Tumble")
        column.add(
            54, Button("tutorial", "Play the tutorial", lambda: routes.tutorial(shell), "play", "primary")
        )
        self._explain(column, TUMBLE_LESSONS, TUMBLE_GESTURES)
        column.heading("The coach")
        self._explain(
            column,
            (),
            (
                ("hint", "A hint outlines a good move. That game then sets no best."),
                ("review", "After a game, Review finds your costliest moves and lets you retry them."),
            ),
        )
        column.heading("Keys")
        for action, codes in shell.settings.bindings.items():
            keys = " or ".join(code_name(code) for code in codes[:GAMEPAD_SLOT] if code) or "None"
            column.add(20, Text(ACTION_NAMES[action], 14), Text(keys, 14, "text", RIGHT))

    def _explain(
        self,
        column: Column,
        lessons: tuple[tuple[str, str, str, str], ...],
        gestures: tuple[tuple[str, str], ...],
    ) -> None:
        for before, icon, after, words in lessons:
            text = Text(words, 14, "text")
            card = column.take(text.height(column.canvas, column.width - 28) + 136)
            picture, rest = card.inset(10).cut_top(104, 8)
            drawing = Picture("", partial(_paint_lesson, before, icon, after))
            column.widgets += [backing().at(card), drawing.at(picture), text.at(rest.inset(4, 0))]
        for icon, words in gestures:
            text = Text(words, 14, "text")
            picture, rest = column.take(max(44, text.height(column.canvas, column.width - 58) + 2)).cut_left(
                44, 14
            )
            column.widgets += [Picture("", partial(_paint_gesture, icon)).at(picture), text.at(rest)]
