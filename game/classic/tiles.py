"""The picture of Classic's tiles."""

from __future__ import annotations

from game.graphics.finishes import paint_block
from game.graphics.pen import Pen
from game.graphics.theme import FESTIVE, STONE
from game.rules.pieces import TETROMINOES

PIECE_COLOURS = dict(zip(TETROMINOES, FESTIVE, strict=True)) | {"#": STONE}


def paint_tile(pen: Pen, kind: str) -> None:
    paint_block(pen, PIECE_COLOURS[kind])
