"""The picture of Classic's tiles."""

from __future__ import annotations

from game.classic.gem import GEM_COLOUR, paint_gem
from game.graphics.canvas import KIN
from game.graphics.finishes import paint_block
from game.graphics.pen import Pen
from game.graphics.theme import FESTIVE, STONE
from game.rules.pieces import TETROMINOES
from game.rules.twisted_well import GEM

PIECE_COLOURS = dict(zip(TETROMINOES, FESTIVE, strict=True)) | {"#": STONE, GEM: GEM_COLOUR}


def paint_tile(pen: Pen, kind: str) -> None:
    if kind == GEM:
        paint_gem(pen)
        return
    paint_block(pen, PIECE_COLOURS[kind])


KIN[paint_tile] = lambda _: TETROMINOES
