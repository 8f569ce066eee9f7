"""A small board that stands for each way to play."""

from __future__ import annotations

from game.classic.tiles import paint_tile
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, piled
from game.graphics.theme import WHITE
from game.rules.bricks import from_rows
from game.tumble.pile import draw_bricks

_WELLS = {
    "classic": (".TTT./..T../J..../JJ.OO/JS.OO", ""),
    "sprint": ("...../....I/....I/OOZZI/OOLLI", "drop"),
    "ultra": ("...../...../...../L..SS/LLSSJ", "clock"),
    "dig": ("..I../..I../##.##/#.###/###.#", ""),
    "relaxed-classic": ("...../...../...../OO.T./OOTTT", "cup"),
    "easy": ("..OO./..OO./...../##..#/##..#", ""),
    "daily": ("...../...../#..../#...#/##.##", "puzzle"),
}
_ARENAS = {
    "tumble": (".. r3 ../gc .. bs/gc rt bs", ""),
    "tumble-9": (".. r3 ../gc .. bs/gc rt bs", ""),
    "tumble-10": (".. .. .. ../.. .. b4 ../rs .. gt bc/rs gc rt bc", ""),
    "tumble-11": (".. .. .. .. ../.. .. .. .. ../.. g5 .. .. rc/bs rt .. gs rc/bs gc bt gs rs", ""),
    "duel": (".. .. .. ../.. .. .. ../rc .. .. bt/rs gt gc bs", "versus"),
    "relaxed-tumble": (".. .. .. ../.. .. .. ../.. .. .. ../rs rs gc bt", "cup"),
}
"""Rows from the top down, and an icon to go over them."""


def paint_mode(name: str, canvas: Canvas, box: Box) -> None:
    """`box` is square."""
    drawing, icon = _WELLS.get(name) or _ARENAS[name]
    rows = drawing.split("/")
    side = len(rows)
    grid = Grid.centred(box, side, side, canvas.whole((box.w - 8) / side))
    canvas.panel(box, 10, canvas.theme.well)
    if name in _WELLS:
        cells = (((x, y), kind) for y, row in enumerate(rows[::-1]) for x, kind in enumerate(row))
        grid.draw(canvas, paint_tile, piled(cell for cell in cells if cell[1] != "."))
    else:
        draw_bricks(canvas, grid, from_rows(rows, side))
    if icon:
        canvas.icon(icon, Box.around(box.cx, box.y + box.h * 0.3, box.w * 0.36, box.w * 0.36), WHITE)
