"""Drafts as pictures, whether or not the rules could hold them."""

from __future__ import annotations

from game.classic.board import draw_piece
from game.classic.tiles import paint_tile
from game.drafts.draft import Draft, cornered, piece_cells
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, piled
from game.graphics.theme import MIST
from game.rules.bricks import Board
from game.tumble.pile import draw_bricks, draw_loose_piece

LARGEST_CELL = 56


def grid_in(canvas: Canvas, room: Box, columns: int, rows: int) -> Grid:
    cell = canvas.whole(min(LARGEST_CELL, (room.w - 6) / columns, (room.h - 6) / rows))
    return Grid.centred(room, columns, rows, cell)


def draw_cells(canvas: Canvas, grid: Grid, mode: str, cells: Board) -> None:
    draw_bricks(canvas, grid, cells) if mode == "tumble" else grid.draw(
        canvas, paint_tile, piled(cells.items())
    )


def draw_ground(canvas: Canvas, grid: Grid, columns: int, rows: int) -> None:
    theme, box = canvas.theme, grid.area(0, 0, columns, rows)
    canvas.panel(box.inset(-3), 8, theme.well)
    if grid.cell > 8:
        canvas.grid(box, columns, rows, MIST)
        canvas.panel(box.inset(-3), 8, theme.text if theme.outlined else theme.button, thickness=2)


def draw_board(draft: Draft, canvas: Canvas, room: Box) -> None:
    rows = (
        draft.size
        if draft.mode == "tumble"
        else max(len(draft.board) + 1, min(10, round(10 * room.h / room.w)))
    )
    grid = grid_in(canvas, room, draft.size, rows)
    draw_ground(canvas, grid, draft.size, rows)
    draw_cells(canvas, grid, draft.mode, draft.cells)


def draw_one(canvas: Canvas, mode: str, piece: str, box: Box) -> None:
    if mode == "classic":
        draw_piece(canvas, piece, box, canvas.whole(min(box.w / 4.4, box.h / 2.4, 18)))
    elif cells := cornered(piece_cells(piece)):
        draw_loose_piece(canvas, cells, box.inset(2), 20)


def draw_pieces(draft: Draft, canvas: Canvas, box: Box) -> None:
    """In one row, with a count of those that it has no room for. The held one is ringed."""
    canvas.card(box, canvas.theme.well, 12)
    pieces, room = [*draft.hold, *draft.queue], box.inset(4)
    most = max(1, int(room.w / room.h))
    shown = pieces if len(pieces) <= most else pieces[: most - 1]
    places = room.centred(min(most, len(pieces)) * room.h * 1.3, room.h).columns(min(most, len(pieces)) or 1)
    for piece, place in zip(shown, places, strict=False):
        draw_one(canvas, draft.mode, piece, place)
    if draft.hold:
        canvas.panel(places[0], 8, MIST, thickness=1.5)
    if len(shown) < len(pieces):
        canvas.text(f"+{len(pieces) - len(shown)}", places[-1], 15, MIST, face="display")
