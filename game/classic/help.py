"""Classic's part of the help page."""

from __future__ import annotations

from game.board.help import Guide, Rule
from game.classic.tiles import paint_tile
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, piled

_GESTURES = (
    ("sideways", "Swipe sideways to move the piece."),
    ("touch", "Tap anywhere to turn it."),
    ("down", "Drag down to lower it."),
    ("drop", "Flick down to drop it."),
    ("up", "Swipe up to hold it for later."),
)
_RULES = (
    Rule(
        "......I/JJ.OO.I/JLLOOSI/JLZZSSI",
        "right",
        "......I/JJ.OO.I",
        "Fill a row to clear it. Four at once score the most. "
        "Every ten rows the pieces fall faster. Do not let the pile cross the rim.",
    ),
)


def _paint_tiles(rows: list[str], canvas: Canvas, box: Box) -> None:
    cells = (
        ((x, y), kind) for y, row in enumerate(reversed(rows)) for x, kind in enumerate(row) if kind != "."
    )
    Grid.centred(box, 7, 4, canvas.whole(min(box.w / 7, box.h / 4))).draw(canvas, paint_tile, piled(cells))


GUIDE = Guide(_RULES, _GESTURES, _paint_tiles)
