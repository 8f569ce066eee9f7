"""Another game in small, beside the player's own: a rival's or a ghost's."""

from __future__ import annotations

from typing import NamedTuple

from game.board.layout import FRAME, BoardShape, fit_board, tower
from game.board.view import BoardView
from game.geometry import Box, clamp
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid

HEAD = 32
"""The least room for a name and a face or a figure."""


class Side(NamedTuple):
    """A layout's side, shared."""

    previews: Box
    head: Box
    board: Box


def share_side(side: Box, shape: BoardShape, scale: float) -> Side:
    """The small board stands level with the large one's floor, or at the end of a strip over it."""
    is_well, upright = shape.rows > 2 * shape.columns, shape.rows / shape.columns

    def standing(room: Box) -> Box:
        board = fit_board(room.inset(FRAME), shape, scale)
        return board.moved(0, round((room.bottom - FRAME - board.bottom) * scale) / scale)

    if side.w > 2 * side.h:
        room = tower(side, shape)
        rest = side.cut_right(room.w, 4)[1]
        head, previews = rest.cut_right(52 if is_well else rest.w / 2, 4)
        return Side(previews.cut_bottom(min(side.h, previews.w))[0], head, standing(room))
    if is_well and side.w > 160:
        previews, column = side.cut_left(side.w * 0.31, 6)
        board = standing(column.cut_top(56)[1])
        return Side(previews, column.cut_top(board.y - FRAME - 4 - column.y)[0], board)
    if is_well and side.w > 84 and side.h < 4.3 * side.w:
        # Hold and the queue stand abreast, and the head has the room under Hold.
        previews, room = side.cut_top(clamp(side.h - side.w * upright, side.h * 0.45, 1.95 * side.w), 4)
        return Side(previews, previews.columns(2, 4)[0].cut_bottom(previews.h * 0.56)[0], standing(room))
    board = standing(side.cut_bottom(side.h * (0.42 if is_well else 0.58) - HEAD * (not is_well))[0])
    rest = side.cut_top(board.y - FRAME - 4 - side.y)[0]
    head, previews = rest.cut_bottom(max(HEAD, min(side.w + 22, rest.h / 4 if is_well else rest.h - 160)), 4)
    return Side(previews, head, board)


def draw_neighbour(canvas: Canvas, view: BoardView, board: Box) -> None:
    game = view.game
    canvas.cached(_draw, view, board, (game.pieces, game.piece_cells(), game.score, game.over))


def _draw(canvas: Canvas, view: BoardView, board: Box, _: object) -> None:
    view.draw_board(canvas, Grid.filling(board, view.shape.columns))
